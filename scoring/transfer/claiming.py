"""Claiming seats in matches that an earlier import left unclaimed."""

from collections.abc import Mapping
from functools import partial
from uuid import UUID

from django.db.models import QuerySet

from scoring.matches import access
from scoring.matches.locking import changing
from scoring.models import Kind, Match, Seat
from scoring.scorecards import sharing
from yaniv_api.accounts.models import User
from yaniv_api.accounts.writing import write_as


def claim_seats(user: User, held: QuerySet[Match], own: Mapping[UUID, Seat]) -> int:
    """`own` has the user's seat in each match of a file, by its origin. It answers how many."""
    if not own:
        return 0
    copies = held.exclude(origin_id=None).exclude(seats__user=user).values_list("id", "origin_id")
    return sum(
        write_as(user.pk, partial(_claim, user, match_id, own[origin]))
        for match_id, origin in list(copies)
        if origin and origin in own
    )


def _claim(user: User, match_id: UUID, own: Seat) -> bool:
    with changing(match_id, by=user) as loaded:
        if not loaded or not access.may(loaded, user.pk, access.Right.SEE):
            return False
        # They may have been renamed between the two files.
        same = [it for it in loaded.seats if own.identity and it.identity == own.identity]
        same = same or [it for it in loaded.seats if it.folded_name == own.folded_name]
        free = [it for it in same if not it.user_id]
        if not free or loaded.seat_of(user.pk):
            return False
        if loaded.match.kind == Kind.SCORECARD:
            sharing.take_seat(loaded, user, free[0].number)
        elif loaded.own_role_of(user.pk):
            sharing.claim(loaded, user.pk, free[0].number)
        return bool(loaded.seat_of(user.pk))
