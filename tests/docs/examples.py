"""The ```console blocks of a Markdown page: reading them, and running them in one shell.

A command starts with "$ " and continues on indented lines. The lines after it are what it prints:
whitespace is ignored, and "..." stands for anything.
"""

import re
import subprocess
from dataclasses import dataclass

from tests.support.ports import reserve_port

WRITTEN_URL = "http://127.0.0.1:8000"
# Where an example listens itself.
WRITTEN_PORT = "8001"
BLOCK = re.compile(r"^```console\n(.*?)^```", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^\$ (.*\n(?:[ \t].*\n)*)((?:(?!\$ ).*\n)*)", re.MULTILINE)
END_OF_OUTPUT = "\x1e"


@dataclass(frozen=True)
class Example:
    command: str
    shown: str

    def allows(self, printed):
        pieces = ("".join(piece.split()) for piece in self.shown.split("..."))
        return re.fullmatch(".*".join(map(re.escape, pieces)), "".join(printed.split()))


def examples_in(markdown):
    blocks = BLOCK.findall(markdown)
    assert all(block.startswith("$ ") for block in blocks), "a console block has no command"
    return [Example(*found) for block in blocks for found in EXAMPLE.findall(block)]


def run(examples, url, **options):
    """Fails at the first command that fails, or that prints something other than is shown."""
    own = str(reserve_port())
    script = "set -o pipefail\n" + "".join(
        f"{example.command.replace(WRITTEN_PORT, own).replace(WRITTEN_URL, url)}"
        f'status=$?; printf "{END_OF_OUTPUT}"; ((status == 0)) || exit $status\n'
        for example in examples
    )
    shell = subprocess.run(
        ["bash", "-c", script], stdin=subprocess.DEVNULL, capture_output=True, text=True, **options
    )
    outputs = shell.stdout.replace(url, WRITTEN_URL).split(END_OF_OUTPUT)[:-1]
    report = ""
    for example, printed in zip(examples, outputs, strict=False):
        report = f"$ {example.command}{printed}\nThe page shows:\n{example.shown}\n"
        assert example.allows(printed), f"{report}{shell.stderr}"
    assert shell.returncode == 0, f"Exit status {shell.returncode}:\n{report}{shell.stderr}"
    assert len(outputs) == len(examples), f"The shell ended early, after:\n{report}"
