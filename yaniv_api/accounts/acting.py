"""Writing as a user, who may be deleted or merged into another at any moment until then."""

from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

from django.utils.translation import gettext as _

from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem

T = TypeVar("T")


def write_as(user_id: UUID, work: Callable[[], T], changes_user: bool = False) -> T:
    """`locks.run`, with the user kept until the end. One who has already gone gets 401."""

    def as_user() -> T:
        if not (locks.users(change=[user_id]) if changes_user else locks.users(keep=[user_id])):
            raise Problem(Code.INVALID_TOKEN, _("This token is not valid. Sign in again."))
        return work()

    return locks.run(as_user)
