"""Whatever one person does gives one sheet: online, offline and then sent, and with no server.

YANIV_TEST_SCRIPTS sets how many random scripts are followed.
"""

import os
import shutil

import pytest

from tests.phones.jobs import run_job
from tests.support.node import needs_node
from tests.support.seeds import SEED
from yaniv_api.site.web import assets

pytestmark = [needs_node, pytest.mark.any_database]

SCRIPTS = int(os.environ.get("YANIV_TEST_SCRIPTS", 13))
# A correction of nothing, a held change that is let in late, and a sitter-out who is removed.
RARE = [132, 525, 1512]
SEEDS = [*range(SEED * SCRIPTS, (SEED + 1) * SCRIPTS), *RARE]


@pytest.mark.timeout(600 + 5 * SCRIPTS)
def test_a_script_gives_the_same_sheet_with_or_without_a_server(server):
    followed = list(run_job("three-ways.mjs", server, seeds=SEEDS))

    assert len(followed) == len(SEEDS)
    assert [each for each in followed if each["difference"]] == []


@pytest.mark.large
def test_control_it_notices_a_queue_that_folds_every_correction(server, tmp_path):
    queue = shutil.copytree(assets.ROOT, tmp_path / "web") / "model/queue.js"
    queue.write_text(queue.read_text().replace("queued.apart = true", "queued.apart = false"))

    followed = run_job("three-ways.mjs", server, seeds=list(range(16)), root=str(tmp_path / "web"))

    assert [each for each in followed if each["difference"]]
