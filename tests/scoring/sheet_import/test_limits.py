"""Room for years of matches, and a refusal that costs little past it."""

import tracemalloc
from datetime import date, timedelta
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from scoring.transfer.sheets.reading.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_MEGABYTES,
    MEGABYTE,
)
from scoring.transfer.sheets.reading.matches import MAX_MATCHES
from tests.scoring.sheet_import.sheets import as_xlsx, counts, faults, send, understood

TABLE = [["Ana", "Ben"], [1, 2]]
SHEET = "xl/worksheets/sheet1.xml"


def with_cell(address, value):
    def prepare(book):
        book.active[address].value = value
        book.active[address].number_format = "0.0"

    return as_xlsx(TABLE, prepare=prepare)


def rewritten(change):
    original, file = ZipFile(BytesIO(as_xlsx(TABLE))), BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as changed:
        for name in original.namelist():
            part = original.read(name)
            changed.writestr(name, change(part) if name == SHEET else part)
    return file.getvalue()


def test_five_thousand_matches_fit(ana):
    days = (date(2010, 1, 1) + timedelta(number) for number in range(5000))
    file = "Date,Ana,Ben\n" + "".join(f"{day},{day.day},101\n" for day in days)
    answer = send(ana, file, layout="results")

    assert (counts(answer), len(answer["matches"])) == ((5000, 0), 100)
    assert ana.get("/stats/players")["match_count"] == 5000


@pytest.mark.parametrize(
    "make",
    [
        lambda: with_cell(f"XFD{MAX_ROWS + 1}", 1),
        lambda: with_cell("XFD3", 1),
        lambda: rewritten(lambda part: part + b" " * MAX_UNPACKED_MEGABYTES * MEGABYTE),
        lambda: b"Ana,Ben\n" + b"1,2\n" * MAX_ROWS,
        lambda: b"Ana,Ben\n" + b"1," * MAX_COLUMNS + b"1\n",
        lambda: b"Ana,Ben\n" + b"1," * MEGABYTE,
    ],
    ids=["far apart", "far right", "unpacks too large", "rows", "columns", "one line"],
)
def test_past_a_limit_the_refusal_takes_little_memory(make):
    file = make()
    understood("Ana,Ben\n1,2\n")  # The encoding models load once.
    tracemalloc.start()
    try:
        assert faults(file)[0].startswith("too_large")
        assert tracemalloc.get_traced_memory()[1] < 10 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_limit_is_a_413_that_states_it(ana):
    too_many = send(ana, "A,B\n" + "1,2\n" * (MAX_MATCHES + 1), 413, layout="results")

    assert f"at most {MAX_MATCHES} matches" in too_many["detail"]
    assert f"{MAX_ROWS} rows" in send(ana, with_cell("XFD1048576", 1), 413)["detail"]
    assert "32 MB" in send(ana, bytes(32 * MEGABYTE + 1), 413)["detail"]


def test_an_empty_cell_that_is_only_formatted_is_past_no_limit():
    assert understood(with_cell("XFD300000", None)) == ["*Ana 1, Ben 2"]


def test_a_worksheet_that_understates_its_size_is_read_whole():
    assert understood(rewritten(lambda part: part.replace(b"A1:B2", b"A1"))) == ["*Ana 1, Ben 2"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: as_xlsx(TABLE)[:500],
        lambda: rewritten(lambda part: part[:-40]),
        lambda: rewritten(lambda part: b'<!DOCTYPE a [<!ENTITY b "c">]>' + part),
        lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
        lambda: b"Ana,Ben\n1,2\0\n",
        lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    ],
    ids=["cut off", "broken XML", "entities", "XLS", "NUL", "a picture"],
)
def test_what_is_no_sheet_is_refused_as_such(make):
    assert faults(make())[0] in ("unreadable_file", "wrong_encoding")


def test_one_unreadable_file_does_not_spoil_the_next():
    assert faults(b"A,B\n1,2\0\n") == ["unreadable_file"]
    assert understood("Date,Alexandria,Ben\n2024-03-01,1,2\n") == [
        "2024-03-01 *Alexandria 1, Ben 2"
    ]
