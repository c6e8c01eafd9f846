"""Sample sheets, and ways to save and read them."""

import csv
from io import BytesIO, StringIO

import openpyxl
import pytest

from scoring.transfer.sheets.reading import BadSheet, Choices, Layout, read_file

POINTS = """Date,Ana,Ben,Cy,Who called
10/28/2023,0,12,,Ana
10/28/2023,7,0,21,Ben
11/4/2023,15,-25,0,Cy
"""
TOTALS = "Ana;Ben;Cy\n0;0;0\n0;38;9\n34;25;20\n"
RESULTS = "Date,Ana,Ben,Cy\n2024-03-01,42,104,117\n2024-03-08,110,,63\n"
# Each match as its date, its totals, and a star on each winner.
UNDERSTOOD = {
    "points": ["2023-10-28 *Ana 7, Ben 12, Cy 21", "2023-11-04 Ana 15, *Ben -25, Cy 0"],
    "totals": ["Ana 34, Ben 25, *Cy 20"],
    "results": ["2024-03-01 *Ana 42, Ben 104, Cy 117", "2024-03-08 Ana 110, *Cy 63"],
}
SAMPLES = {"points": POINTS, "totals": TOTALS, "results": RESULTS}


def as_bytes(file):
    return file.encode() if isinstance(file, str) else file


def rows(text):
    return text.replace(" / ", "\n")


def read(file, layout="points", **choices):
    reading = read_file(BytesIO(as_bytes(file)), Choices(layout and Layout(layout), **choices))
    reading.matches = list(reading.matches)
    return reading


def understood(file, layout="points", **choices):
    return [in_words(match) for match in read(file, layout, **choices).matches]


def in_words(match):
    sheet = match.sheet
    players = (
        f"{'*' * (standing.seat in sheet.winners)}{player.name} {standing.total}"
        for player, standing in zip(sheet.record.players, sheet.standings, strict=True)
    )
    return f"{match.when or ''} {', '.join(players)}".strip()


def warnings(file, layout="points", **choices):
    return [located(each) for each in read(file, layout, **choices).remarks.warnings]


def asks(file, layout, **choices):
    try:
        return bool(read(file, layout, **choices).remarks.questions)
    except BadSheet as refusal:
        return any(each.answers for each in refusal.faults)


def faults(file, layout="points", **choices):
    with pytest.raises(BadSheet) as refusal:
        read(file, layout, **choices)
    return [located(each) for each in refusal.value.faults if not each.answers]


def located(remark):
    place = remark.place
    return f"{remark.code} {place.letter or ''}{place.row}" if place else remark.code


def cells(text):
    return list(csv.reader(StringIO(text), delimiter=";" if ";" in text else ","))


def as_csv(rows, **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def as_xlsx(*worksheets, prepare=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(worksheets, start=1):
        sheet = book.create_sheet(f"Sheet{number}")
        for row in rows:
            sheet.append(row)
    if prepare:
        prepare(book)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def send(client, file, expect=200, headers=None, **query):
    options = {"content": as_bytes(file), "params": query, "headers": headers}
    return client.post("/matches/import-sheet", expect=expect, **options)


def counts(answer):
    return answer["imported"], answer["skipped"]


def preview(client, file, query=()):
    """A dry run's answer, or its problem."""
    options = {"content": as_bytes(file), "params": [("dry_run", "true"), *query]}
    return client.send("POST", "/matches/import-sheet", **options).json()


def with_answer(query, choice):
    replaced = choice["query"].keys() - {"column", "row", "caller", "skip_worksheet"}
    return [*(pair for pair in query if pair[0] not in replaced), *choice["query"].items()]
