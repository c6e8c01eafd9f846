import json
import shutil
import subprocess

import pytest

from yaniv_api.web import assets

NODE = ["node", "--experimental-vm-modules", "--no-warnings"]
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH")


def evaluate(module, function, given=None):
    """The result of a JavaScript function of one of the pages' pure modules and of `given`."""
    script = f"""
      import {{ json }} from "node:stream/consumers";
      import * as module from "{(assets.ROOT / module).as_uri()}";
      console.log(JSON.stringify(({function})(module, await json(process.stdin))));
    """
    command = [*NODE, "--input-type=module", "--eval", script]
    return json.loads(subprocess.check_output(command, input=json.dumps(given).encode()))
