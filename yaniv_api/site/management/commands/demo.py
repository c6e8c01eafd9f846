from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from rich.console import Console
from rich.progress import track

from yaniv_api.accounts.models import Token
from yaniv_api.accounts.tokens import LINK_LIFETIME, create_link
from yaniv_api.site import daily_backups, database, samples


class Command(BaseCommand):
    help = "Have bots play a group's two seasons, and print a link that opens them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port", type=int, default=settings.PORT, help="the server's, for the link"
        )

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        daily_backups.back_up_and_migrate()
        with database.reachable():
            token = samples.existing_token() or self._play()
            if not token.user.group_memberships.exists():
                samples.add_group(token.user)
            code, _expires_at = create_link(token)
        origin = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
        minutes = LINK_LIFETIME.seconds // 60
        self.stdout.write(
            f"With `yaniv serve` running, this opens {samples.OWN_NAME}'s sample matches:\n"
            f"{origin}/link?next=/history#{code}\n"
            f"It works once, within {minutes} minutes. Run `yaniv demo` again for another."
        )

    def _play(self) -> Token:
        guest, console = samples.new_guest(), Console(stderr=True)
        for step in track(
            samples.steps(guest),
            "Bots are playing",
            console=console,
            transient=True,
            disable=not console.is_terminal,
        ):
            step()
        return samples.mark_complete(guest)
