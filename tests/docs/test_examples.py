"""Every shell example in the README and the docs runs, against a new server for each page."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.docs.examples import examples_in, run
from tests.support.server import ROOT, Server

PAGES = {
    page.name: examples
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if (examples := examples_in(page.read_text()))
}
PROGRAMS = ("curl", "jq", "node")


@pytest.mark.medium
@pytest.mark.parametrize("name", PAGES)
def test_a_pages_examples_print_what_it_shows(name, tmp_path):
    commands = "".join(example.command for example in PAGES[name])
    if missing := [each for each in PROGRAMS if f"{each} " in commands and not shutil.which(each)]:
        pytest.skip(f"needs {' and '.join(missing)}")
    # Examples name files as from the top of the project, but must not leave any there.
    folder = tmp_path / "project"
    folder.mkdir()
    for entry in ("manage.py", "openapi", "tests"):
        (folder / entry).symlink_to(ROOT / entry)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with Server(tmp_path, YANIV_RATE_LIMITS="on", YANIV_WEBHOOK_NETWORKS="127.0.0.1") as server:
        run(PAGES[name], server.url, cwd=folder, env=server.env | {"PATH": path})


def run_block(text):
    run(examples_in(f"```console\n{text}\n```\n"), "http://127.0.0.1:1")


def test_commands_share_a_shell_and_may_span_lines():
    run_block('$ WORD=yaniv\n$ echo "{$WORD," \\\n    and more}\n{\n  yaniv, ...\n}')


@pytest.mark.parametrize(
    "block",
    [
        "$ echo assaf\nyaniv",
        "$ echo yaniv",
        "$ echo yaniv and more\nyaniv",
        "$ false | cat\n$ true",
        "$ exit\n$ true",
        "echo yaniv",
    ],
)
def test_a_wrong_example_fails(block):
    with pytest.raises(AssertionError):
        run_block(block)
