"""A server with no settings, behind each documented proxy, over TLS."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from uuid import uuid4

import httpx
import pytest

from scoring.transfer.sheets.reading.cells import MEGABYTE
from tests.deploy.proxies import HOST, Caddy, Nginx
from tests.deploy.support import PASSWORD, documented, documented_settings, until
from tests.support.play import new_scorecard
from tests.support.ports import reserve_port
from tests.support.server import Server, eventually
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.http import limits
from yaniv_api.core.http.routes import FILE_LIMIT, HEAVY
from yaniv_api.site.server.lanes import LANES

pytestmark = pytest.mark.medium

ORIGIN = {"Origin": f"https://{HOST}"}


@pytest.fixture(scope="module", params=[Caddy, Nginx])
def kind(request):
    return request.param


@pytest.fixture(scope="module")
def site(tmp_path_factory, kind):
    with Server(tmp_path_factory.mktemp("site"), YANIV_RATE_LIMITS="") as server:
        yield server


@pytest.fixture(scope="module")
def proxy(kind, site, tmp_path_factory):
    with kind(tmp_path_factory.mktemp("proxy"), site.port) as running:
        yield running


@pytest.fixture
def https(proxy):
    with proxy.client() as api:
        yield api


def test_shared_links_and_next_pages_keep_to_https(https):
    ana = https.guest("Ana")
    new_scorecard(ana)
    new_scorecard(ana)

    link = ana.post("/share-links", {"path": "/join#7K2M9QXA"})

    assert link["url"] == f"https://{HOST}/join#7K2M9QXA"
    assert ana.get("/matches", page_size=1)["next"].startswith(f"https://{HOST}/api/v1/matches?")


def test_the_pages_cookie_is_secure(proxy, https):
    bearer = {"Authorization": f"Bearer {https.guest('Ana').token}"}
    with proxy.client(path="") as browser:
        (cookie,) = browser.http.put("/session", headers=ORIGIN | bearer).cookies.jar

    assert (cookie.name, cookie.secure) == ("__Host-yaniv", True)


def test_browsers_are_offered_http2_and_plain_http_is_redirected(proxy):
    answer = httpx.get(f"http://127.0.0.1:{proxy.plain_port}/rules", headers={"Host": HOST})

    assert proxy.protocol() == "h2"
    assert answer.is_redirect
    assert answer.headers["Location"] == f"https://{HOST}/rules"


def test_events_come_through_while_the_stream_is_open(https):
    ana = https.guest("Ana")
    path, _view = new_scorecard(ana)
    with ana.stream(f"{path}/stream") as frames:
        until(frames, "view")
        for number in (1, 2):
            ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [3, 9, 9]})

            assert until(frames, "round_scored")["data"]["number"] == number


def test_the_log_has_the_clients_own_address(proxy, site):
    with proxy.client("127.0.0.7") as api:
        answer = api.send("GET", "/rules", headers={"X-Forwarded-For": "192.0.2.1"})

    request_id = answer.headers["X-Request-ID"]
    assert re.search(f"{request_id} GET /api/v1/rules 200 .* from=127.0.0.7 ", site.log.read_text())


def test_one_clients_wrong_passwords_do_not_lock_out_another(proxy):
    account = {"username": uuid4().hex, "password": PASSWORD}
    with proxy.client("127.0.0.2") as guesser, proxy.client("127.0.0.3") as cy:
        cy.post("/auth/register", account)
        for _ in range(limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.allowed):
            guesser.post("/auth/login", account | {"password": "a guess"}, expect=401)

        guesser.post("/auth/login", account, expect=429, headers={"X-Forwarded-For": "192.0.2.1"})
        cy.post("/auth/login", account, expect=200)


def test_with_no_shell_the_link_in_the_log_makes_an_admin_who_downloads_a_backup(proxy, site):
    link = re.search(r"/admin/first/\S+", site.log.read_text())[0]
    account = {"username": "operator", "password": PASSWORD}

    def submit(http, page, action, form):
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', http.get(page).text)[1]
        return http.post(action, data=form | {"csrfmiddlewaretoken": token}, headers=ORIGIN)

    with proxy.client(path="") as first, proxy.client(path="") as later:
        assert "is now an admin" in submit(first.http, link, link, account).text
        assert later.http.get(link).status_code == 404
        answer = submit(later.http, "/admin/login/", "/admin/login/", account)

        assert (answer.status_code, answer.headers["Location"]) == (302, "/admin/")
        assert [cookie.secure for cookie in later.http.cookies.jar] == [True, True]
        backup = submit(later.http, "/admin/", "/admin/backup/", {})
        assert backup.content.startswith(b"SQLite format 3")
    assert site.log.read_text().count(link) == 1


@pytest.mark.large
def test_an_import_may_be_as_large_as_the_server_allows(https):
    def send(size):
        parts = (b" " * min(MEGABYTE, size - sent) for sent in range(0, size, MEGABYTE))
        headers = {"Content-Type": "application/json", "Content-Length": str(size)}
        return https.send("POST", "/matches/import", headers=headers, content=parts)

    assert send(FILE_LIMIT).status_code == 401


def test_nginx_takes_the_largest_file_and_waits_for_the_longest_work():
    settings = dict(re.findall(r"(\w+) (\d+)[sm];", documented("nginx")))

    assert int(settings["proxy_read_timeout"]) > LANES[HEAVY].seconds
    assert int(settings["client_max_body_size"]) * MEGABYTE == FILE_LIMIT


@pytest.mark.large
def test_an_answer_may_take_over_a_minute(kind, tmp_path):
    class Slow(BaseHTTPRequestHandler):
        def do_POST(self):
            time.sleep(62)
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", port := reserve_port()), Slow) as slow:
        Thread(target=slow.handle_request, daemon=True).start()
        with kind(tmp_path, port) as proxy, proxy.client() as api:
            assert api.http.post("/matches/import").status_code == 204


@pytest.mark.large
def test_while_the_server_is_down_clients_are_told_to_retry_and_people_get_a_page(kind, tmp_path):
    with (
        kind(tmp_path, reserve_port()) as alone,
        alone.client(path="") as browser,
        ThreadPoolExecutor() as pool,
    ):
        asking = pool.submit(browser.http.post, "/api/v1/auth/guest", json={"name": "Ana"})
        page = browser.http.get("/join", headers={"Accept": "text/html,*/*"})
        answer = asking.result()

    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "2")
    assert answer.headers["Content-Type"] == "application/problem+json"
    assert answer.json()["title"] == Code.UNAVAILABLE.title
    assert (page.status_code, page.headers["Content-Type"]) == (503, "text/html; charset=utf-8")
    assert all(words in page.text for words in ("Back in a moment", "まもなく", "מיד"))


def test_with_a_public_url_the_server_insists_on_https(tmp_path):
    with Server(tmp_path, **documented_settings(tmp_path)) as server:
        secure = {"Host": HOST, "X-Forwarded-Proto": "https"}
        plain = httpx.get(f"{server.url}/rules", headers={"Host": HOST})
        page = httpx.get(f"{server.url}/rules", headers=secure)
        other = httpx.get(f"{server.url}/rules", headers=secure | {"Host": "other.example.com"})

    assert (plain.status_code, plain.headers["Location"]) == (301, f"https://{HOST}/rules")
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert other.status_code == 400


def test_a_server_that_trusts_any_peer_does_not_believe_the_client(tmp_path):
    with Server(tmp_path, YANIV_TRUSTED_PROXIES="*") as server:
        claims = {"X-Forwarded-For": "192.0.2.1, 198.51.100.7"}
        httpx.get(f"{server.url}/api/v1/rules", headers=claims)

        assert eventually(lambda: re.search("rules .* from=(.*) ", server.log.read_text()))[1] == (
            "198.51.100.7"
        )
