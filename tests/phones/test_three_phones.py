"""Three phones run the pages' own queue against a real server, and a model says what is owed.

YANIV_TEST_EVENINGS sets how many random evenings are played.
"""

import json
import os
import shutil
import subprocess
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.support.server import ROOT, Server
from yaniv_api.web import assets

pytestmark = [
    pytest.mark.slow,
    pytest.mark.any_database,
    pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH"),
]

EVENINGS = int(os.environ.get("YANIV_TEST_EVENINGS", 24))
EVENINGS_BETWEEN_KILLS = min(50, EVENINGS // 2)
# Few seeds bring these about: one round entered twice and then written over another, say.
RARE_EVENINGS = [603, 1166, 1198, 1323, 1486]
RELEASE_1 = "4214c05"
A, B = 0, 1
BOTH_ENTER_A_ROUND = [["network", B, "down"], ["enter", B], ["enterTheSame", A]]
# What release 1.0.0 got wrong, in the random evenings' own steps.
MISHAPS = {
    "undoing a copy": ([*BOTH_ENTER_A_ROUND, ["undo", B]], "lost"),
    "correcting a copy": ([*BOTH_ENTER_A_ROUND, ["startCorrection", B, 4], ["save", B]], "lost"),
    "correcting past an insert": (
        [["startCorrection", B, 3], ["startInsert", A, 2], ["save", A], ["save", B]],
        "lost",
    ),
    "putting back after a departure": ([["leave", A, True], ["undoAndPutBack", A]], "put back"),
    "two lists": ([["network", B, "down"], ["enter", B], *BOTH_ENTER_A_ROUND], "doubled"),
}


def evenings(server, **job):
    """Yields each evening's name and faults as it ends."""
    command = [
        "node",
        "--experimental-vm-modules",
        "--no-warnings",
        Path(__file__).with_name("run.mjs"),
    ]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        json.dump({"url": server.url, "root": str(assets.ROOT)} | job, node.stdin)
        node.stdin.close()
        yield from map(json.loads, node.stdout)
    assert node.returncode == 0


@pytest.mark.timeout(600 + 5 * EVENINGS)
def test_no_round_is_lost_or_doubled_whatever_happens(tmp_path):
    seeds, ended = sorted({*range(EVENINGS), *RARE_EVENINGS}), []
    with Server(tmp_path) as server:
        for evening in evenings(server, seeds=seeds):
            ended.append(evening)
            if len(ended) % EVENINGS_BETWEEN_KILLS == 0 and len(ended) < EVENINGS:
                server.kill()
                server.start()

    assert len(ended) == len(seeds)
    assert [each for each in ended if each["faults"]] == []


def test_a_round_missed_in_a_restart_is_not_blamed_on_putting_another_back(server):
    steps = [["enter", A], ["restart", B], ["undoAndPutBack", B]]

    [evening] = evenings(server, scripts={"restart": steps})

    assert evening["faults"] == []


@pytest.fixture
def released_pages(tmp_path):
    folder = assets.ROOT.relative_to(ROOT)
    command = ["git", "archive", "--format=zip", RELEASE_1, folder]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("The first release is not in this clone's history")
    ZipFile(BytesIO(archive.stdout)).extractall(tmp_path)
    return str(tmp_path / folder)


def test_the_model_catches_what_the_first_release_got_wrong(server, released_pages):
    scripts = {name: steps for name, (steps, _fault) in MISHAPS.items()}

    def faults(**job):
        return {each["name"]: each["faults"] for each in evenings(server, scripts=scripts, **job)}

    then = faults(root=released_pages, released=True)

    for name, (_steps, fault) in MISHAPS.items():
        assert any(each.startswith(fault) for each in then[name]), (name, then)
    assert faults() == {name: [] for name in MISHAPS}
