"""Undoing one change to a scorecard, if what it changed is still as it left it."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _

from scoring.matches.audit import snapshots
from scoring.matches.loaded import LoadedMatch
from scoring.matches.records import read_round
from scoring.models import Change, ChangeType
from scoring.rules import Round
from scoring.scorecards import lifecycle, players, rounds
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

# None when it cannot be done.
Undoing = Callable[[], None] | None


def put_back(loaded: LoadedMatch, change_id: UUID) -> None:
    change = loaded.match.changes.filter(pk=change_id).first()
    if not change:
        raise Problem.not_found()
    if not (undo := undoing_of(loaded, change)):
        detail = _("This cannot be put back: it has changed since, or its old value is not known.")
        raise Problem(Code.CANNOT_PUT_BACK, detail)
    undo()


def undoing_of(loaded: LoadedMatch, change: Change) -> Undoing:
    find = WAYS.get(change.type)
    return find(loaded, change) if find and _same_seats(loaded, change) else None


def _same_seats(loaded: LoadedMatch, change: Change) -> bool:
    """Hands are by seat, so nobody may have been removed. Later joiners do no harm."""
    then = [player["id"] for player in (change.about or {}).get("players", ())]
    return bool(then) and then == [str(seat.uuid) for seat in loaded.seats[: len(then)]]


def _correct_again(loaded: LoadedMatch, change: Change) -> Undoing:
    if not change.before or not (number := _as_left(loaded, change)):
        return None
    return partial(rounds.correct, loaded, _round(loaded, change.before), number)


def _delete_again(loaded: LoadedMatch, change: Change) -> Undoing:
    number = _as_left(loaded, change)
    return partial(rounds.delete, loaded, number) if number else None


def _insert_again(loaded: LoadedMatch, change: Change) -> Undoing:
    if not change.before or "follows" not in change.way_back:
        return None
    played, follows = _round(loaded, change.before), change.way_back["follows"]
    previous = rounds.number_of(loaded, UUID(follows)) if follows else 0
    if previous is None or rounds.number_of(loaded, played.id):
        return None
    return partial(rounds.insert, loaded, played, previous + 1)


def _change_player_again(loaded: LoadedMatch, change: Change) -> Undoing:
    if not change.before or not change.after:
        return None
    seat = loaded.seats[change.after["seat"]]
    old, new = snapshots.differences(change.before, change.after)
    if not _holds(snapshots.of_player(seat), new):
        return None
    if old.keys() & {"name", "person"}:
        person = change.before["person"]
        old |= {"name": change.before["name"], "person": person and UUID(person)}
    identity = change.way_back["identity"]
    return partial(players.change, loaded, seat.number, old, identity and UUID(identity))


def _change_details_again(loaded: LoadedMatch, change: Change) -> Undoing:
    if not change.before or not _holds(snapshots.of_details(loaded), change.after or {}):
        return None
    old = dict(change.before)
    if "played_at" in old:
        old["played_at"] = parse_datetime(old["played_at"])
    return partial(lifecycle.change, loaded, old)


def _as_left(loaded: LoadedMatch, change: Change) -> int | None:
    """The number of the round that it left, if that is still the same."""
    if not change.after or not change.after["id"]:
        return None
    left = _round(loaded, change.after)
    number = rounds.number_of(loaded, left.id)
    return number if number and _round(loaded, snapshots.of_round(loaded, number)) == left else None


def _round(loaded: LoadedMatch, stored: Json) -> Round:
    """With nothing for those who have joined since."""
    hands, adjustments = (
        [*stored[name], *[None] * (len(loaded.seats) - len(stored[name]))]
        for name in ("hand_totals", "adjustments")
    )
    adjusted = adjustments if any(each is not None for each in adjustments) else ()
    return read_round(
        stored["caller"], hands, stored["sat_out"], adjusted, stored["note"], UUID(stored["id"])
    )


def _holds(now: Json, part: Json) -> bool:
    return all(
        _holds(now[name], value) if name == "rules" else now[name] == value
        for name, value in part.items()
    )


WAYS: dict[str, Callable[[LoadedMatch, Change], Undoing]] = {
    ChangeType.ROUND_CORRECTED: _correct_again,
    ChangeType.ROUND_SCORED: _delete_again,
    ChangeType.ROUND_INSERTED: _delete_again,
    ChangeType.ROUND_DELETED: _insert_again,
    ChangeType.PLAYER_CHANGED: _change_player_again,
    ChangeType.PLAYER_LEFT: _change_player_again,
    ChangeType.MATCH_CHANGED: _change_details_again,
}
