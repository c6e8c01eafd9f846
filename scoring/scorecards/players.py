"""Players coming, going and being renamed."""

from uuid import UUID

from django.utils.translation import gettext as _

from scoring.changes import log, snapshots
from scoring.changes.models import ChangeType
from scoring.groups.seating import Placed, Wanted, place, roster_of
from scoring.models import Seat
from scoring.names import fold_name
from scoring.rules import MAX_PLAYERS, MIN_PLAYERS, Player
from scoring.table import Table
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def add(
    table: Table,
    name: str | None = None,
    starting_total: int | None = None,
    id: UUID | None = None,
    person: UUID | None = None,
) -> None:
    table.require_unfinished()
    if len(table.seats) >= MAX_PLAYERS:
        detail = _("A scorecard seats at most %(most)s players.") % {"most": MAX_PLAYERS}
        raise Problem(Code.TABLE_FULL, detail)
    person, name = _place(table, Wanted(person, name), table.seats)
    if starting_total is None:
        starting_total = max(seat.total for seat in table.seats if not seat.out_reason)
    player = Player(name, starting_total, len(table.rounds), id=id)
    record = table.record.with_player_added(player)
    table.add_seat(Seat(person_id=person))
    table.rewrite(record)
    table.emit("player_joined", table.seats[-1].as_event())
    log.note(table, ChangeType.PLAYER_JOINED, after=snapshots.of_player(table.seats[-1]))


def change(table: Table, number: int, changes: Json, identity: UUID | None = None) -> None:
    """`identity` is that of the imported player whom a new name stands for."""
    seat, changes = table.seat(number), dict(changes)
    before, old_identity = snapshots.of_player(seat), seat.identity and str(seat.identity)
    wanted = Wanted(changes.pop("person", None), changes.get("name"))
    # Another name is another player, unless `person` says otherwise.
    if wanted.person_id or (wanted.name and fold_name(wanted.name) != seat.folded_name):
        others = [other for other in table.seats if other is not seat]
        (seat.person_id, changes["name"]), seat.identity = _place(table, wanted, others), identity
    if "left" in changes:
        changes["left_after_round"] = _departure(table, seat) if changes.pop("left") else None
    was_here = seat.left_after_round is None
    table.rewrite(table.record.with_player_changed(number, **changes))
    left = was_here and seat.left_after_round is not None
    type = ChangeType.PLAYER_LEFT if left else ChangeType.PLAYER_CHANGED
    log.note(table, type, before, snapshots.of_player(seat), identity=old_identity)
    if left:
        table.emit("player_left", seat.as_event() | {"reason": "left", "seat_removed": False})
    elif changes:
        table.emit("player_changed", seat.as_event())


def remove(table: Table, number: int) -> None:
    seat = table.seat(number)
    if table.rounds and (
        seat is not table.seats[-1] or any(each.has_points_for(number) for each in table.rounds)
    ):
        detail = _(
            "Once a round is scored, only the last seat can be removed, before it has a hand. "
            "Mark %(name)s as left."
        )
        raise Problem(Code.SEAT_IN_USE, detail % {"name": seat.name})
    record = table.record.without_player(number)
    if sum(other.joined_after_round == 0 for other in record.players) < MIN_PLAYERS:
        raise Problem(Code.NOT_ENOUGH_PLAYERS, _("A match needs at least two players."))
    table.remove_seat(seat)
    table.rewrite(record)
    table.emit("player_left", seat.as_event() | {"reason": "removed", "seat_removed": True})
    log.note(table, ChangeType.PLAYER_LEFT, before=snapshots.of_player(seat))


def name_taken(name: str) -> str:
    return _("There is already a player called %(name)s.") % {"name": name}


def _place(table: Table, wanted: Wanted, others: list[Seat]) -> Placed:
    roster = roster_of(table.match)
    if wanted.name and not (roster and wanted.person_id):
        _require_unique(wanted.name, others)
    return place(roster, [wanted], others)[0]


def _require_unique(name: str, others: list[Seat]) -> None:
    if any(other.folded_name == fold_name(name) for other in others):
        raise Problem.at(["name"], "duplicate_name", name_taken(name))


def _departure(table: Table, seat: Seat) -> int:
    if seat.left_after_round is not None:
        return seat.left_after_round
    table.require_unfinished()
    return len(table.rounds)
