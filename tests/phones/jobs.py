import json
import subprocess
from pathlib import Path

from tests.support.node import NODE
from yaniv_api.site.web import assets


def run_job(program, server, **job):
    """Yields each line of JSON that a program in this folder prints, as it comes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*NODE, Path(__file__).with_name(program)], **pipes) as node:
        json.dump({"url": server.url, "root": str(assets.ROOT)} | job, node.stdin)
        node.stdin.close()
        yield from map(json.loads, node.stdout)
    assert node.returncode == 0
