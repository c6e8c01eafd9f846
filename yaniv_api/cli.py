"""The `yaniv` command, which runs every management command."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yaniv_api.settings")
    execute_from_command_line()
