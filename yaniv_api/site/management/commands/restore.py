from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from scoring.models import Match
from yaniv_api.accounts.models import User
from yaniv_api.site.backups import restore


class Command(BaseCommand):
    help = "Fill an empty database, SQLite or PostgreSQL, from a backup of either."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(f"Cannot restore {file}: no such file.")
        restore(file)
        self.stdout.write(
            f"Restored. Users: {User.objects.count()}. Matches: {Match.objects.count()}."
        )
