"""The document, its styles and the service worker."""

import json
import re
import shutil
from contextlib import closing
from http.client import HTTPConnection

import pytest
from django.utils.cache import get_max_age

from yaniv_api.site.web import assets, caching, standalone
from yaniv_api.site.web.urls import AREAS

STYLES = f"{assets.FOLDER}core/joined.css"


def release(client):
    return json.loads(re.match(r"self.release = (.*);", client.get("/worker.js").text)[1])


def test_a_page_allows_nothing_inline_and_nothing_from_elsewhere(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_page_names_its_indirect_imports_and_not_another_pages(client):
    page = client.get("/").text
    assert f'rel="modulepreload" href="{assets.FOLDER}model/provisional.js"' in page
    assert "/table/" not in page


@pytest.mark.parametrize("address", ["/", "/worker.js", "/static/admin/css/base.css"])
def test_what_has_not_changed_is_not_sent_again(client, address):
    headers = {"Accept-Encoding": "gzip"}
    first = client.get(address, headers=headers)
    assert first["Content-Encoding"] == "gzip"
    again = client.get(address, headers=headers | {"If-None-Match": first["ETag"]})
    assert again.status_code == 304


@pytest.mark.any_database
def test_a_file_that_has_not_changed_keeps_the_connection_open(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        headers, statuses = {"Accept-Encoding": "gzip"}, []
        for _ in range(3):
            connection.request("GET", "/static/admin/css/base.css", headers=headers)
            (response := connection.getresponse()).read()
            headers["If-None-Match"] = response.headers["ETag"]
            statuses.append(response.status)

    assert statuses == [200, 304, 304]


def test_a_pages_code_and_styles_are_kept_for_good(client):
    addresses = re.findall(r'"(/[^"]+\.(?:js|css))"', client.get("/").text)
    assert STYLES in addresses
    for address in addresses:
        assert get_max_age(client.get(address)) >= 365 * 24 * 60 * 60, address


def test_only_a_pages_files_come_with_lean_headers_and_no_padding(client):
    def fetched(address):
        return [client.get(address, headers={"Accept-Encoding": "gzip"}) for _ in range(8)]

    files, pages = fetched(STYLES), fetched("/")

    assert len({each.getvalue() for each in files}) == 1 < len({each.content for each in pages})
    assert (files[0]["Vary"], files[0]["X-Content-Type-Options"]) == ("Accept-Encoding", "nosniff")
    assert "X-Request-ID" in set(pages[0].headers) - set(files[0].headers)


def test_every_style_sheet_is_in_one_of_the_joined_ones(client):
    joined = "".join(client.get(f"{assets.FOLDER}{area}/joined.css").text for area in AREAS)
    joined += b"".join(v for k, v in standalone.site_files().items() if k.endswith(".css")).decode()
    assert "@import" not in joined
    for sheet in assets.matching("**/*.css"):
        assert assets.STYLE_IMPORT.split(sheet.read_text())[-1] in joined, sheet


def test_any_change_moves_the_files_to_a_new_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(caching, "PAGE_FILES", shutil.copytree(assets.ROOT, tmp_path / "web"))
    before = caching.fingerprinted_folder()
    (caching.PAGE_FILES / "table/messages/ja.json").write_text("{}")
    assert caching.fingerprinted_folder() != before


@pytest.mark.parametrize("language", ["en", "ja", "he"])
def test_the_pages_have_the_apis_house_rules_among_their_files(client, language):
    address = f"{assets.FOLDER}reference/messages/{language}.json"

    asked = client.get("/api/v1/rules", headers={"Accept-Language": language})
    assert client.get(address).json() == asked.json()
    assert address in release(client)["files"]


def test_the_worker_keeps_all_that_the_offline_pages_import(client):
    views = assets.matching("app/main.js", "score/*.js", "rules/*.js")
    assert {assets.FOLDER + name for name in assets.names(assets.with_imports(views))} <= set(
        release(client)["files"]
    )


@pytest.mark.parametrize("name", ["score/keypad.js", "core/tokens.css", "score/messages/he.json"])
def test_a_changed_file_makes_a_new_release(client, monkeypatch, tmp_path, name):
    monkeypatch.setattr(caching, "PAGE_FILES", shutil.copytree(assets.ROOT, tmp_path / "web"))
    before = release(client)["name"]
    assert release(client)["name"] == before
    (caching.PAGE_FILES / name).write_text("changed")
    assert release(client)["name"] != before
