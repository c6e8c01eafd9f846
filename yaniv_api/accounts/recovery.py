"""Getting back in without the password: by one's own recovery code, or a code from the admin."""

from collections.abc import Callable
from datetime import timedelta
from textwrap import wrap

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from yaniv_api.accounts import passwords
from yaniv_api.accounts.models import ResetCode, User
from yaniv_api.accounts.tokens import digest, issue_token, revoke
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.codes import new_code
from yaniv_api.core.db import locks
from yaniv_api.core.db.expiry import unexpired
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.text import fold

CODE_LENGTH = 20
RESET_LIFETIME = timedelta(days=3)


def give_recovery_code(user: User) -> str:
    """It ends the last one. The caller holds the user's lock."""
    code = new_code(CODE_LENGTH)
    user.change({"recovery_digest": digest(code)})
    return "-".join(wrap(code, 4))


def replace_recovery_code(user: User, password: str) -> str:
    passwords.confirm(user, password, "password")

    def store() -> str:
        # Whoever has just lost the account to its owner must not leave with a way back in.
        if not User.objects.filter(pk=user.pk, password=user.password).exists():
            raise passwords.wrong("password")
        return give_recovery_code(user)

    return write_as(user.pk, store, changes_user=True)


def create_reset_code(user: User) -> str:
    """For the admin to pass on. The user's password and recovery code work until it is used."""
    code = new_code(CODE_LENGTH)
    values = {"digest": digest(code), "expires_at": timezone.now() + RESET_LIFETIME}
    ResetCode.objects.update_or_create(user=user, defaults=values)
    return code


def recover(
    username: str, code: str, password: str, address: str, adopt_guest: Callable[[User], None]
) -> tuple[User, str, str]:
    """The account, a token and a new recovery code. A guest becomes an account of this username."""
    passwords.check_strength(password, "password")
    with passwords.counting_failures(username, address):
        found = _owner(_opened_by(username, code))
    hashed = make_password(password)

    def store() -> tuple[User, str, str]:
        locks.users(change=[found.pk])
        # Asked again under the lock: of two requests with one code, only the first gets in.
        user = _owner(_opened_by(username, code))
        user.change({"username": fold(username), "password": hashed})
        revoke(user.tokens.filter(name=""))
        adopt_guest(user)
        return user, issue_token(user)[1], give_recovery_code(user)

    try:
        return locks.run(store)
    except IntegrityError:
        raise passwords.username_taken(username) from None


def _opened_by(username: str, code: str) -> QuerySet[User]:
    reset = ResetCode.objects.filter(unexpired(RESET_LIFETIME, timezone.now()), digest=digest(code))
    theirs = Q(username=fold(username))
    by_admin = Q(pk__in=reset.values("user")) & (theirs | Q(username=None))
    return User.objects.filter(theirs & Q(recovery_digest=digest(code)) | by_admin, is_active=True)


def _owner(users: QuerySet[User]) -> User:
    if user := users.first():
        return user
    detail = _("The username or code is wrong, or the code has been used, replaced or has expired.")
    raise Problem(Code.INVALID_CREDENTIALS, detail)
