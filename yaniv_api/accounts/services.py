"""Becoming a user, proving it, and changing a password."""

from collections.abc import Callable

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError
from django.utils.translation import gettext as _

from yaniv_api.accounts import passwords
from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.recovery import give_recovery_code
from yaniv_api.accounts.tokens import issue_token, require_unrevoked, revoke
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.text import fold
from yaniv_api.core.types import Json


@locks.in_order()
def create_guest(name: str) -> tuple[User, str]:
    user = User.objects.create_guest(name)
    return user, issue_token(user)[1]


def register(
    guest: User | None, username: str, password: str, name: str = ""
) -> tuple[User, str, str]:
    """An account, a token and a recovery code. A guest becomes it, and keeps all that they have."""
    passwords.check_strength(password, "password")
    hashed = make_password(password)

    def store() -> tuple[User, str, str]:
        user = User.objects.get(pk=guest.pk) if guest else User.objects.create_guest(username)
        if not user.is_guest:
            raise Problem(Code.ALREADY_REGISTERED, _("You already have an account."))
        user.change({"username": fold(username), "password": hashed, "name": name or user.name})
        return user, issue_token(user)[1], give_recovery_code(user)

    try:
        return write_as(guest.pk, store, changes_user=True) if guest else locks.run(store)
    except IntegrityError:
        raise passwords.username_taken(username) from None


def change_user(user: User, changes: Json) -> User:
    """Only what was sent is stored, on a fresh row: the request's own may be an older copy."""

    def store() -> User:
        stored = User.objects.get(pk=user.pk)
        stored.change(changes)
        return stored

    return write_as(user.pk, store, changes_user=True)


def check_credentials(username: str, password: str, address: str) -> User:
    with passwords.counting_failures(username, address):
        user = authenticate(username=username, password=password)
        if not user:
            raise _wrong_credentials()
    return user


def sign_in(account: User, guest: User | None, merge: Callable[[User, User], None]) -> str:
    """A new token, once `check_credentials` has given the account."""

    def store() -> str:
        if guest:
            merge(guest, account)
        locks.users(keep=[account.pk])
        # It may have been deleted, or given another password, while this one was checked.
        if not User.objects.filter(pk=account.pk, password=account.password).exists():
            raise _wrong_credentials()
        return issue_token(account)[1]

    return locks.run(store)


def change_password(token: Token, current_password: str, new_password: str) -> None:
    """Other devices are signed out, and device links end. Programs' named tokens keep working."""
    user = token.user
    passwords.confirm(user, current_password, "current_password")
    passwords.check_strength(new_password, "new_password")
    user.set_password(new_password)

    def store() -> None:
        require_unrevoked(token)
        user.save(update_fields=["password"])
        revoke(user.tokens.filter(name="").exclude(pk=token.pk))

    write_as(user.pk, store, changes_user=True)


def _wrong_credentials() -> Problem:
    return Problem(Code.INVALID_CREDENTIALS, _("The username or password is wrong."))
