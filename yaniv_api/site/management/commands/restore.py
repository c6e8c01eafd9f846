import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from scoring.models import Match
from yaniv_api.accounts.models import User
from yaniv_api.site import backups, database


class Command(BaseCommand):
    help = "Fill an empty database, SQLite or PostgreSQL, from a backup of either."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        if file == "-":
            backups.restore_from_stream(sys.stdin.buffer)
        elif Path(file).is_file():
            backups.restore(Path(file))
        else:
            raise CommandError(f"Cannot restore {file}: no such file.")
        self.stdout.write(
            f"Restored. Users: {User.objects.count()}. Matches: {Match.objects.count()}. "
            f"Database: {database.describe()}."
        )
