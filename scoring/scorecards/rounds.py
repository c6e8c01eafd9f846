"""Entering and correcting a scorecard's rounds."""

from dataclasses import replace
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import quotas
from scoring.matches.audit import log, snapshots
from scoring.matches.loaded import LoadedMatch
from scoring.matches.records import read_round
from scoring.matches.view import present_round
from scoring.models import ChangeType
from scoring.rules import Record, Round
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

# An insert or a plain add can be the return of a round that was deleted.
ROUND_EVENTS = ("round_scored", "round_inserted", "round_corrected")
# Counting all of a user's rounds is slow, so an ordinary evening never does.
COUNT_EVERY = 100


def add(loaded: LoadedMatch, played: Round, number: int | None = None) -> None:
    following = len(loaded.rounds) + 1
    if number is not None and number < following:
        detail = _("Round %(round)s has already been scored.") % {"round": number}
        raise Problem(Code.ROUND_ALREADY_SCORED, detail, version=loaded.match.version)
    loaded.require_unfinished()
    _require_no_gap(loaded, number or following)
    _store(loaded, loaded.record.with_round_added(played), following, "round_scored")
    if loaded.match.edited:  # Once it has been reopened, no round is a plain one.
        log.note(loaded, ChangeType.ROUND_SCORED, after=snapshots.of_round(loaded, following))


def insert(loaded: LoadedMatch, played: Round, number: int) -> None:
    _require_no_gap(loaded, number)
    _store(loaded, loaded.record.with_round_inserted(number, played), number, "round_inserted")
    _note_correction(loaded, ChangeType.ROUND_INSERTED, None, number)


def insert_before(loaded: LoadedMatch, played: Round, following_id: UUID) -> None:
    if not (number := number_of(loaded, following_id)):
        raise Problem.at(["before"], "no_such_round", _no_such_id())
    insert(loaded, played, number)


def amend(loaded: LoadedMatch, fields: Json, number: int) -> None:
    """A program that knows nothing of adjustments or notes must not wipe them."""
    _require_round(loaded, number)
    old = loaded.rounds[number - 1]
    kept: Json = {"adjustments": old.adjustments, "note": old.note}
    correct(loaded, read_round(**kept | fields), number)


def correct(loaded: LoadedMatch, played: Round, number: int) -> None:
    _require_round(loaded, number)
    played = replace(played, id=loaded.rounds[number - 1].id)
    before = snapshots.of_round(loaded, number)
    _store(loaded, loaded.record.with_round_corrected(number, played), number, "round_corrected")
    _note_correction(loaded, ChangeType.ROUND_CORRECTED, before, number)


def delete(loaded: LoadedMatch, number: int) -> None:
    _require_round(loaded, number)
    deleted = present_round(loaded.sheet, number)
    follows = str(loaded.rounds[number - 2].id) if number > 1 else None
    log.note(loaded, ChangeType.ROUND_DELETED, snapshots.of_round(loaded, number), follows=follows)
    loaded.rewrite(loaded.record.without_round(number))
    loaded.match.corrected_rounds = [
        id for id in loaded.match.corrected_rounds if id != deleted["id"]
    ]
    loaded.emit("round_deleted", deleted)


def number_of(loaded: LoadedMatch, round_id: UUID | None) -> int | None:
    return next((n for n, each in enumerate(loaded.rounds, start=1) if each.id == round_id), None)


def find_unchanged(loaded: LoadedMatch, which: UUID | int, version: int | None) -> int:
    """The number of a round that nobody has changed since `version`. Any change moves numbers."""
    if isinstance(which, int):
        loaded.require_version(version)
        return which
    if not (number := number_of(loaded, which)):
        raise Problem(Code.NOT_FOUND, _no_such_id())
    match = loaded.match
    if version is not None and version < match.version:
        since = match.events.filter(seq__gt=version, type__in=ROUND_EVENTS)
        if since.filter(public__id=str(which)).exists():
            detail = _("Someone else has changed round %(round)s. Look at it again first.")
            raise Problem(Code.ROUND_CHANGED, detail % {"round": number}, version=match.version)
    return number


def _no_such_id() -> str:
    return _("This scorecard has no round with that id. It may have been deleted.")


def _store(loaded: LoadedMatch, record: Record, number: int, event_type: str) -> None:
    if len(record.rounds) > len(loaded.rounds) and len(record.rounds) % COUNT_EVERY == 0:
        quotas.require_room(loaded.owner_id, loaded.match.group_id, 0, 1)
    sheet = loaded.rewrite(record, new_rounds=[number])
    loaded.emit(event_type, present_round(sheet, number))


def _note_correction(
    loaded: LoadedMatch, type: ChangeType, before: Json | None, number: int
) -> None:
    match, after = loaded.match, snapshots.of_round(loaded, number)
    if before != after and after["id"] not in match.corrected_rounds:
        match.corrected_rounds = [*match.corrected_rounds, after["id"]]
    log.note(loaded, type, before, after)


def _require_round(loaded: LoadedMatch, number: int) -> None:
    if not 1 <= number <= len(loaded.rounds):
        raise Problem(Code.NOT_FOUND, _("There is no round %(round)s.") % {"round": number})


def _require_no_gap(loaded: LoadedMatch, number: int) -> None:
    following = len(loaded.rounds) + 1
    if number > following:
        detail = _("The next round is number %(round)s.") % {"round": following}
        raise Problem.at(["number"], "round_out_of_order", detail)
