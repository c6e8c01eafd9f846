"""Players coming, going and being renamed."""

from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.matches.audit import log, snapshots
from scoring.matches.loaded import LoadedMatch
from scoring.models import ChangeType, Seat
from scoring.people.names import fold_name
from scoring.people.seating import Placed, Wanted, name_taken, place, roster_of
from scoring.rules import MAX_PLAYERS, MIN_PLAYERS, Player
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def add(
    loaded: LoadedMatch,
    name: str | None = None,
    starting_total: int | None = None,
    id: UUID | None = None,
    person: UUID | None = None,
) -> None:
    loaded.require_unfinished()
    if len(loaded.seats) >= MAX_PLAYERS:
        detail = _("A scorecard seats at most %(most)s players.") % {"most": MAX_PLAYERS}
        raise Problem(Code.TABLE_FULL, detail)
    person, name = _place(loaded, Wanted(person, name), loaded.seats)
    if starting_total is None:
        starting_total = max(seat.total for seat in loaded.seats if not seat.out_reason)
    player = Player(name, starting_total, len(loaded.rounds), id=id)
    record = loaded.record.with_player_added(player)
    loaded.add_seat(Seat(person_id=person))
    loaded.rewrite(record)
    loaded.emit("player_joined", loaded.seats[-1].as_event())
    log.note(loaded, ChangeType.PLAYER_JOINED, after=snapshots.of_player(loaded.seats[-1]))


def change(loaded: LoadedMatch, number: int, changes: Json, identity: UUID | None = None) -> None:
    """`identity` is that of the imported player whom a new name stands for."""
    seat, changes = loaded.seat(number), dict(changes)
    before, old_identity = snapshots.of_player(seat), seat.identity and str(seat.identity)
    wanted = Wanted(changes.pop("person", None), changes.get("name"))
    # Another name is another player, unless `person` says otherwise.
    if wanted.person_id or (wanted.name and fold_name(wanted.name) != seat.folded_name):
        others = [other for other in loaded.seats if other is not seat]
        (seat.person_id, changes["name"]), seat.identity = _place(loaded, wanted, others), identity
        seat.former_user = None
    if changes.get("name", seat.name) != seat.name:
        seat.renamed_at = timezone.now()
    if "left" in changes:
        changes["left_after_round"] = _departure(loaded, seat) if changes.pop("left") else None
    was_here = seat.left_after_round is None
    loaded.rewrite(loaded.record.with_player_changed(number, **changes))
    left = was_here and seat.left_after_round is not None
    type = ChangeType.PLAYER_LEFT if left else ChangeType.PLAYER_CHANGED
    log.note(loaded, type, before, snapshots.of_player(seat), identity=old_identity)
    if left:
        loaded.emit("player_left", seat.as_event() | {"reason": "left", "seat_removed": False})
    elif changes:
        loaded.emit("player_changed", seat.as_event())


def remove(loaded: LoadedMatch, number: int) -> None:
    seat = loaded.seat(number)
    if loaded.rounds and (
        seat is not loaded.seats[-1] or any(each.has_points_for(number) for each in loaded.rounds)
    ):
        detail = _(
            "Once a round is scored, only the last seat can be removed, before it has a hand. "
            "Mark %(name)s as left."
        )
        raise Problem(Code.SEAT_IN_USE, detail % {"name": seat.name})
    record = loaded.record.without_player(number)
    if sum(other.joined_after_round == 0 for other in record.players) < MIN_PLAYERS:
        raise Problem(Code.NOT_ENOUGH_PLAYERS, _("A match needs at least two players."))
    loaded.remove_seat(seat)
    loaded.rewrite(record)
    loaded.emit("player_left", seat.as_event() | {"reason": "removed", "seat_removed": True})
    log.note(loaded, ChangeType.PLAYER_LEFT, before=snapshots.of_player(seat))


def _place(loaded: LoadedMatch, wanted: Wanted, others: list[Seat]) -> Placed:
    roster = roster_of(loaded.match)
    if wanted.name and not (roster and wanted.person_id):
        _require_unique(wanted.name, others)
    return place(roster, [wanted], others)[0]


def _require_unique(name: str, others: list[Seat]) -> None:
    if any(other.folded_name == fold_name(name) for other in others):
        raise Problem.at(["name"], "duplicate_name", name_taken(name))


def _departure(loaded: LoadedMatch, seat: Seat) -> int:
    if seat.left_after_round is not None:
        return seat.left_after_round
    loaded.require_unfinished()
    return len(loaded.rounds)
