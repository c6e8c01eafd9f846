"""Running `manage.py`: as a user does, or forked from a process that has loaded the libraries.

Loading them is more than half of a start, and the tests make hundreds. The project's settings,
apps and routes still load afresh each time.
"""

import atexit
import multiprocessing.util  # Its own exit handler, which waits, must be registered before ours.
import os
import runpy
import subprocess
import sys
from pathlib import Path

MANAGE = Path(__file__).parents[2] / "manage.py"


def launch_cold(arguments, env, out, errors, manage=MANAGE):
    """`out` and `errors` are the paths of files to append to."""
    with out.open("a") as stdout, errors.open("a") as stderr:
        command = [sys.executable, manage, *arguments]
        return subprocess.Popen(command, env=env, stdout=stdout, stderr=stderr)


class Forked:
    """As `launch_cold`, with as much of `Popen` as the tests need."""

    def __init__(self, arguments, env, out, errors):
        forking = multiprocessing.get_context("forkserver")
        forking.set_forkserver_preload(["tests.support.libraries"])
        out.touch()
        errors.touch()
        self._process = forking.Process(target=_manage, args=(arguments, env, out, errors))
        self._process.start()
        self.pid = self._process.pid
        self.terminate, self.kill = self._process.terminate, self._process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(MANAGE, timeout)
        return self.poll()


@atexit.register
def _kill_leftovers():
    """Or the run would wait for ever for a server that a failed test has left."""
    for process in multiprocessing.active_children():
        process.kill()


def _manage(arguments, env, out, errors):
    for descriptor, path in enumerate((out, errors), 1):
        with path.open("a") as file:
            os.dup2(file.fileno(), descriptor)
    # Uvicorn's workers reopen it by its number, and inherit only the standard three.
    os.dup2(sys.stdin.fileno(), 0)
    sys.stdin = os.fdopen(0)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = [str(MANAGE), *map(str, arguments)]
    runpy.run_path(str(MANAGE), run_name="__main__")
