from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from yaniv_api.site.web import standalone


class Command(BaseCommand):
    help = "Write the scorecard as static files, for any web host. Run it again to upgrade them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("directory", type=Path)

    def handle(self, *args: Any, directory: Path, **options: Any) -> None:
        try:
            if not standalone.is_free(directory):
                raise CommandError(f"{directory} holds another site. Name a new folder inside it.")
            standalone.write_site(directory)
        except OSError as error:
            raise CommandError(f"Cannot write to {directory}: {error.strerror}.") from None
        self.stdout.write(f"Wrote the scorecard to {directory}. Put that folder on an https host.")
