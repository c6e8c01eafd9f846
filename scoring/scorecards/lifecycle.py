"""A scorecard as a whole: making, changing, playing again and deleting."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from scoring import access, membership, quotas
from scoring.changes import log, snapshots
from scoring.changes.models import ChangeType
from scoring.models import Kind, Match, Role, Seat, Status
from scoring.rules import MIN_PLAYERS, Player, Record
from scoring.rules.checks import check_seating
from scoring.scorecards.sharing import claim, owner_of, pass_on, remove_member
from scoring.table import Table
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json


def create(
    owner: User, record: Record, people: Sequence[UUID | None] = (), **details: Any
) -> Table:
    """`people` are the seats' persons, if `details` name a group."""
    match = Match(kind=Kind.SCORECARD, **details)
    quotas.require_room(owner.pk, match.group_id, 1, len(record.rounds))
    table = Table.create(match, record.rules)
    for person_id in people:
        table.add_seat(Seat(person_id=person_id))
    table.rewrite(record, new_rounds=range(1, len(record.rounds) + 1))
    membership.add_member(table, owner, Role.OWNER)
    return table


def change(table: Table, changes: Json) -> None:
    match, record, before = table.match, table.record, snapshots.of_details(table)
    for field in changes.keys() & {"title", "note", "played_at"}:
        setattr(match, field, changes[field])
    if "played_at" in changes:
        match.members.update(played_at=match.played_at)
    if "seating" in changes:
        check_seating(changes["seating"], len(record.players))
        record = replace(record, seating=tuple(changes["seating"]))
    rules = record.rules.changed(changes.get("rules", {}))
    table.rewrite(replace(record, rules=rules, stopped=changes.get("stopped", record.stopped)))
    if changes:
        table.emit("match_changed", {"changed": sorted(changes)})
    old, new = snapshots.differences(before, snapshots.of_details(table))
    log.note(table, ChangeType.MATCH_CHANGED, old, new)


def rematch(table: Table, user: User) -> Table:
    if existing := membership.existing_rematch(table, user.pk):
        return existing
    group_id, members = access.plan_rematch(table, user.pk)
    quotas.require_room(owner_of(table) or user.pk, group_id, 1, 0)
    match = Match(kind=Kind.SCORECARD, title=table.match.title, group_id=group_id)
    again, seats = Table.create(match, table.rules), _playing_again(table)
    for each in seats:
        again.add_seat(Seat(person_id=group_id and each.person_id, identity=each.identity))
    numbers = [seat.number for seat in seats]
    seating = tuple(numbers.index(each) for each in table.record.seating if each in numbers)
    again.rewrite(Record(table.rules, tuple(Player(s.name) for s in seats), seating=seating))
    for member in members:
        membership.grant(again, member.user, Role(member.role))
        if (seat := table.seat_of(member.user_id)) and seat in seats:
            claim(again, member.user_id, seats.index(seat))
    if not table.owner and access.may_own(again, user.pk):
        membership.grant(again, user, Role.OWNER)
    membership.link_rematch(table, again)
    return again


def _playing_again(table: Table) -> list[Seat]:
    """Not a name that was entered by mistake, and so left without ever taking part."""
    real = [seat for seat in table.seats if seat.took_part or seat.left_after_round is None]
    return real if len(real) >= MIN_PLAYERS else table.seats


def delete(table: Table, owner_id: UUID) -> None:
    """If it is in anyone else's record, or they helped to score it, the owner only leaves it."""
    if not _outlives(table, owner_id):
        table.delete()
        return
    # Those who have only claimed a seat keep it as it stands, with no owner.
    if _has_a_scorer(table):
        pass_on(table, owner_id)
    remove_member(table, owner_id)


def present_deletion(table: Table, user_id: UUID) -> Json:
    others = [member.user.name for member in table.members if member.user_id != user_id]
    allowed = access.may(table, user_id, access.Right.DELETE)
    kept = not allowed or _outlives(table, user_id)
    return {
        "allowed": allowed,
        "kept_by": others if kept else [],
        "kept_by_group": kept and bool(table.match.group_id),
        "lost_by": [] if kept else others,
    }


def _outlives(table: Table, owner_id: UUID) -> bool:
    match = table.match
    if match.group_id:
        # A group need not keep a scorecard that was never played on.
        played = table.rounds or match.status == Status.FINISHED or match.edited
        return bool(played) or _has_a_scorer(table)
    others = (member.user_id for member in table.members if member.user_id != owner_id)
    return _has_a_scorer(table) or any(map(table.seat_of, others))


def _has_a_scorer(table: Table) -> bool:
    return any(member.role == Role.SCORER for member in table.members)
