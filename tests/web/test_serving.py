"""The document, its styles and the service worker."""

import json
import re
import shutil

import pytest

from yaniv_api.web import assets


def release(client):
    return json.loads(re.match(r"self.release = (.*);", client.get("/worker.js").text)[1])


def test_a_page_allows_nothing_inline_and_nothing_from_elsewhere(client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_page_names_its_indirect_imports_and_not_another_pages(client):
    page = client.get("/").text
    assert 'rel="modulepreload" href="/static/web/score/provisional.js"' in page
    assert "/table/" not in page


@pytest.mark.parametrize("address", ["/", "/styles.css", "/worker.js", "/static/web/core/api.js"])
def test_what_has_not_changed_is_not_sent_again(client, address):
    headers = {"Accept-Encoding": "gzip"}
    first = client.get(address, headers=headers)
    assert first["Content-Encoding"] == "gzip"
    again = client.get(address, headers=headers | {"If-None-Match": first["ETag"]})
    assert again.status_code == 304


def test_the_worker_keeps_all_that_the_offline_pages_import(client):
    views = assets.matching("core/main.js", "score/*.js", "rules/*.js")
    assert set(assets.addresses(assets.with_imports(views))) <= set(release(client)["files"])


@pytest.mark.parametrize("name", ["score/keypad.js", "core/tokens.css", "score/messages/he.json"])
def test_a_changed_file_makes_a_new_release(client, monkeypatch, tmp_path, name):
    monkeypatch.setattr(assets, "ROOT", shutil.copytree(assets.ROOT, tmp_path / "web"))
    before = release(client)["name"]
    assert release(client)["name"] == before
    (assets.ROOT / name).write_text("changed")
    assert release(client)["name"] != before
