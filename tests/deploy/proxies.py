"""Real nginx and Caddy, on the documented files, changed only in their ports and folders."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from tests.deploy.support import documented
from tests.support.client import Client
from tests.support.ports import reserve_port
from tests.support.server import ROOT, eventually

HOST = "yaniv.example.com"
NGINX_MAIN = """daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    %s
}"""
# With a certificate authority of its own, Caddy calls nobody.
CADDY_MAIN = """{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    storage file_system storage
    servers {
        protocols h1 h2 # The UDP port is how the tests claim its number.
    }
    https_port %d
    http_port %d
}
%s"""


def replaced(text, changes):
    for theirs, ours in changes.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    return text


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or pytest.skip(f"No {name}")


class Proxy:
    def __init__(self, folder, upstream_port):
        self.folder, self.upstream = folder, f"127.0.0.1:{upstream_port}"
        self.port, self.plain_port = reserve_port(), reserve_port()

    def __enter__(self):
        env = {"HOME": str(self.folder), "DOMAIN": HOST}
        self.process = subprocess.Popen(self.prepare(), cwd=self.folder, env=env)
        eventually(self.protocol)
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()

    def trust(self):
        return ssl.create_default_context(cafile=self.folder / self.AUTHORITY)

    def protocol(self):
        """What a browser would agree on. None until the proxy has its certificate."""
        assert self.process.poll() is None
        try:
            context = self.trust()
            context.set_alpn_protocols(["h2", "http/1.1"])
            plain = socket.create_connection(("127.0.0.1", self.port))
            with plain, context.wrap_socket(plain, server_hostname=HOST) as secure:
                return secure.selected_alpn_protocol()
        except OSError:
            return None

    @contextmanager
    def client(self, address="127.0.0.1", path="/api/v1"):
        """As if the name led here. The certificate is checked against it."""

        def name_the_site(request):
            request.extensions["sni_hostname"] = HOST

        with httpx.Client(
            base_url=f"https://127.0.0.1:{self.port}{path}",
            headers={"Host": HOST},
            transport=httpx.HTTPTransport(verify=self.trust(), local_address=address),
            event_hooks={"request": [name_the_site]},
            timeout=120,
        ) as http:
            yield Client(http)


class Nginx(Proxy):
    AUTHORITY = "fullchain.pem"

    def prepare(self):
        changes = {
            "127.0.0.1:8000": self.upstream,
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "/etc/ssl/yaniv": str(self.folder),
        }
        (self.folder / "nginx.conf").write_text(NGINX_MAIN % replaced(documented("nginx"), changes))
        certify = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
            f" -subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
            " -keyout privkey.pem -out fullchain.pem"
        )
        command = [program("openssl"), *certify.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        return [program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


class Caddy(Proxy):
    AUTHORITY = "storage/pki/authorities/local/root.crt"

    def prepare(self):
        site = replaced((ROOT / "deploy/Caddyfile").read_text(), {"yaniv:8000": self.upstream})
        (self.folder / "Caddyfile").write_text(CADDY_MAIN % (self.port, self.plain_port, site))
        return [program("caddy"), "run"]
