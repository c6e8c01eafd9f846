"""The `yaniv` command, which runs every management command."""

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
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yaniv_api.settings"))
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line()
