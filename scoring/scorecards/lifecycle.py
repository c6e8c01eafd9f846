"""A scorecard as a whole: making, changing, playing again and deleting."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from scoring import quotas
from scoring.matches import access, membership
from scoring.matches.audit import log, snapshots
from scoring.matches.loaded import LoadedMatch
from scoring.models import ChangeType, Kind, Match, Role, Seat, Status
from scoring.people.naming import present_names
from scoring.rules import MIN_PLAYERS, Player, Record
from scoring.rules.checks import check_seating
from scoring.scorecards.sharing import claim, pass_on, remove_member
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json


def create(
    owner: User,
    record: Record,
    people: Sequence[UUID | None] = (),
    external_id: str | None = None,
    **details: Any,
) -> LoadedMatch:
    """`people` are the seats' persons, if `details` name a group."""
    match = Match(kind=Kind.SCORECARD, **details)
    match.label(owner.pk, external_id)
    quotas.require_room(owner.pk, match.group_id, 1, len(record.rounds))
    loaded = LoadedMatch.create(match, record.rules)
    for person_id in people:
        loaded.add_seat(Seat(person_id=person_id))
    loaded.rewrite(record, new_rounds=range(1, len(record.rounds) + 1))
    membership.add_member(loaded, owner, Role.OWNER)
    return loaded


def change(loaded: LoadedMatch, changes: Json) -> None:
    match, record, before = loaded.match, loaded.record, snapshots.of_details(loaded)
    for field in changes.keys() & {"title", "note", "played_at", "stake"}:
        setattr(match, field, changes[field])
    if "played_at" in changes:
        match.members.update(played_at=match.played_at)
    if "seating" in changes:
        check_seating(changes["seating"], len(record.players))
        record = replace(record, seating=tuple(changes["seating"]))
    rules = record.rules.changed(changes.get("rules", {}))
    loaded.rewrite(replace(record, rules=rules, stopped=changes.get("stopped", record.stopped)))
    if changes:
        loaded.emit("match_changed", {"changed": sorted(changes)})
    old, new = snapshots.differences(before, snapshots.of_details(loaded))
    log.note(loaded, ChangeType.MATCH_CHANGED, old, new)


def rematch(loaded: LoadedMatch, user: User, **details: Any) -> LoadedMatch:
    if existing := membership.existing_rematch(loaded, user.pk):
        return existing
    group_id, members = access.plan_rematch(loaded, user.pk)
    quotas.require_room(loaded.owner_id or user.pk, group_id, 1, 0)
    details |= {"title": loaded.match.title, "stake": loaded.match.stake}
    match = Match(kind=Kind.SCORECARD, group_id=group_id, **details)
    again, seats = LoadedMatch.create(match, loaded.rules), _playing_again(loaded)
    for each in seats:
        known_as = {"identity": each.identity, "former_user": each.former_user}
        again.add_seat(Seat(person_id=group_id and each.person_id, **known_as))
    numbers = [seat.number for seat in seats]
    seating = tuple(numbers.index(each) for each in loaded.record.seating if each in numbers)
    players = tuple(map(Player, present_names(seats, loaded.match)))
    again.rewrite(Record(loaded.rules, players, seating=seating))
    for member in members:
        membership.grant(again, member.user, Role(member.role))
        if (seat := loaded.seat_of(member.user_id)) and seat in seats:
            claim(again, member.user_id, seats.index(seat))
    if not loaded.owner and access.may_own(again, user.pk):
        membership.grant(again, user, Role.OWNER)
    membership.link_rematch(loaded, again)
    return again


def _playing_again(loaded: LoadedMatch) -> list[Seat]:
    """Not a name that was entered by mistake, and so left without ever taking part."""
    real = [seat for seat in loaded.seats if seat.took_part or seat.left_after_round is None]
    return real if len(real) >= MIN_PLAYERS else loaded.seats


def delete(loaded: LoadedMatch, owner_id: UUID) -> None:
    """If it is in anyone else's record, or they helped to score it, the owner only leaves it."""
    if not _outlives(loaded, owner_id):
        loaded.delete()
        return
    # Those who have only claimed a seat keep it as it stands, with no owner.
    if _has_a_scorer(loaded):
        pass_on(loaded, owner_id)
    remove_member(loaded, owner_id)


def present_deletion(loaded: LoadedMatch, user_id: UUID) -> Json:
    others = [member.user.name for member in loaded.members if member.user_id != user_id]
    allowed = access.may(loaded, user_id, access.Right.DELETE)
    kept = not allowed or _outlives(loaded, user_id)
    return {
        "allowed": allowed,
        "kept_by": others if kept else [],
        "kept_by_group": kept and bool(loaded.match.group_id),
        "lost_by": [] if kept else others,
    }


def _outlives(loaded: LoadedMatch, owner_id: UUID) -> bool:
    match = loaded.match
    if match.group_id:
        # A group need not keep a scorecard that was never played on.
        played = loaded.rounds or match.status == Status.FINISHED or match.edited
        return bool(played) or _has_a_scorer(loaded)
    others = (member.user_id for member in loaded.members if member.user_id != owner_id)
    return _has_a_scorer(loaded) or any(map(loaded.seat_of, others))


def _has_a_scorer(loaded: LoadedMatch) -> bool:
    return any(member.role == Role.SCORER for member in loaded.members)
