"""`export.json`: each match's record, one to a line. Nothing that can be rescored is in it."""

from collections.abc import Iterable, Iterator
from uuid import UUID

from django.utils import timezone
from rest_framework.renderers import JSONRenderer

from scoring.table import Table
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json

FORMAT = "yaniv-matches"
VERSION = 2


def write_json(batches: Iterable[list[Table]], user: User) -> Iterator[bytes]:
    render = JSONRenderer().render
    head = {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": timezone.now(),
        "exported_by": user.name,
    }
    yield render(head).removesuffix(b"}") + b',"matches":['
    separator = b"\n"
    for tables in filter(None, batches):
        yield separator + b",\n".join(render(_entry(table, user.pk)) for table in tables)
        separator = b",\n"
    yield b"\n]}\n"


def _entry(table: Table, user_id: UUID) -> Json:
    match, own = table.match, table.seat_of(user_id)
    return {
        "id": match.id,
        "origin_id": match.origin_id,
        "kind": match.kind,
        "title": match.title,
        "note": match.note,
        "played_at": match.played_at,
        "created_at": match.created_at,
        "finished_at": match.finished_at,
        "your_seat": own.number if own else None,
        "rules": match.full_rules,
        "stopped": match.stopped,
        "seating": table.record.full_seating,
        "players": [
            {
                "name": seat.name,
                "bot": seat.bot or None,
                "starting_total": seat.starting_total,
                "joined_after_round": seat.joined_after_round,
                "left_after_round": seat.left_after_round,
            }
            for seat in table.seats
        ],
        "rounds": [
            {
                "id": each.id,
                "caller": each.caller,
                "hand_totals": each.hand_totals,
                "sat_out": each.sat_out,
                **({"adjustments": each.adjustments} if each.adjustments else {}),
                **({"note": each.note} if each.note else {}),
            }
            for each in table.rounds
        ],
    }
