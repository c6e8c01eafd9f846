"""The `yaniv` command. A worker process loads this too, so Django is imported only when needed."""

import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

HELP = """\
Usage: yaniv [--env-file FILE] COMMAND [OPTIONS]

  serve            Serve the API and the pages. Start here.
  site             Write a scorecard that needs no server, as static files.
  demo             Add sample matches, and print a link that opens them.
  backup           Copy the database to a file.
  restore          Fill an empty database from such a file.
  createsuperuser  Make an account for the admin.
  reset_password   Give an account a new password.
  arena            Play bots against each other.

`yaniv COMMAND --help` has a command's options. `yaniv help --commands` lists Django's own too."""


def main() -> None:
    from importlib.metadata import version

    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    _read_env_file()
    match sys.argv[1:]:
        case [] | ["--help" | "-h" | "help"]:
            print(HELP)
        case ["--version"]:  # Django would give its own.
            print(version("yaniv-api"))
        case _:
            try:
                import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "yaniv_api.settings"))
            except ImproperlyConfigured as error:
                sys.exit(str(error))
            execute_from_command_line()


def _read_env_file() -> None:
    """As systemd reads it. A shell would take the `&` in a URL for the end of the line."""
    parser = ArgumentParser("yaniv", add_help=False, allow_abbrev=False)
    parser.add_argument("--env-file")
    given, sys.argv[1:] = parser.parse_known_args()
    if given.env_file is None:
        return
    from dotenv import load_dotenv

    try:
        with Path(given.env_file).open(encoding="utf-8-sig") as file:
            load_dotenv(stream=file, override=True, interpolate=False)
    except OSError as error:
        sys.exit(f"Cannot read {given.env_file}: {error.strerror}.")
