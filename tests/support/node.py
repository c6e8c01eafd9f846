import json
import shutil
import subprocess
from pathlib import Path

import pytest

from yaniv_api.site.web import assets

NODE = ["node", "--experimental-vm-modules", "--no-warnings"]
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH")


def evaluate(module, source, given=None, answers=None):
    """Call the JavaScript function in `source` with one of the pages' modules, and with `given`.

    An element comes back as its words, in English. `answers` are the API's, by path.
    """
    job = {"module": module, "source": source, "given": given, "answers": answers}
    job["root"] = assets.ROOT.as_uri()
    command = [*NODE, Path(__file__).with_name("evaluate.mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(job).encode()))
