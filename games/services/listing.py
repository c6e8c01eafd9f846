"""Which games are a user's."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Game
from scoring.models import Kind, Member, Seat


def games_of(
    user_id: UUID, status: str | None = None, my_turn: bool | None = None, external_id: str = ""
) -> QuerySet[Member]:
    """A rematch that they never came to is theirs only while they still could."""
    rows = Member.objects.filter(
        Q(in_history=True) | Q(match__finished_at=None), user=user_id, match__game__isnull=False
    )
    if status:
        rows = rows.filter(match__status=status)
    if external_id:
        rows = rows.filter(match__labelled_by=user_id, match__external_id=external_id)
    if my_turn is not None:
        own = Seat.objects.filter(user=user_id, match=OuterRef("match"))
        on_turn = Exists(own.filter(number=OuterRef("match__game__turn_seat")))
        rows = rows.filter(on_turn if my_turn else ~on_turn)
    return rows


def count_open_games(user_id: UUID) -> int:
    """Those that they play in or organise, and those that they have left to the bots."""
    people_in = Seat.objects.filter(
        match=OuterRef("match"), user__isnull=False, absent=False, out_reason=""
    )
    played = Seat.objects.filter(
        Q(out_reason="") | ~Q(Exists(people_in)),
        user=user_id,
        absent=False,
        match__kind=Kind.GAME,
        match__origin_id=None,
        match__finished_at=None,
    )
    organised = Game.objects.filter(organiser=user_id, match__finished_at=None)
    return played.order_by().values("match").union(organised.values("match"), all=True).count()
