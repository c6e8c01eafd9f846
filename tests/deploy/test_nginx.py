"""The page's nginx file and settings, changed only in their ports and folders."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from scoring.transfer.sheets.reading.cells import MEGABYTE
from tests.deploy.support import PASSWORD, documented, documented_settings, until
from tests.support.client import Client
from tests.support.play import new_scorecard
from tests.support.ports import reserve_port
from tests.support.server import Server, eventually
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.http import limits
from yaniv_api.core.http.routes import FILE_LIMIT

pytestmark = pytest.mark.large

HOST = "yaniv.example.com"
MAIN = """daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    %s
}"""


class Nginx:
    def __init__(self, folder, upstream_port):
        self.folder, self.port, self.plain_port = folder, reserve_port(), reserve_port()
        site = documented("nginx")
        for theirs, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "/etc/ssl/yaniv": str(folder),
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        (folder / "nginx.conf").write_text(MAIN % site)

    def __enter__(self):
        program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
        if not program or not shutil.which("openssl"):
            pytest.skip("nginx or openssl is not installed")
        certify = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
            f" -subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
            " -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(certify.split(), cwd=self.folder, check=True, capture_output=True)
        command = [program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self.process = subprocess.Popen(command)
        eventually(self._is_up)
        return self

    def __exit__(self, *error):
        self.process.terminate()
        self.process.wait()

    def _is_up(self):
        assert self.process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")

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
            timeout=60,
        ) as http:
            yield Client(http)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, YANIV_RATE_LIMITS="", **documented_settings(folder)) as server:
        yield server


@pytest.fixture(scope="module")
def nginx(site, tmp_path_factory):
    with Nginx(tmp_path_factory.mktemp("nginx"), site.port) as running:
        yield running


@pytest.fixture
def https(nginx):
    with nginx.client() as api:
        yield api


def test_links_name_the_site_and_browsers_are_told_to_keep_to_https(https):
    answer = https.guest("Ana").send("POST", "/share-links", {"path": "/join#7K2M9QXA"})

    assert answer.json()["url"] == f"https://{HOST}/join#7K2M9QXA"
    assert answer.headers["Strict-Transport-Security"].startswith("max-age=31536000")


def test_browsers_are_offered_http2(nginx):
    context = nginx.trust()
    context.set_alpn_protocols(["h2", "http/1.1"])
    plain = socket.create_connection(("127.0.0.1", nginx.port))
    with context.wrap_socket(plain, server_hostname=HOST) as secure:
        assert secure.selected_alpn_protocol() == "h2"


def test_plain_http_is_redirected_by_nginx_and_by_the_server(nginx, site):
    for port in (nginx.plain_port, site.port):
        answer = httpx.get(f"http://127.0.0.1:{port}/rules", headers={"Host": HOST})

        assert (answer.status_code, answer.headers["Location"]) == (301, f"https://{HOST}/rules")


def test_only_health_answers_to_another_host_name(https, site):
    assert httpx.get(f"{site.url}/api/v1/health").json() == {"status": "ok"}
    https.get("/rules", expect=400, headers={"Host": "other.example.com"})


def test_events_come_through_while_the_stream_is_open(https):
    ana = https.guest("Ana")
    path, _view = new_scorecard(ana)
    with ana.stream(f"{path}/stream") as frames:
        until(frames, "view")
        for number in (1, 2):
            ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [3, 9, 9]})

            assert until(frames, "round_scored")["data"]["number"] == number


def test_the_log_has_the_clients_own_address_and_nginxs_request_id(nginx, site):
    with nginx.client("127.0.0.7") as api:
        answer = api.send("GET", "/rules", headers={"X-Forwarded-For": "192.0.2.1"})

    request_id = answer.headers["X-Request-ID"]
    assert len(request_id) == 32
    assert re.search(f"{request_id} GET /api/v1/rules 200 .* from=127.0.0.7 ", site.log.read_text())


def test_forwarded_headers_count_only_from_the_proxy(site):
    claims = {"Host": HOST, "X-Forwarded-For": "192.0.2.2", "X-Forwarded-Proto": "https"}
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.8")) as http:
        assert http.get(f"{site.url}/api/v1/rules", headers=claims).status_code == 301

    assert "192.0.2.2" not in site.log.read_text()


def test_one_clients_wrong_passwords_do_not_lock_out_another(nginx):
    account = {"username": "cy", "password": PASSWORD}
    with nginx.client("127.0.0.2") as guesser, nginx.client("127.0.0.3") as cy:
        cy.post("/auth/register", account)
        for _ in range(limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.allowed):
            guesser.post("/auth/login", account | {"password": "a guess"}, expect=401)

        guesser.post("/auth/login", account, expect=429, headers={"X-Forwarded-For": "192.0.2.1"})
        cy.post("/auth/login", account, expect=200)


def test_the_admin_signs_in_with_secure_cookies(nginx, site):
    site.env["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
    site.manage("createsuperuser", "--noinput", "--username", "operator")
    with nginx.client(path="/admin") as admin:
        http = admin.http
        token = http.get("/login/").cookies["csrftoken"]
        form = {"username": "operator", "password": PASSWORD, "csrfmiddlewaretoken": token}

        answer = http.post("/login/", data=form, headers={"Origin": f"https://{HOST}"})

        assert (answer.status_code, answer.headers["Location"]) == (302, "/admin/")
        assert [cookie.secure for cookie in http.cookies.jar] == [True, True]
        assert http.get("/").status_code == 200


def test_an_import_may_be_as_large_as_the_server_allows(https):
    def send(size):
        parts = (b" " * min(MEGABYTE, size - sent) for sent in range(0, size, MEGABYTE))
        headers = {"Content-Type": "application/json", "Content-Length": str(size)}
        return https.send("POST", "/matches/import", headers=headers, content=parts)

    assert send(FILE_LIMIT).status_code == 401
    assert send(FILE_LIMIT + 1).json()["title"] == Code.BODY_TOO_LARGE.title


def test_while_the_server_is_down_clients_are_told_to_retry(tmp_path):
    with Nginx(tmp_path, reserve_port()) as alone, alone.client() as api:
        answer = api.send("POST", "/auth/guest", {"name": "Ana"})

    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
    assert answer.json()["title"] == Code.UNAVAILABLE.title


@pytest.mark.parametrize(
    ("language", "words"), [("en-GB", "Back in a moment"), ("ja", "まもなく"), ("he-IL", "מיד")]
)
def test_while_the_server_is_down_people_get_a_page(tmp_path, language, words):
    with Nginx(tmp_path, reserve_port()) as alone, alone.client(path="") as browser:
        for path in ("/", "/join", "/api/docs", "/admin/"):
            page = browser.http.get(path, headers={"Accept-Language": language})

            assert page.status_code == 503
            assert page.headers["Content-Type"] == "text/html; charset=utf-8"
            assert words in page.text
        assert browser.http.get("/session").json()["code"] == "unavailable"
