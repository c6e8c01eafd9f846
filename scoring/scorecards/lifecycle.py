"""A scorecard as a whole: making, changing, playing again and deleting."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from scoring import membership
from scoring.models import Kind, Match, Role, Seat
from scoring.rules import MIN_PLAYERS, Player, Record
from scoring.rules.checks import check_seating
from scoring.scorecards.sharing import claim, remove_member
from scoring.table import Table
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json


def create(owner: User, record: Record, **details: Any) -> Table:
    table = Table.create(Match(kind=Kind.SCORECARD, **details), record.rules)
    table.rewrite(record, new_rounds=range(1, len(record.rounds) + 1))
    membership.add_member(table, owner, Role.OWNER)
    return table


def change(table: Table, changes: Json) -> None:
    match, record = table.match, table.record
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


def rematch(table: Table, user: User) -> Table:
    if existing := membership.existing_rematch(table, user.pk):
        return existing
    again = Table.create(Match(kind=Kind.SCORECARD, title=table.match.title), table.rules)
    seats = _playing_again(table)
    numbers = [seat.number for seat in seats]
    seating = tuple(numbers.index(each) for each in table.record.seating if each in numbers)
    again.rewrite(Record(table.rules, tuple(Player(s.name) for s in seats), seating=seating))
    for member in table.members:
        membership.grant(again, member.user, Role(member.role))
        if (seat := table.seat_of(member.user_id)) and seat in seats:
            claim(again, member.user_id, seats.index(seat))
    membership.link_rematch(table, again)
    return again


def _playing_again(table: Table) -> list[Seat]:
    """Not a name that was entered by mistake, and so left without ever taking part."""
    real = [seat for seat in table.seats if seat.took_part or seat.left_after_round is None]
    return real if len(real) >= MIN_PLAYERS else table.seats


def delete(table: Table, owner_id: UUID) -> None:
    """It is in the record of anyone who claimed a seat, so then it passes to them instead."""
    heirs = [m for m in table.members if m.user_id != owner_id and table.seat_of(m.user_id)]
    if heirs:
        membership.grant(table, heirs[0].user, Role.OWNER)
        remove_member(table, owner_id)
    else:
        table.delete()
