"""Turning a link on and off. Each is done under its subject's lock, and is safe to repeat."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.groups import access
from scoring.models import Role
from scoring.writing import changing
from yaniv_api.core import locks
from yaniv_api.core.error_codes import Code
from yaniv_api.core.problems import Problem

ONLOOKERS = (Role.VIEWER, Role.SPECTATOR)


@contextmanager
def changing_match_link(user_id: UUID, match_id: UUID) -> Iterator[None]:
    with changing(match_id) as table:
        role = table.role_of(user_id) if table else None
        if not table or not role:
            raise Problem.not_found()
        if role in ONLOOKERS and not table.seat_of(user_id):
            detail = _("Only those who play or score this match can change its public link.")
            raise Problem(Code.FORBIDDEN, detail)
        yield


@contextmanager
def changing_group_link(user_id: UUID, group_id: UUID) -> Iterator[None]:
    with locks.in_order():
        access.enter(user_id, group_id)
        yield
