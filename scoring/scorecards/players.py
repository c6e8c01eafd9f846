"""Players coming, going and being renamed."""

from django.utils.translation import gettext as _

from scoring.models import Seat
from scoring.rules import MAX_PLAYERS, MIN_PLAYERS, Player
from scoring.table import Table
from yaniv_api.core.error_codes import Code
from yaniv_api.core.problems import Problem
from yaniv_api.core.text import fold
from yaniv_api.core.types import Json


def add(table: Table, name: str, starting_total: int | None = None) -> None:
    table.require_unfinished()
    if len(table.seats) >= MAX_PLAYERS:
        detail = _("A scorecard seats at most %(most)s players.") % {"most": MAX_PLAYERS}
        raise Problem(Code.TABLE_FULL, detail)
    _require_unique(name, table.seats)
    if starting_total is None:
        starting_total = max(seat.total for seat in table.seats if not seat.out_reason)
    table.rewrite(table.record.with_player_added(Player(name, starting_total, len(table.rounds))))
    table.emit("player_joined", table.seats[-1].as_event())


def change(table: Table, number: int, changes: Json) -> None:
    seat, changes = table.seat(number), dict(changes)
    if "name" in changes:
        _require_unique(changes["name"], [other for other in table.seats if other is not seat])
    if "left" in changes:
        changes["left_after_round"] = _departure(table, seat) if changes.pop("left") else None
    was_here = seat.left_after_round is None
    table.rewrite(table.record.with_player_changed(number, **changes))
    if was_here and seat.left_after_round is not None:
        table.emit("player_left", seat.as_event() | {"reason": "left", "seat_removed": False})
    elif changes:
        table.emit("player_changed", seat.as_event())


def remove(table: Table, number: int) -> None:
    seat = table.seat(number)
    if seat is not table.seats[-1] or any(each.hand(number) is not None for each in table.rounds):
        detail = _(
            "Only the last seat can be removed, before it has a hand. Mark %(name)s as left."
        )
        raise Problem(Code.SEAT_IN_USE, detail % {"name": seat.name})
    if sum(other.joined_after_round == 0 for other in table.seats[:-1]) < MIN_PLAYERS:
        raise Problem(Code.NOT_ENOUGH_PLAYERS, _("A match needs at least two players."))
    table.rewrite(table.record.without_last_player())
    table.emit("player_left", seat.as_event() | {"reason": "removed", "seat_removed": True})


def name_taken(name: str) -> str:
    return _("There is already a player called %(name)s.") % {"name": name}


def _require_unique(name: str, others: list[Seat]) -> None:
    if any(other.folded_name == fold(name) for other in others):
        raise Problem.at(["name"], "duplicate_name", name_taken(name))


def _departure(table: Table, seat: Seat) -> int:
    if seat.left_after_round is not None:
        return seat.left_after_round
    table.require_unfinished()
    return len(table.rounds)
