"""A reading as an answer."""

from collections import Counter
from collections.abc import Iterable

from django.utils.translation import gettext as _

from scoring.people.names import fold_name
from scoring.transfer.sheets.api.remarks import present_question, present_warning
from scoring.transfer.sheets.earlier import Stored
from scoring.transfer.sheets.people import SheetPeople
from scoring.transfer.sheets.reading import Reading, ReadMatch
from scoring.transfer.sheets.reading.excerpt import ShownTable
from scoring.transfer.sheets.storing import Action, Taken
from yaniv_api.core.types import Json

MAX_MATCHES_SHOWN = 100
MAX_WARNINGS_SHOWN = 50


def present_import(
    reading: Reading, taken: Iterable[Taken], people: SheetPeople, limit: int
) -> Json:
    """It goes through the matches once, and keeps none of them."""
    players: dict[str, Json] = {}
    actions, dates = Counter[Action](), []
    changed, new, known = (list[tuple[int, Json]]() for _kind in range(3))
    for index, each in enumerate(taken):
        actions[each.action] += 1
        _count_players(players, each.match, people)
        if each.match.when:
            dates.append(each.played_at)
        shown = changed if each.earlier else new if each.action == Action.ADD else known
        if len(shown) < MAX_MATCHES_SHOWN:
            shown.append((index, _match(each)))
    shown = [*changed, *new, *known][:MAX_MATCHES_SHOWN]
    way, remarks = reading.way, reading.remarks
    return {
        "id": None,
        "imported": actions[Action.ADD],
        "skipped": actions[Action.KEEP],
        "replaced": actions[Action.REPLACE],
        "questions": list(map(present_question, remarks.questions)),
        "warnings": list(map(present_warning, remarks.warnings[:MAX_WARNINGS_SHOWN])),
        "encoding": reading.encoding,
        "layout": reading.layout,
        "scores": way and way.layout,
        "outcomes": {layout: each.render(_) for layout, each in reading.outcomes.items()},
        "date_order": reading.date_order,
        "limit": limit,
        "first_played_at": min(dates, default=None),
        "last_played_at": max(dates, default=None),
        "worksheets": reading.worksheets,
        "columns": [{"key": column.key, "role": column.role} for column in reading.columns],
        "excerpt": list(map(_table, reading.excerpt)),
        "players": list(players.values()),
        "matches": [
            match for _index, match in (shown if actions.total() > len(shown) else sorted(shown))
        ],
    }


def _table(table: ShownTable) -> Json:
    return {
        "worksheet": table.worksheet or None,
        "columns": [{"key": column.key, "role": column.role} for column in table.columns],
        "rows": [
            {
                "heading": place.letter if table.is_transposed else str(place.row),
                "cells": cells,
                "match": match,
            }
            for place, cells, match in table.rows
        ],
    }


def _match(taken: Taken) -> Json:
    match, played_at, action, earlier = taken
    sheet, rules = match.sheet, match.sheet.record.rules
    return {
        "played_at": played_at,
        "dated": match.when is not None,
        "title": match.title,
        "players": [
            {"name": player.name, "total": standing.total, "place": standing.place}
            for player, standing in zip(sheet.record.players, sheet.standings, strict=True)
        ],
        "winners": sheet.winners,
        "round_count": len(sheet.rounds),
        "limit": None if rules.ending == "open" else rules.limit,
        "skipped": action == Action.KEEP,
        "replaces": earlier.stored.id if earlier and action == Action.REPLACE else None,
        "earlier": earlier and _stored(earlier.stored),
    }


def _stored(match: Stored) -> Json:
    return {
        "id": match.id,
        "played_at": match.played_at,
        "title": match.title,
        "players": [{"name": it.name, "total": it.total, "place": it.place} for it in match.seats],
        "winners": [number for number, seat in enumerate(match.seats) if seat.won],
        "round_count": match.round_count,
    }


def _count_players(players: dict[str, Json], match: ReadMatch, people: SheetPeople) -> None:
    for seat, player in enumerate(match.sheet.record.players):
        name, key = player.name, fold_name(player.name)
        if key not in players:
            person, is_bot = people.person(name), bool(match.bots and match.bots[seat])
            players[key] = {"name": name, "matches": 0, "wins": 0}
            players[key] |= {
                "new": people.is_new(name) and not is_bot,
                "person": person and person.id,
            }
        players[key]["matches"] += 1
        players[key]["wins"] += seat in match.sheet.winners
