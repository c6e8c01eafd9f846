"""The wrapper of every write that a user asks for. They may be deleted or merged until then."""

from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

from yaniv_api.accounts.tokens import invalid_token
from yaniv_api.core.db import locks

T = TypeVar("T")


def write_as(user_id: UUID, work: Callable[[], T], changes_user: bool = False) -> T:
    """`locks.run`, with the user kept until the end. One who has already gone gets 401."""

    def as_user() -> T:
        if not (locks.users(change=[user_id]) if changes_user else locks.users(keep=[user_id])):
            raise invalid_token()
        return work()

    return locks.run(as_user)
