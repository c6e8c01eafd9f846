"""What a sheet's columns and rows mean."""

import pytest

from scoring.rules import Rules
from scoring.transfer.sheets.reading import Role
from tests.scoring.sheet_import.sheets import (
    POINTS,
    as_xlsx,
    faults,
    read,
    rows,
    understood,
    warnings,
)

pytestmark = pytest.mark.any_database

TWO_MATCHES = ["*Ana 4, Ben 6", "Ana 9, *Ben 1"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Game,Ana,Ben / 1,1,2 / 1,3,4 / 2,9,1",
        "Game,Ana,Ben / Friday,1,2 / ,3,4 / Sunday,9,1",
        "Game,Ana,Ben / 1,, / ,1,2 / ,3,4 / 2,, / ,9,1",
        "Ana,Ben / 1,2 / 3,4 / Ana,Ben / 9,1",
        "Game one / Ana,Ben / 1,2 / 3,4 / Game two / Ana,Cy,Ben / 9,,1",
        "Round,Ana,Ben / 1,1,2 / 2,3,4 / 1,9,1",
        ",Ana,Ben / 1,1,2 / 2,3,4 / Total,4,6 / 1,9,1 / Total,9,1",
    ],
)
def test_where_a_new_match_starts(sheet):
    assert understood(rows(sheet)) == TWO_MATCHES
    assert warnings(rows(sheet)) == []


def test_a_worksheet_starts_a_match_unless_it_is_hidden_or_left_out():
    def hide(book):
        book["Sheet3"].sheet_state = "hidden"

    first, second = [["Ana", "Ben"], [1, 2], [3, 4]], [["Ana", "Ben"], [9, 1]]
    file = as_xlsx(first, second, first, prepare=hide)

    assert understood(file) == TWO_MATCHES
    assert understood(file, worksheets_left_out=["sheet1"]) == TWO_MATCHES[1:]
    assert faults(file, worksheets_left_out=["Sheet9"]) == ["not_found"]


@pytest.mark.parametrize(
    ("sheet", "dates"),
    [
        ("Date,A,B / 2024-03-01,1,2 / ,3,4 / 2024-03-08,9,1", ["03-01", "03-08"]),
        ("Date,Game,A,B / 2024-03-01,1,1,2 / ,2,9,1", ["03-01", "03-01"]),
        ("2024-03-01 / A,B / 1,2 / 2024-03-08 / A,B / 9,1", ["03-01", "03-08"]),
        (",A,B / March,, / 2024-03-01,1,2 / 2024-03-08,9,1", ["03-01", "03-08"]),
        ("Date,A,B / 2024-03-01 20:00,1,2 / 2024-03-01 20:05,9,1", ["03-01 20:00:00"]),
        (
            "Date,A,B / 2024-03-01 20:00,1,2 / 2024-03-01 20:00,1,2 / 2024-03-01 21:00,9,1",
            ["03-01 20:00:00", "03-01 21:00:00"],
        ),
    ],
)
def test_which_date_a_match_gets(sheet, dates):
    assert [str(match.when)[5:] for match in read(rows(sheet)).matches] == dates


@pytest.mark.parametrize(
    "header",
    [
        "DATE,Game #,Round no.,Who called?,Notes,Winner",
        "日付,試合番号,ラウンド,宣言者,備考,勝者",
        "תאריך,מס׳ משחק,סיבוב,מי הכריז,הערות,מנצח",
    ],
)
def test_other_columns_are_not_players_in_any_language(header):
    reading = read(f"{header},Yaniv,אסף\n2024-03-01,1,1,Yaniv,late,Yaniv,0,9\n")

    roles = ["date", "game", "round", "caller", "note", "ignore", "player", "player"]
    assert [column.role for column in reading.columns] == roles
    assert reading.matches[0].sheet.record.rounds[0].note == "late"


def test_the_user_overrules_a_role():
    sheet = rows("Memo,Ana,Bet, / 3,4,50,7")
    roles = {"memo": Role.PLAYER, "Bet": Role.IGNORE, "#D": Role.IGNORE}

    assert faults(sheet) == ["no_name D1"]
    assert understood(sheet, roles=roles) == ["*Memo 3, Ana 4"]
    assert faults(sheet, roles={"Cy": Role.IGNORE}) == ["not_found"]


def test_a_column_of_words_is_left_out_with_a_warning():
    sheet = rows("Weather,Ana,Ben / wet,1,2 / dry,3,4")

    assert (understood(sheet), warnings(sheet)) == (TWO_MATCHES[:1], ["column_left_out A1"])


@pytest.mark.parametrize("label", ["Total", "TOTALS:", "合計", "סה״כ"])
def test_a_total_is_checked_and_not_added(label):
    clean = understood(POINTS)

    for totals, expected in [("22,-13,21", []), ("15,-25,0", []), ("22,-13,20", ["D5"])]:
        sheet = f'{POINTS}"{label}",{totals},\nAverage,7.3,-4.3,10.5,\n'
        assert understood(sheet) == clean
        assert warnings(sheet) == [f"total_differs {cell}" for cell in expected]


def test_nothing_halves_twice():
    assert understood(rows("A,B / 50,0 / 50,20")) == ["A 100, *B 20"]
    assert understood(rows("A,B / 40,0 / 25,20 / 50,20"), "totals") == ["A 50, *B 20"]


def test_a_match_has_no_limit_only_if_someone_scores_past_it():
    def outcome(sheet, layout="points", **rules):
        reading = read(rows(sheet), layout, rules=Rules(**rules))
        [match] = reading.matches
        assert match.sheet.finished
        places = [(each.total, each.place) for each in match.sheet.standings]
        return (
            places,
            match.sheet.record.rules.ending,
            [each.code for each in reading.remarks.warnings],
        )

    past_it, limited = "Round,A,B,C / 1,101,0,5 / 2,4,120,0", ("last_standing", [])

    assert outcome(past_it) == ([(105, 2), (120, 3), (5, 1)], "open", ["no_limit"])
    assert outcome(past_it, limit=200) == ([(105, 2), (120, 3), (5, 1)], *limited)
    assert outcome("A,B,C / 101,0,5 / out,120,0") == ([(101, 3), (120, 2), (5, 1)], *limited)
    carried_down = outcome("A,B,C / 60,0,5 / 101,40,5 / 101,120,5 / 101,120,5", "totals")
    assert carried_down == ([(101, 3), (120, 2), (5, 1)], *limited)
    assert outcome("Round,A,B / 1,101,7 / 2,,9") == ([(101, 2), (16, 1)], "open", ["no_limit"])


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (
            "Date,A,B / soon,1,z /  / 2024-01-01,2.5,3",
            ["not_a_number C2", "not_a_number B4", "invalid_date A2"],
        ),
        ("A,B / y,z / 1,2", ["not_a_number A2", "not_a_number B2"]),
        ("A,B / 1,2 / y,z / 3,4", ["not_a_number A3", "not_a_number B3"]),
        ("A,B,C / 1,2,3 / 1,100001,2", ["out_of_range B3"]),
        ("Ana,ＡＮＡ,Ben / 1,2,3", ["duplicate_name B1"]),
        (f"{'n' * 41},B / 1,2", ["invalid_name A1"]),
        ("Game,A,B / 1,1,2 / 2,3,", ["player_count 3"]),
        ("1,2 / 3,4", ["no_header 1"]),
        ("A,B", ["no_scores"]),
        ("", ["no_scores"]),
        ("A,B / " + "0,1 / " * 1001, ["too_many_rounds 2"]),
    ],
    ids=lambda value: str(value)[:40],
)
def test_what_is_refused_and_where(sheet, expected):
    assert faults(rows(sheet)) == expected


def test_the_first_fifty_bad_cells_are_listed():
    found = faults("A,B\n" + "y,z\n" * 40)

    assert found == [f"not_a_number {column}{row}" for row in range(2, 27) for column in "AB"]
