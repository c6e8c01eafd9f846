"""Release 1.0 stored no comebacks, so they are worked out from each match's record."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from scoring.rules import Player, Record, Round, Rules, Sheet, score


def fill_in(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A match in a group got its own as it came in."""
    matches = apps.get_model("scoring", "Match").objects.using(editor.connection.alias)
    lacking = matches.filter(group=None, seats__won=True, seats__comeback=0)
    ids = list(set(lacking.values_list("pk", flat=True)))
    for first in range(0, len(ids), 200):
        for match in matches.filter(pk__in=ids[first : first + 200]).prefetch_related(
            "seats", "rounds"
        ):
            sheet = score(record_of(match))
            for seat in match.seats.all():
                if seat.won and (behind := comeback(sheet, seat.number)):
                    seat.comeback = behind
                    seat.save(update_fields=["comeback"])


def record_of(match: Any) -> Record:
    players = tuple(
        Player(each.name, each.starting_total, each.joined_after_round, each.left_after_round)
        for each in match.seats.all()
    )
    rounds = tuple(
        Round(each.caller, tuple(each.hand_totals), tuple(each.sat_out), tuple(each.adjustments))
        for each in match.rounds.all()
    )
    return Record(
        Rules.from_json(match.rules), players, rounds, match.stopped, tuple(match.seating)
    )


def comeback(sheet: Sheet, seat: int) -> int:
    most, players = 0, sheet.record.players
    for scored in sheet.rounds:
        totals = {
            each.seat: each.total
            for each in scored.results
            if not each.out
            and each.seat not in sheet.idle
            and players[each.seat].joined_after_round < scored.number
        }
        if seat in totals:
            most = max(most, totals[seat] - min(totals.values()))
    return most


class Migration(migrations.Migration):
    dependencies = [("scoring", "0011_hidden_matches")]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
