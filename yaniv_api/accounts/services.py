"""Becoming a user, proving it, and changing a password."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.hashers import make_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils.translation import gettext as _

from yaniv_api.accounts.models import DeviceLink, Token, User
from yaniv_api.accounts.tokens import issue_token, revoke
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http import limits
from yaniv_api.core.text import fold
from yaniv_api.core.types import Json


@locks.in_order()
def create_guest(name: str) -> tuple[User, str]:
    user = User.objects.create_guest(name)
    return user, issue_token(user)[1]


def register(guest: User | None, username: str, password: str, name: str = "") -> tuple[User, str]:
    """Make an account. A guest becomes it, so their matches and tokens stay theirs."""
    _check_strength(password, "password")
    hashed = make_password(password)

    def store() -> tuple[User, str]:
        user = User.objects.get(pk=guest.pk) if guest else User(name=username)
        if not user.is_guest:
            raise Problem(Code.ALREADY_REGISTERED, _("You already have an account."))
        user.username, user.password = fold(username), hashed
        DeviceLink.objects.filter(token__user=user.pk).delete()
        user.save()
        user.change({"name": name or user.name})
        return user, issue_token(user)[1]

    try:
        return write_as(guest.pk, store, changes_user=True) if guest else locks.run(store)
    except IntegrityError:
        detail = _("The username %(username)s is taken.") % {"username": username}
        raise Problem.at(["username"], "username_taken", detail, Code.USERNAME_TAKEN) from None


def change_user(user: User, changes: Json) -> User:
    """Only what was sent is stored, on a fresh row: the request's own may be an older copy."""

    def store() -> User:
        stored = User.objects.get(pk=user.pk)
        stored.change(changes)
        return stored

    return write_as(user.pk, store, changes_user=True)


@contextmanager
def counting_wrong_passwords(username: str, address: str) -> Iterator[None]:
    username = fold(username)
    with (
        limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.on_failure((username, address)),
        limits.PASSWORDS_BY_ADDRESS.on_failure(address),
        limits.PASSWORDS_BY_USERNAME.on_failure(username),
    ):
        yield


def check_credentials(username: str, password: str, address: str) -> User:
    with counting_wrong_passwords(username, address):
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
    if user.is_guest:
        raise Problem(Code.NOT_REGISTERED, _("A guest has no password. Create an account first."))
    with limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.on_failure(user.pk):
        if not user.check_password(current_password):
            raise Problem.at(["current_password"], "wrong_password", _("That password is wrong."))
    _check_strength(new_password, "new_password")
    user.set_password(new_password)

    def store() -> None:
        user.save(update_fields=["password"])
        revoke(user.tokens.filter(name="").exclude(pk=token.pk))

    write_as(user.pk, store, changes_user=True)


def _wrong_credentials() -> Problem:
    return Problem(Code.INVALID_CREDENTIALS, _("The username or password is wrong."))


def _check_strength(password: str, field: str) -> None:
    try:
        password_validation.validate_password(password)
    except ValidationError as error:
        raise Problem.at([field], "weak_password", " ".join(error.messages)) from None
