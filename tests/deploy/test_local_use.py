"""`--lan` for the phones at a table, and `runserver` for whoever edits the code."""

import shutil
import subprocess
import sys
import uuid
from contextlib import suppress

import httpx
import ifaddr
import psutil
import pytest
from django.core.management import CommandError, call_command

from tests.deploy.support import all_gone, family, until
from tests.support.client import connect
from tests.support.play import new_scorecard
from tests.support.ports import reserve_port
from tests.support.server import REAL_SETTINGS, ROOT, Server, eventually
from yaniv_api.site.server.lan import lan_addresses

WIFI = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "wlan0": "192.168.1.20"}


def listening_on(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return [each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN]


def pretend_adapters(monkeypatch, addresses):
    found = [
        ifaddr.Adapter(f"{{{uuid.uuid4()}}}", name, [ifaddr.IP(ip, 24, name)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_the_wifi_address_comes_first(monkeypatch):
    pretend_adapters(monkeypatch, WIFI)

    assert lan_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_on_windows_too_the_wifi_address_comes_first(monkeypatch):
    adapters = {
        "Hyper-V Virtual Ethernet Adapter": "172.29.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "VMware Virtual Ethernet Adapter for VMnet8": "192.168.80.1",
        "TAP-Windows Adapter V9": "10.8.0.2",
        "WireGuard Tunnel": "10.9.0.2",
        "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.1.20",
    }
    pretend_adapters(monkeypatch, adapters)

    assert lan_addresses()[0] == "192.168.1.20"


def test_lan_with_no_network_says_so(monkeypatch):
    pretend_adapters(monkeypatch, {"lo": "127.0.0.1"})

    with pytest.raises(CommandError, match="on no network"):
        call_command("serve", "--lan", "--port", reserve_port())


@pytest.mark.medium
def test_lan_listens_everywhere_and_shares_the_wifi_address(tmp_path):
    # Stands in for the library, so that the test needs no network.
    (tmp_path / "ifaddr.py").write_text(
        "from types import SimpleNamespace as Has\n"
        f"found = [Has(nice_name=n, ips=[Has(ip=ip)]) for n, ip in {WIFI}.items()]\n"
        "get_adapters = lambda: found"
    )
    lan = Server(tmp_path, "", "--lan", cold=True, PYTHONPATH=str(tmp_path))
    with lan, connect(lan.url) as api:
        url = f"http://192.168.1.20:{lan.port}"

        link = api.guest("Ana").post("/share-links", {"path": "/score/join#7K2M9QXA"})

        assert (link["url"], link["local_only"]) == (f"{url}/score/join#7K2M9QXA", False)
        assert listening_on(lan) == ["0.0.0.0"]
        api.get("/rules", headers={"X-Forwarded-For": "192.0.2.1"})
        assert "192.0.2.1" not in lan.log.read_text()
        assert f"Yaniv is at {url}/" in lan.log.read_text()
        assert "█" in lan.log.read_text()


@pytest.mark.any_database
def test_without_lan_only_this_machine_gets_in(server):
    assert listening_on(server) == ["127.0.0.1"]


@pytest.mark.large
def test_runserver_serves_streams_and_reloads_on_an_edit(tmp_path):
    checkout = tmp_path / "checkout"
    for package in ("yaniv_api", "scoring", "games"):
        shutil.copytree(ROOT / package, checkout / package)
    shutil.copy(ROOT / "manage.py", checkout)
    server = Server(tmp_path, **REAL_SETTINGS)

    def serves_the_edit():
        # Saved each time, in case the reloader was not yet watching.
        if "edited" not in (urls := checkout / "yaniv_api/urls.py").read_text() or not reloaded():
            with urls.open("a") as file:
                file.write('urlpatterns.append(path("edited", views.HealthView.as_view()))\n')
        with suppress(httpx.TransportError):  # The old process may take it as it stops.
            return httpx.get(f"{server.url}/edited", timeout=120).is_success

    def reloaded():
        return "Reloading" in server.log.read_text()

    with server.log.open("w") as log:
        command = [sys.executable, "manage.py", "runserver", f"127.0.0.1:{server.port}"]
        server.process = subprocess.Popen(command, cwd=checkout, env=server.env, stderr=log)
    try:
        eventually(server.is_up)
        with connect(server.url) as api:
            ana = api.guest("Ana")
            with ana.stream(f"{new_scorecard(ana)[0]}/stream") as frames:
                assert until(frames, "view")["role"] == "owner"
                eventually(serves_the_edit)
        processes = family(server)
    finally:
        server.stop()
    eventually(lambda: all_gone(processes))
