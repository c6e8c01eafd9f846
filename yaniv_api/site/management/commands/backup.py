import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from yaniv_api.site import backups, database


class Command(BaseCommand):
    help = "Copy the whole database to a new file. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="or - for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        database.refuse_abandoned_file()
        source = f"Database: {database.describe()}."
        try:
            if file == "-":
                if sys.stdout.isatty():
                    raise CommandError("A backup is not text. Send it to a file, with > FILE.")
                backups.back_up_to_stream(sys.stdout.buffer)
                self.stderr.write(f"Backed up to standard output. {source}", str)
            elif Path(file).exists():
                raise CommandError(f"{file} already exists. Give the backup a new name.")
            else:
                backups.back_up(Path(file))
                self.stdout.write(f"Backed up to {file}. {source}")
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
