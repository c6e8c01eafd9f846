"""Entering and correcting a scorecard's rounds."""

from django.utils.translation import gettext as _

from scoring.rules import Record, Round
from scoring.sheets import present_round
from scoring.table import Table
from yaniv_api.core.error_codes import Code
from yaniv_api.core.problems import Problem


def add(table: Table, played: Round, number: int | None = None) -> None:
    following = len(table.rounds) + 1
    if number is not None and number < following:
        detail = _("Round %(round)s has already been scored.") % {"round": number}
        raise Problem(Code.ROUND_ALREADY_SCORED, detail, version=table.match.version)
    table.require_unfinished()
    _require_no_gap(table, number or following)
    _store(table, table.record.with_round_added(played), following, "round_scored")


def insert(table: Table, played: Round, number: int) -> None:
    _require_no_gap(table, number)
    _store(table, table.record.with_round_inserted(number, played), number, "round_inserted")


def correct(table: Table, played: Round, number: int) -> None:
    _require_round(table, number)
    _store(table, table.record.with_round_corrected(number, played), number, "round_corrected")


def delete(table: Table, number: int) -> None:
    _require_round(table, number)
    deleted = table.sheet.rounds[number - 1]
    table.rewrite(table.record.without_round(number))
    table.emit("round_deleted", present_round(deleted))


def _store(table: Table, record: Record, number: int, event_type: str) -> None:
    sheet = table.rewrite(record, new_rounds=[number])
    table.emit(event_type, present_round(sheet.rounds[number - 1]))


def _require_round(table: Table, number: int) -> None:
    if not 1 <= number <= len(table.rounds):
        raise Problem(Code.NOT_FOUND, _("There is no round %(round)s.") % {"round": number})


def _require_no_gap(table: Table, number: int) -> None:
    following = len(table.rounds) + 1
    if number > following:
        detail = _("The next round is number %(round)s.") % {"round": following}
        raise Problem.at(["number"], "round_out_of_order", detail)
