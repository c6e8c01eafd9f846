from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from yaniv_api.accounts.models import User
from yaniv_api.accounts.tokens import revoke
from yaniv_api.core.codes import new_code
from yaniv_api.core.db import locks
from yaniv_api.site import database


class Command(BaseCommand):
    help = "Give an account a new random password, print it, and end its other ways in."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--keep-tokens", action="store_true", help="leave its tokens and recovery code working"
        )

    def handle(self, *args: Any, username: str, keep_tokens: bool, **options: Any) -> None:
        password = "-".join(new_code(4) for _group in range(4)).lower()
        with database.reachable(), locks.in_order():
            try:
                user = User.objects.get_by_natural_key(username)
            except User.DoesNotExist:
                raise CommandError(f"No account has the username {username!r}.") from None
            locks.users(change=[user.pk])
            user.set_password(password)
            user.save(update_fields=["password"])
            if not keep_tokens:
                revoke(user.tokens.all())
                user.change({"recovery_digest": ""})
        self.stdout.write(password)
