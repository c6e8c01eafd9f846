"""Sheets that settle what they mean, though not by their headings. None of them asks."""

import re
from datetime import UTC, date, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from scoring.transfer.sheets.reading import AmbiguousDate
from tests.scoring.sheet_import.sheets import (
    as_csv,
    as_xlsx,
    cells,
    faults,
    in_words,
    read,
    rows,
    send,
    warnings,
)

pytestmark = pytest.mark.any_database

THREE_ROUNDS = "0,12,8 / 7,0,21 / 34,3,10"
TWO_GAMES = ["*Ana 7, Ben 108", "Ana 101, *Ben 0"]
FIRST, SECOND = ["0,40", "7,0", "0,34", "0,34"], ["50,0", "51,0"]


def settled(sheet):
    reading = read(rows(sheet) if isinstance(sheet, str) else sheet, None)
    assert reading.remarks.questions == []
    return [in_words(match) for match in reading.matches]


def edited(workbook, change):
    original, file = ZipFile(BytesIO(workbook)), BytesIO()
    with ZipFile(file, "w") as changed:
        for name in original.namelist():
            changed.writestr(name, change(original.read(name)))
    return file.getvalue()


@pytest.mark.parametrize(
    ("heading", "numbers"),
    [
        *[(each, (1, 2, 3)) for each in ("Id", "Ronde", "")],
        *[("Check", (0, 0, 0)), ("Year", (2024, 2024, 2024)), ("Partie", (1, 1, 1))],
        *[("Assafs", (0, 1, 0)), ("Pot", (12, 7, 9)), ("Min", (0, 0, 0))],
    ],
)
def test_numbers_that_are_no_scores_do_not_play(heading, numbers):
    sheet = "{},Ana,Ben / {},0,12 / {},7,0 / {},0,9".format(heading, *numbers)

    assert settled(sheet) == ["*Ana 7, Ben 21"]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Date,Ana,Min,Cy / 2024-03-21,104,42,117", "2024-03-21 Ana 104, *Min 42, Cy 117"),
        ("Ana,Ben,Min / 42,104,42", "*Ana 42, Ben 104"),
        ("A,B,C / 0,2,3 / 1,0,4 / 2,3,0 / 1,0,2 / 1,4,0", "*A 5, B 9, C 9"),
        ("Memo,Ana / 104,42", "Memo 104, *Ana 42"),
        ("Ana,Ben,Cy / 0,12,8 / 0,7,21 / 0,3,10", "*Ana 0, Ben 22, Cy 39"),
        ("Ana,Ben,Cy / -,12,8 / -,7,31 / -,3,10", "*Ana 0, Ben 22, Cy 49"),
        ("Ana,Ben / x,12 / x,7 / x,3", "*Ana 0, Ben 22"),
        ("Ana,Ben,Cy / -,12,0 / -,0,21 / -,3,34", "*Ben 15, Cy 55"),
        ("Ana,Ben,Cy / x,12,8 / 7,x,21 / x,9,3", "*Ana 7, Ben 21, Cy 32"),
    ],
)
def test_the_numbers_say_who_plays(sheet, expected):
    assert settled(sheet) == [expected]


@pytest.mark.parametrize(
    "sheet",
    [
        f"Ana,Ben,Cy / {THREE_ROUNDS} / 41,15,39",
        f"Ana,Ben,Cy / {THREE_ROUNDS} /  / 41,15,39",
        f"Ana,Ben,Cy / {THREE_ROUNDS} / =SUM(A2:A4),=SUM(B2:B4),=SUM(C2:C4)",
        f"Ana,Ben,Cy / {THREE_ROUNDS} / 0,0,0 / 0,0,0 / 41,15,39",
        *(
            f"{heading},Ana,Ben,Cy / {n},0,12,8 / ,7,0,21 / ,34,3,10 / {word},41,15,39"
            for word in ("Score", "結果", "Endstand")
            for heading, n in [("Round", 1), ("Game", 1), ("", ""), ("Date", "")]
        ),
    ],
)
def test_a_total_is_known_by_its_sum(sheet):
    assert settled(sheet) == settled(as_xlsx(cells(rows(sheet)))) == ["Ana 41, *Ben 15, Cy 39"]


@pytest.mark.parametrize(
    "sheet",
    [
        *(
            ["Round,Ana,Ben"]
            + [f"{word.format(n)},{it}" for game in (FIRST, SECOND) for n, it in enumerate(game, 1)]
            for word in ("Round {}", "{}回戦", "R{}", "סיבוב {}")
        ),
        ["Ana,Ben", "Game 1", *FIRST, "Game 2", *SECOND],
        ["Ana,Ben", *FIRST, "", *SECOND],
        ["Ana,Ben", *FIRST, "0,0", "0,0", "", *SECOND],
        ["Ana,Ben", *FIRST, "Ana,Ben,Who", "50,0,Ben", "51,0,Ben"],
        ["Ana,Ben", "0,40", "7,40", "7,74", "7,108", "50,0", "101,0"],
        ["Ana,Ben,,Ana,Ben", "0,40,,50,0", "7,0,,51,0", "0,34", "0,34"],
        ["Ana,Ben,Ana,Ben", "0,40,50,0", "7,0,51,0", "0,34", "0,34"],
        ["game,who,points", "1,Ana,7", "1,Ben,108", "2,Ana,101", "2,Ben,0"],
        ["player1,score1,player2,score2", "Ana,7,Ben,108", "Ben,0,Ana,101"],
        [",Game 1,Game 2", "Ana,7,101", "Ben,108,0"],
        [",R1,R2,R3,R4", "Ana,0,7,0,0", "Ben,40,0,34,34", "", ",R1,R2", "Ana,50,51", "Ben,0,0"],
    ],
    ids=lambda sheet: " ".join(sheet)[:50],
)
def test_two_games_are_two_matches(sheet):
    assert settled(" / ".join(sheet)) == TWO_GAMES


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ("Round,Ana,Ben / 3,38,104 / 2,31,40 / 1,31,0", ["*Ana 38, Ben 104"]),
        ("Ana,Ben / 38,104 / 38,60 / 31,60 / 31,20 / 31,0", ["*Ana 38, Ben 104"]),
        ("Ana,Ana total,Ben,Ben total / 0,0,12,12 / 7,7,0,12", ["*Ana 7, Ben 12"]),
        ("Ana,,Ben, / 0,0,12,12 / 7,7,0,12 / 9,16,0,12 / 0,16,8,20", ["*Ana 16, Ben 20"]),
        (
            "Ana,Ben,,Ana,Ben / 0,12,,0,12 / 7,0,,7,12 / 9,0,,16,12 / 0,8,,16,20",
            ["*Ana 16, Ben 20"],
        ),
        ("Ana,Ana total,Ben,Ben total / 30,30,0,0 / 20,25,0,0 / 0,25,40,40", ["*Ana 25, Ben 40"]),
        (",R1,R2 / Ana,0,7 / Ben,12,0", ["*Ana 7, Ben 12"]),
        ("R2,R1,Name / 7,0,Ana / 0,12,Ben", ["*Ana 7, Ben 12"]),
        ("Name,Town,R1,R2 / ,,pts,pts / Ana,Goa,0,7 / Ben,Pune,12,0", ["*Ana 7, Ben 12"]),
        ("Who,Ana,Ben / Ana,0,12 / Ben,7,0", ["*Ana 7, Ben 12"]),
        ("Name,1,2,Total / Ana,0,7,7 / Ben,12,0,12", ["*Ana 7, Ben 12"]),
        (
            "date,player1,score1,player2,score2 / 2024-03-01,Ana,42,Ben,104",
            ["2024-03-01 *Ana 42, Ben 104"],
        ),
        (
            "Date,A,B,C / 2025-06-06,42,104,103 / 2025-06-06,61,110,120",
            ["2025-06-06 *A 42, B 104, C 103", "2025-06-06 *A 61, B 110, C 120"],
        ),
        ("A,B,C / 42,104,103 / 0,0,0 / 0,0,0", ["*A 42, B 104, C 103"]),
    ],
)
def test_the_shape_of_a_table_is_found(sheet, expected):
    assert settled(sheet) == expected


def when(*written):
    return [
        it.when
        for it in read(
            as_csv([["Date", "A", "B"], *([each, 9, 104] for each in written)]), None
        ).matches
    ]


@pytest.mark.parametrize(
    "written",
    [
        "2024/03/21 9:40:01 PM GMT+9",
        "2024/03/21 午後9:40:01 GMT+9",
        "2024/03/21 9:40:01 午後 GMT+9",
    ],
)
def test_a_forms_timestamp(written):
    assert when(written) == [datetime(2024, 3, 21, 12, 40, 1, tzinfo=UTC)]


def test_japanese_dates():
    assert when("令和元年5月3日", "H30.3.1", "24年3月1日") == [
        *(date(2019, 5, 3), date(2018, 3, 1), date(2024, 3, 1))
    ]
    assert when("24/03/01", "24/03/08") == [date(2024, 3, 1), date(2024, 3, 8)]
    assert when("13/03/24", "20/03/24") == [date(2024, 3, 13), date(2024, 3, 20)]
    with pytest.raises(AmbiguousDate):
        when("24/03/01")


def test_a_1904_workbook_with_a_japanese_date_format():
    def prepare(book):
        book.epoch = CALENDAR_MAC_1904
        book.active["A2"].number_format = "0.00"

    workbook = as_xlsx([["日付", "A", "B"], [43890, 9, 104]], prepare=prepare)
    file = edited(workbook, lambda part: part.replace(b'numFmtId="2"', b'numFmtId="56"'))

    assert settled(file) == ["2024-03-01 *A 9, B 104"]


@pytest.mark.parametrize(
    "sheet",
    [
        "Year,Month,Day,A,B / 2024,3,1,0,12 / ,,,7,0",
        "日,月,年,A,B / 1,3,2024,0,12 / 1,3,2024,7,0",
        "Year,Month,Day,A,B / 2024,March,1,0,12 / 2024,March,1,7,0",
        "Yaniv night: 1 March 2024 / A,B / 0,12 / 7,0",
        "ヤニブ大会2024年3月1日 /  / A,B / 0,12 / 7,0",
        "Date,2024-03-01 / Place,Goa /  / A,B / 0,12 / 7,0",
        "A,B / 2024-03-01 / 0,12 / 7,0",
        "Round,Date,A,B / 1,2024-03-01,0,12 / 2,2024-03-02,7,0",
        "Date,Time,A,B / 2024-03-01,23:58,0,12 / 2024-03-02,00:04,7,0",
    ],
)
def test_a_date_is_found_wherever_it_is(sheet):
    assert settled(sheet) == ["2024-03-01 *A 7, B 12"]


def test_a_date_in_a_tabs_name_and_a_game_past_midnight():
    def prepare(book):
        book.active.title = "Friday 2024-03-01"

    assert settled(as_xlsx([["A", "B"], [0, 12], [7, 0]], prepare=prepare)) == [
        "2024-03-01 *A 7, B 12"
    ]
    stamped = "Timestamp,A,B / 2024-03-01 23:58,0,12 / 2024-03-02 00:04,7,0 / 2024-03-02 21:00,0,5"
    assert settled(stamped) == ["2024-03-01 23:58:00 *A 7, B 12", "2024-03-02 21:00:00 *A 0, B 5"]


def test_what_cannot_be_right_names_its_cell():
    assert faults(rows("Date,A,B / 2205-03-01,9,104")) == ["invalid_date A2"]
    assert faults(as_xlsx([["A", "B", "C"], ["=3+4", 0, 9], ["=0", 5, 9]])) == [
        *("not_a_number A2", "not_a_number A3")
    ]
    assert warnings(rows("A,B / 9,104 / 0,0"), None) == ["row_left_out 3"]
    assert warnings(rows("A,B / 0,20 / 9,20 / 9,14"), "totals") == ["total_falls B4"]


def test_a_formula_that_came_to_nothing_is_a_blank():
    workbook = as_xlsx([["A", "B", "C"], [9, 104, '=IF(A1="",1,"")']])
    file = edited(workbook, lambda part: re.sub(rb'<c r="C2"', rb'<c r="C2" t="str"', part))

    assert settled(file) == ["*A 9, B 104"]


@pytest.mark.parametrize("note", ["a long evening at the hostel", "x"])
def test_a_long_file_with_text_and_a_late_quoted_comma(note):
    lines = [f"{n // 5},{n % 2 * 9},{9 - n % 2 * 9},{note}" for n in range(15_000)]
    reading = read("\n".join(["Game,A,B,Note", *lines, '9999,0,7,"late, again"']), None)

    assert len(reading.matches) == 3001
    assert reading.matches[-1].sheet.record.rounds[0].note == "late, again"


def test_other_spreadsheet_formats_are_told_how_to_save(ana):
    ods = BytesIO()
    with ZipFile(ods, "w") as archive:
        archive.writestr("content.xml", "<document-content/>")
    usual = b"schemas.openxmlformats.org/officeDocument/2006"
    strict = edited(
        as_xlsx([["A"]]), lambda it: it.replace(usual, b"purl.oclc.org/ooxml/officeDocument")
    )

    assert re.search("ODS.*Save As", send(ana, ods.getvalue(), 400)["detail"])
    assert re.search("Strict.*Save As", send(ana, strict, 400)["detail"])
