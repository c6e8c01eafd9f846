"""`yaniv site`. The browser tests play on what it writes."""

import json
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from yaniv_api.site.web import assets, standalone


def write(folder):
    call_command("site", folder, stdout=StringIO())
    return {each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()}


def test_its_worker_keeps_every_file_and_each_module_is_the_served_one(tmp_path):
    written = write(tmp_path)

    release = json.loads(re.search("{.*}", (tmp_path / "worker.js").read_text())[0])
    assert set(release["files"]) == written - {"index.html", "worker.js"}
    [folder] = (tmp_path / "web").iterdir()
    for view in ("score/home", "score/scorecard", "local/history", "rules/rules", "share/dialog"):
        for name in assets.modules_of(view):
            assert (folder / name).read_bytes() == (assets.ROOT / name).read_bytes()


def test_nothing_in_it_counts_from_the_hosts_root():
    files = standalone.site_files()

    assert not re.findall(rb'"/', files["index.html"] + files["manifest.json"])


def test_writing_it_again_removes_the_last_release_and_nothing_else(tmp_path):
    first = write(tmp_path)
    for name in ("web/0123456789ab/old.js", "web/photos/ana.jpg", "CNAME"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()

    assert write(tmp_path) == first | {"web/photos/ana.jpg", "CNAME"}


def test_it_does_not_write_over_another_site(tmp_path):
    (tmp_path / "index.html").write_text("My blog")

    with pytest.raises(CommandError, match="another site"):
        write(tmp_path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["My blog"]


def test_a_file_in_the_way_is_named(tmp_path):
    (tmp_path / "notes").touch()

    with pytest.raises(CommandError, match=r"Cannot write to .*notes: Not a directory"):
        write(tmp_path / "notes")
