"""A reading as an answer, and a bad sheet as a problem."""

from collections import Counter
from collections.abc import Container, Iterable
from datetime import datetime

from django.utils.translation import gettext as _

from scoring.people.names import fold_name
from scoring.transfer.sheets.reading import (
    AmbiguousDate,
    BadSheet,
    Place,
    Reading,
    ReadMatch,
    Remark,
    TooLarge,
)
from scoring.transfer.sheets.reading.columns import column_key
from scoring.transfer.sheets.reading.remarks import quoted
from scoring.transfer.sheets.storing import Taken
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem, field_error
from yaniv_api.core.types import Json

MAX_MATCHES_SHOWN = 100
MAX_WARNINGS_SHOWN = 50
CODES = {TooLarge: Code.BODY_TOO_LARGE, AmbiguousDate: Code.AMBIGUOUS_DATE}


def present_import(
    reading: Reading, taken: Iterable[Taken], known_names: Container[str], limit: int
) -> Json:
    """It goes through the matches once, and keeps none of them."""
    players: dict[str, Json] = {}
    new, dates, shown = Counter[bool](), [], list[Json]()
    for match, played_at, is_new in taken:
        new[is_new] += 1
        _count_players(players, match, known_names)
        if match.when:
            dates.append(played_at)
        if len(shown) < MAX_MATCHES_SHOWN:
            shown.append(_match(match, played_at, is_new))
    return {
        "id": None,
        "imported": new[True],
        "skipped": new[False],
        "warnings": [
            {"code": each.code, "detail": _sentence(each), **_cell(each.place)}
            for each in reading.warnings[:MAX_WARNINGS_SHOWN]
        ],
        "layout": reading.layout,
        "date_order": reading.date_order,
        "limit": limit,
        "first_played_at": min(dates, default=None),
        "last_played_at": max(dates, default=None),
        "worksheets": reading.worksheets,
        "columns": [{"key": column.key, "role": column.role} for column in reading.columns],
        "players": list(players.values()),
        "matches": shown,
    }


def _match(match: ReadMatch, played_at: datetime, added: bool) -> Json:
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
        "skipped": not added,
    }


def _count_players(players: dict[str, Json], match: ReadMatch, known_names: Container[str]) -> None:
    for seat, player in enumerate(match.sheet.record.players):
        key = fold_name(player.name)
        is_new = key not in known_names and not (match.bots and match.bots[seat])
        first = {"name": player.name, "matches": 0, "wins": 0, "new": is_new}
        counts = players.setdefault(key, first)
        counts["matches"] += 1
        counts["wins"] += seat in match.sheet.winners


def as_problem(error: BadSheet) -> Problem:
    errors = [
        field_error(_path(fault), fault.code, _sentence(fault)) | _cell(fault.place)
        for fault in error.faults
    ]
    detail = _("Nothing was imported. %(cause)s") % {"cause": errors[0]["detail"]}
    return Problem(CODES.get(type(error), Code.INVALID), detail, errors=errors)


def _path(fault: Remark) -> list[str | int]:
    if fault.option or not fault.place:
        return [fault.option] if fault.option else []
    return ["rows", fault.place.row, *filter(None, [fault.place.letter])]


def _cell(place: Place | None) -> Json:
    if not place:
        return {}
    cell = {"worksheet": place.worksheet or None, "row": place.row, "column": place.letter}
    return {"cell": cell | {"column_key": place.letter and column_key(place)}}


def _sentence(remark: Remark) -> str:
    text, place = remark.message.render(_), remark.place
    if not place:
        return text
    values = place._asdict() | {"column": place.letter, "text": text}
    if place.heading:
        values["column"] = f"{place.letter} ({quoted(place.heading)})"
    if place.letter:
        text = _("Row %(row)s, column %(column)s: %(text)s") % values
    else:
        text = _("Row %(row)s: %(text)s") % values
    if place.worksheet:
        return _("Worksheet “%(worksheet)s”. %(text)s") % (values | {"text": text})
    return text
