"""A sheet as people really save it reads as the clean one does."""

import csv
import re
from datetime import date, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest

from scoring.transfer.sheets.reading import AmbiguousDate, DateOrder
from scoring.transfer.sheets.reading.numbers import bad_number, read_number
from tests.scoring.sheet_import.sheets import (
    RESULTS,
    SAMPLES,
    UNDERSTOOD,
    as_csv,
    as_xlsx,
    cells,
    faults,
    read,
    understood,
)

pytestmark = pytest.mark.any_database

FULL_WIDTH = str.maketrans("0123456789-/", "０１２３４５６７８９－／")
WAYS = {
    "as it is": as_csv,
    "semicolons": lambda rows: as_csv(rows, delimiter=";"),
    "pasted": lambda rows: as_csv(rows, delimiter="\t", lineterminator="\n").rstrip(),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL),
    "spaced": lambda rows: as_csv(rows).replace(",", " , "),
    "a title": lambda rows: as_csv([["Friday Yaniv, 2024"], [], *rows]),
    "a title, with semicolons": lambda rows: as_csv([["Yaniv - Fridays"], *rows], delimiter=";"),
    "details above": lambda rows: as_csv([["Group", "Fridays"], ["Year", 2024], *rows]),
    "headings above the names": lambda rows: as_csv([["Details", "Scores"], *rows]),
    "units": lambda rows: as_csv([rows[0], ["", "pts", "pts"], *rows[1:]]),
    "empty rows": lambda rows: as_csv([each for row in rows for each in (row, [], ["", ""])]),
    "a margin": lambda rows: as_csv([["", *row, ""] for row in rows]),
    "a separator line": lambda rows: "sep=;\n" + as_csv(rows, delimiter=";"),
    "a byte order mark": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL).encode("utf-8-sig"),
    "UTF-16": lambda rows: as_csv(rows, delimiter="\t").encode("utf-16"),
    "full-width": lambda rows: as_csv(rows).translate(FULL_WIDTH),
    "XLSX of text": as_xlsx,
    "XLSX of numbers": lambda rows: as_xlsx(
        [[int(c) if re.fullmatch(r"-?\d+", c) else c or None for c in row] for row in rows]
    ),
    "XLSX after notes": lambda rows: as_xlsx([["Read me"], ["Lowest wins", "always"]], rows),
    "XLSX with a league table": lambda rows: as_xlsx(rows, [["Name", "A", "B"], ["Ana", 3, 4]]),
}


@pytest.mark.parametrize("way", WAYS)
def test_each_sample_reads_the_same_however_it_was_saved(way):
    for layout, sample in SAMPLES.items():
        file = WAYS[way](cells(sample))

        assert understood(file, layout) == UNDERSTOOD[layout]
        assert read(file, None).layout == layout
        ids = [[match.origin_id for match in read(each, layout).matches] for each in (file, sample)]
        assert ids[0] == ids[1]


@pytest.mark.parametrize(
    ("encoding", "header"),
    [
        ("cp932", "日付,髙橋,さくら,ケン"),
        ("cp1255", "תאריך,דנה,יוסי,אבי"),
        ("cp1252", "Date,José,Zoë,Jürgen"),
    ],
)
def test_excels_own_encodings_are_recognised(encoding, header):
    file = RESULTS.replace("Date,Ana,Ben,Cy", header).encode(encoding)

    assert [column.key for column in read(file, "results").columns] == header.split(",")


def test_an_encoding_that_is_given_overrules_the_guess():
    file = "אנה,בן,Cy\n1,2,3\n".encode("cp1255")

    assert understood(file, encoding="cp1255") == ["*אנה 1, בן 2, Cy 3"]
    assert faults(file, encoding="utf-8") == ["wrong_encoding"]


def test_a_formula_gives_its_stored_value():
    plain, file = ZipFile(BytesIO(as_xlsx([["Ana", "Ben"], ["=0.1*3*40", 5]]))), BytesIO()
    with ZipFile(file, "w") as calculated:
        for name in plain.namelist():
            stored = re.sub(rb"<v ?/>|<v></v>", b"<v>12.000000000000002</v>", plain.read(name))
            calculated.writestr(name, stored)

    assert understood(file.getvalue()) == ["Ana 12, *Ben 5"]


@pytest.mark.parametrize(
    "written",
    [
        *("2024-03-21", "2024/3/21", "2024.03.21", "21/03/2024", "3/21/24", "21.3.2024", "45372"),
        *("21 Mar 2024", "March 21, 2024", "Thu, 21st March 2024", "21-Mar-24", "20240321"),
        *("2024年3月21日", "２０２４／３／２１(木)", "令和6年3月21日", "R6.3.21", "21 במרץ 2024"),
        *(
            "2024-03-21 00:00:00",
            "3/21/2024 0:00",
            date(2024, 3, 21),
            datetime.fromisoformat("2024-03-21"),
        ),
    ],
    ids=str,
)
def test_a_date_in_any_spelling(written):
    [match] = read(as_xlsx([["Date", "Ana", "Ben"], [written, 1, 2]])).matches

    assert match.when == date(2024, 3, 21)


def dated(*dates):
    return as_csv([["Date", "Ana", "Ben"], *([each, 1, 2] for each in dates)])


def test_the_whole_column_decides_the_order_of_day_and_month():
    assert understood(dated("1/2/2024", "13/2/2024"))[0].startswith("2024-02-01")
    assert understood(dated("1/2/2024", "2/13/2024"))[0].startswith("2024-01-02")
    assert understood(dated("2/2/2024", "2024-03-01"))[0].startswith("2024-02-02")
    assert understood(dated("24/03/01"), date_order=DateOrder.YMD)[0].startswith("2024-03-01")
    with pytest.raises(AmbiguousDate, match="row=3"):
        read(dated("2/2/2024", "1/2/2024"))
    assert faults(dated("13/2/2024", "2/15/2024", "14/2/2024")) == ["invalid_date A3"]
    assert faults(dated("2/13/2024"), date_order=DateOrder.DMY) == ["invalid_date A2"]


@pytest.mark.parametrize("written", ["3月21日", "March 2024", "21/3", "2024-02-30", "7", "soon"])
def test_no_part_of_a_date_is_made_up(written):
    assert faults(dated("2024-01-01", written)) == ["invalid_date A3"]


def test_a_number_in_any_spelling():
    for written in ("-25", "−25", "－２５", "(25)", "25-", "▲25", "-25.0", "-25,00", "-2.5E+01"):
        assert read_number(written) == -25
    for written in ("+25", "25点", "25 pts", "\u200f25"):
        assert read_number(written) == 25
    assert read_number("1\xa0515") == 1515
    assert "thousands or a fraction" in str(bad_number("1.515"))
    for written in ("2.5", "1.000", "1,000", "NaN", "inf", "#REF!", "2 5", "True", "9" * 99):
        assert read_number(written) is None
