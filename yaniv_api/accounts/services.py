"""Becoming a user, proving it, and changing a password."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import authenticate, password_validation
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.tokens import issue_token, revoke
from yaniv_api.core import limits
from yaniv_api.core.error_codes import Code
from yaniv_api.core.problems import Problem
from yaniv_api.core.text import fold
from yaniv_api.core.types import Json


@transaction.atomic
def create_guest(name: str) -> tuple[User, str]:
    user = User.objects.create_guest(name)
    return user, issue_token(user)[1]


def register(guest: User | None, username: str, password: str, name: str = "") -> tuple[User, str]:
    """Make an account. A guest becomes it, so their matches and tokens stay theirs."""
    _check_strength(password, "password")
    user = guest or User(name=username)
    user.name, user.username = name or user.name, fold(username)
    user.set_password(password)
    try:
        with transaction.atomic():
            guests = User.objects.select_for_update().filter(username=None)
            if guest and not guests.filter(pk=guest.pk).exists():
                raise Problem(Code.ALREADY_REGISTERED, _("You already have an account."))
            user.save()
            return user, issue_token(user)[1]
    except IntegrityError:
        detail = _("The username %(username)s is taken.") % {"username": username}
        raise Problem.at(["username"], "username_taken", detail, Code.USERNAME_TAKEN) from None


@transaction.atomic
def change_user(user: User, changes: Json) -> User:
    """Only what was sent is stored, on a fresh row: the request's own may be an older copy."""
    stored = User.objects.select_for_update(no_key=True).filter(pk=user.pk).first()
    if not stored:
        raise Problem(Code.INVALID_TOKEN, _("This token is not valid. Sign in again."))
    for name, value in changes.items():
        setattr(stored, name, value)
    stored.save(update_fields=changes)
    return stored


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
            raise Problem(Code.INVALID_CREDENTIALS, _("The username or password is wrong."))
    return user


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
    with transaction.atomic():
        user.save(update_fields=["password"])
        revoke(user.tokens.filter(name="").exclude(pk=token.pk))


def _check_strength(password: str, field: str) -> None:
    try:
        password_validation.validate_password(password)
    except ValidationError as error:
        raise Problem.at([field], "weak_password", " ".join(error.messages)) from None
