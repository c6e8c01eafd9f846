"""The `yaniv` command, which runs every management command."""

import atexit
import gc
import os
import sys
from importlib import import_module
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    if sys.argv[1:] == ["--version"]:  # Django would give its own.
        print(version("yaniv-api"))
        return
    # Loading Django makes many objects and little garbage. Looking for it is a quarter of a start.
    gc.set_threshold(100_000)
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yaniv_api.settings"))
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    atexit.register(gc.freeze)  # Nor is it worth a look on the way out.
    execute_from_command_line()
