"""Which addresses are called. Nothing here connects to anything but a receiver on loopback."""

import ssl
import subprocess

import pytest

from games.notifications import calling
from games.notifications.addresses import may_call
from tests.notifications.arrange import Hook
from tests.notifications.receiver import Receiver
from tests.support import resolver
from tests.support.resolver import NAMES

PUBLIC = ["93.184.215.14", "2606:4700::1111", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"]
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 127.0.0.1 127.9.9.9 10.0.0.1 172.16.0.1 192.168.1.1 100.64.0.1 100.100.100.200
    169.254.169.254 168.63.129.16 192.0.0.192 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fe80::1 fe80::1%eth0 fec0::1 fd00:ec2::254 ff0e::1 2001::1 2001:db8::1 3fff::1
    ::ffff:127.0.0.1 ::ffff:169.254.169.254 ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1::
""".split()  # noqa: SIM905


def add(client, url, expect):
    return client.post("/me/webhooks", {"url": url, "events": ["invited"]}, expect=expect)


def outcome(hook):
    [attempt] = hook.test()["attempts"]
    return attempt["status"] or attempt["error"]


def test_by_default_only_public_addresses_over_https_may_be_called():
    assert [each for each in PUBLIC + NOT_PUBLIC if may_call("https", each)] == PUBLIC
    assert not any(may_call("http", each) for each in PUBLIC + NOT_PUBLIC)


def test_the_setting_opens_its_networks_and_no_others(settings):
    settings.WEBHOOK_NETWORKS = ["10.0.0.0/24", "fd00::/8"]

    opened = [each for each in PUBLIC + NOT_PUBLIC if may_call("http", each)]

    assert opened == ["10.0.0.1", "fd00:ec2::254"]


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("http://public.test/hook", "forbidden_address"),
        ("http://unknown.test/hook", "forbidden_address"),
        ("https://inside.test/hook", "forbidden_address"),
        ("https://localhost/hook", "forbidden_address"),
        ("https://127.0.0.1:8000/", "forbidden_address"),
        ("https://[::1]/", "forbidden_address"),
        ("https://１２７．０．０．１/", "forbidden_address"),
        ("public.test/hook", "invalid"),
        ("file:///etc/hosts", "invalid"),
        ("https://ana:secret@public.test/", "invalid"),
        ("https://public.test:99999/", "invalid"),
        ("https://public..test/", "invalid"),
        ("https://pub lic.test/", "invalid"),
        ("https://[fe80::1%25eth0]/", "invalid"),
        ("https:///hook", "invalid"),
        pytest.param("https://public.test/" + "あ" * 300, "max_length", id="long once encoded"),
    ],
)
def test_any_other_url_is_refused_by_name(ana, monkeypatch, url, code):
    monkeypatch.setitem(NAMES, "public.test", PUBLIC[:1])
    monkeypatch.setitem(NAMES, "inside.test", ["10.0.0.1"])

    [error] = add(ana, url, 400)["errors"]

    assert (error["pointer"], error["code"]) == ("/url", code)


def test_a_url_is_taken_as_people_paste_it(ana):
    made = add(ana, " HTTPS://Bücher.Test:8443/a b/ü?room=1#top\n", 201)

    assert made["url"] == "https://xn--bcher-kva.test:8443/a%20b/%C3%BC?room=1"


def test_a_name_is_judged_again_at_each_call(ana, receiver, settings, monkeypatch):
    settings.WEBHOOK_NETWORKS = []
    hook = Hook(ana, receiver, url=f"https://turncoat.test:{receiver.server_port}")
    assert outcome(hook) == "unknown_host"

    monkeypatch.setitem(NAMES, "turncoat.test", ["127.0.0.1"])

    assert outcome(hook) == "forbidden_address"


def test_of_a_names_addresses_only_those_allowed_are_tried(ana, receiver, settings, monkeypatch):
    monkeypatch.setitem(NAMES, "bot_1", ["127.0.0.2", "127.0.0.1"])
    hook = Hook(ana, receiver, url=f"http://bot_1:{receiver.server_port}")

    settings.WEBHOOK_NETWORKS = ["127.0.0.2/32"]
    assert outcome(hook) == "connection"
    settings.WEBHOOK_NETWORKS = ["127.0.0.0/30"]
    assert outcome(hook) == 200
    assert hook.posts[0].headers["host"] == f"bot_1:{receiver.server_port}"


def test_no_redirect_and_no_proxy_is_followed(ana, receiver, monkeypatch):
    with Receiver() as elsewhere:
        monkeypatch.setenv("http_proxy", elsewhere.url)
        receiver.status, receiver.headers = 307, {"Location": elsewhere.url}

        assert (outcome(Hook(ana, receiver)), elsewhere.posts) == (307, [])


def test_a_certificate_must_be_trusted_and_be_for_the_urls_name(
    ana, receiver, tmp_path, monkeypatch
):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-keyout", key, "-out", certificate, "-addext", "subjectAltName=DNS:right.test"]
    subprocess.run([*command.split(), *files], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    for name in ("right.test", "wrong.test"):
        monkeypatch.setitem(NAMES, name, ["127.0.0.1"])

    with Receiver(tls) as secure:
        right, wrong = (
            Hook(ana, secure, url=f"https://{name}.test:{secure.server_port}")
            for name in ("right", "wrong")
        )
        assert outcome(right) == "tls"
        monkeypatch.setattr(calling, "_tls", lambda: ssl.create_default_context(cafile=certificate))
        assert (outcome(right), outcome(wrong)) == (200, "tls")


def test_the_real_resolver_reads_every_way_of_writing_an_address():
    real = resolver.real

    assert real("2130706433") == real("0x7f.1") == real("127.0.0.1") == ["127.0.0.1"]
