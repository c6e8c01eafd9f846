"""Checking passwords, with every wrong guess counted."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import password_validation
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http import limits
from yaniv_api.core.text import fold


@contextmanager
def counting_failures(username: str, address: str) -> Iterator[None]:
    username = fold(username)
    with (
        limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.on_failure((username, address)),
        limits.PASSWORDS_BY_ADDRESS.on_failure(address),
        limits.PASSWORDS_BY_USERNAME.on_failure(username),
    ):
        yield


def confirm(user: User, password: str, field: str) -> None:
    """A token alone is not enough to change how an account is entered."""
    if user.is_guest:
        raise Problem(Code.NOT_REGISTERED, _("A guest has no password. Create an account first."))
    with limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.on_failure(user.pk):
        if not user.check_password(password):
            raise wrong(field)


def check_strength(password: str, field: str) -> None:
    try:
        password_validation.validate_password(password)
    except ValidationError as error:
        raise Problem.at([field], "weak_password", " ".join(error.messages)) from None


def wrong(field: str) -> Problem:
    return Problem.at([field], "wrong_password", _("That password is wrong."))


def username_taken(username: str) -> Problem:
    detail = _("The username %(username)s is taken.") % {"username": username}
    return Problem.at(["username"], "username_taken", detail, Code.USERNAME_TAKEN)
