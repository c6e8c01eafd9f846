"""Putting a sheet's match in the place of an earlier copy of it, whose links and claims stay."""

from dataclasses import replace
from datetime import datetime
from uuid import UUID

from scoring import quotas
from scoring.matches import access
from scoring.matches.audit import log, snapshots
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import changing
from scoring.models import ChangeType, Match, Seat
from scoring.people import headings
from scoring.people.names import fold_name
from scoring.people.seating import Wanted, place, roster_of
from scoring.rules import Record
from scoring.transfer.sheets.earlier import Earlier
from yaniv_api.accounts.models import User


def may_replace(user: User, match_id: UUID) -> bool:
    match = Match.objects.filter(pk=match_id).first()
    return bool(match and access.may(LoadedMatch(match), user.pk, access.Right.EDIT))


def replace_match(
    user: User, earlier: Earlier, record: Record, title: str, played_at: datetime | None
) -> bool:
    """Not if it has gone meanwhile, or is no longer theirs to change."""
    with changing(earlier.stored.id, by=user) as loaded:
        if not loaded or not access.may(loaded, user.pk, access.Right.EDIT):
            return False
        match, before = loaded.match, snapshots.of_outcome(loaded)
        quotas.require_room_for_an_edit(match, open_to_viewers=False)
        match.title, match.played_at = title or match.title, played_at or match.played_at
        match.members.update(played_at=match.played_at)
        with log.editing(loaded):
            loaded.rewrite(_seated(loaded, earlier, record))
        match.corrected_rounds = []
        loaded.emit("match_changed", {"changed": ["played_at", "players", "rounds", "title"]})
        log.note(loaded, ChangeType.MATCH_REPLACED, before, snapshots.of_outcome(loaded))
        return True


def _seated(loaded: LoadedMatch, earlier: Earlier, record: Record) -> Record:
    """Those who stay keep their seats, and newcomers follow."""
    ids = [None if its is None else earlier.stored.seats[its].id for its in earlier.likeness.seats]
    for seat in [each for each in loaded.seats if each.uuid not in ids]:
        loaded.remove_seat(seat)
    order = [ids.index(seat.uuid) for seat in loaded.seats]
    for newcomer in [number for number in range(len(ids)) if number not in order]:
        order.append(newcomer)
        loaded.add_seat(Seat())
    players = tuple(record.players[number] for number in order)
    _find_people(loaded, [player.name for player in players])
    rounds = (replace(it, adjustments=tuple(map(it.adjustment, order))) for it in record.rounds)
    return replace(record, players=players, rounds=tuple(rounds))


def _find_people(loaded: LoadedMatch, names: list[str]) -> None:
    """For each seat that is new, or has a new name."""
    if not (roster := roster_of(loaded.match)):
        return
    tied, pairs = headings.tied_people(roster, {}), zip(loaded.seats, names, strict=True)
    changed = {n: it for n, (seat, it) in enumerate(pairs) if seat.folded_name != fold_name(it)}
    people = (tied.get(fold_name(name)) for name in changed.values())
    wanted = [
        Wanted(it.id if it else None, name)
        for it, name in zip(people, changed.values(), strict=True)
    ]
    staying = [seat for seat in loaded.seats if seat.number not in changed]
    for number, placed in zip(changed, place(roster, wanted, staying), strict=True):
        loaded.seats[number].person_id = placed.person_id
