"""What there is to say about a sheet, in the user's language: warnings, questions and problems."""

from collections.abc import Sequence
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from scoring.transfer.sheets.reading import AmbiguousDate, BadSheet, Place, Remark, TooLarge
from scoring.transfer.sheets.reading.columns import column_key
from scoring.transfer.sheets.reading.remarks import quoted
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem, field_error
from yaniv_api.core.types import Json

CODES = {TooLarge: Code.BODY_TOO_LARGE, AmbiguousDate: Code.AMBIGUOUS_DATE}


def present_warning(warning: Remark) -> Json:
    return {"code": warning.code, "detail": _sentence(warning), **_cell(warning.place)}


def present_question(question: Remark) -> Json:
    choices = [
        {
            "label": each.label.render(_),
            "query": dict(each.query),
            "outcome": each.outcome and each.outcome.render(_),
        }
        for each in question.answers
    ]
    return {"cell": None} | present_warning(question) | {"choices": choices}


def as_problem(error: BadSheet) -> Problem:
    return _problem(CODES.get(type(error), Code.INVALID), error.faults)


def unanswered(questions: Sequence[Remark]) -> Problem:
    return _problem(Code.AMBIGUOUS_SHEET, questions)


def _problem(code: Code, remarks: Sequence[Remark]) -> Problem:
    questions = [each for each in remarks if each.answers]
    errors = [_error(each) for each in [it for it in remarks if not it.answers] or questions]
    detail = _("Nothing was imported. %(cause)s") % {"cause": errors[0]["detail"]}
    asked: Json = {"questions": list(map(present_question, questions))} if questions else {}
    return Problem(code, detail, errors=errors, **asked)


def _error(remark: Remark) -> Json:
    detail = _sentence(remark)
    if remark.answers:
        ways = ", ".join(f"`{urlencode(each.query, safe=':!')}`" for each in remark.answers)
        detail += " " + _("Answer with one of %(parameters)s.") % {"parameters": ways}
    return field_error(_path(remark), remark.code, detail) | _cell(remark.place)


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
