import csv
import io

import pytest

from scoring.transfer.csv_export import COLUMNS
from tests.scoring.history.arrange import finished
from tests.support.play import new_game, new_scorecard


def download(client, **filters):
    response = client.send("GET", "/matches/export.csv", params=filters)
    assert response.status_code == 200, response.text
    return response


def rows(client, **filters):
    text = download(client, **filters).content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def cells(table, columns):
    return [" ".join(row[column] or "." for column in columns.split()) for row in table]


def test_excel_can_tell_that_it_is_utf8(ana):
    finished(ana, "ゆき", "נועה", title="金曜日")

    response = download(ana)

    assert response.content.startswith(b"\xef\xbb\xbfmatch_id,kind,")
    assert response.content.count(b"\r\n") == response.content.count(b"\n") == 3
    assert response.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert response.headers["Content-Disposition"].startswith('attachment; filename="yaniv-2')
    assert cells(rows(ana), "title name") == ["金曜日 ゆき", "金曜日 נועה"]


def test_each_player_has_a_row_in_each_round(ana):
    players = [{"name": "Ana"}, {"name": "Ben", "starting_total": 97}]
    new_scorecard(ana, rounds=[(0, [4, 3]), (0, [1, 50]), (0, [2, 50])], players=players)
    new_scorecard(ana, ("Cy", "Dee"), [(0, [1, 49]), (0, [1, 49]), (0, [1, 9]), (1, [9, 1])])

    table = rows(ana, player="Ben")

    assert cells(
        table[:2], "round name hand_total called caught assafer points reduction total"
    ) == [
        "1 Ana 4 1 1 0 34 0 34",
        "1 Ben 3 0 0 1 3 50 50",
    ]
    assert len(table) == 6
    assert cells(rows(ana, player="Dee")[-4:], "round counted name total out place won") == [
        "3 1 Cy 0 0 1 1",
        "3 1 Dee 107 1 2 0",
        "4 0 Cy 0 0 1 1",
        "4 0 Dee 107 1 2 0",
    ]


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-2+3", "@SUM(A1)", "＝1+1", "\u200f=1+1", '=HYPERLINK("a","b")']
)
def test_a_formula_stays_text(ana, text):
    finished(ana, text, "Ben", title=text)

    row = rows(ana)[0]

    assert row["name"] == row["title"] == f"'{text}"


@pytest.mark.parametrize("text", ["Ben;=1+1", "Ben; =1+1", 'Ben";=1+1', 'Ben;"=1+1'])
def test_no_formula_appears_where_excel_splits_at_semicolons(ana, text):
    finished(ana, text, "Cy", title=text.replace(";", "\t") + "\n=2+2")

    content = download(ana).content.decode("utf-8-sig")

    for delimiter in ";\t":
        for row in csv.reader(io.StringIO(content, newline=""), delimiter=delimiter):
            assert not any(cell.strip().startswith("=") for cell in row)


@pytest.mark.parametrize("text", ['Ana "the Ace", Jr', "O'Neil", "a=b", "Mary-Jo", "one; two"])
def test_other_text_is_untouched(ana, text):
    finished(ana, text, "Ben", title=f"{text}\nsecond line")

    assert cells(rows(ana)[:1], "name title") == [f"{text} {text}\nsecond line"]


def test_a_negative_total_stays_a_number(ana):
    new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 2])] * 3, rules={"third_yaniv_bonus": 20})

    assert cells(rows(ana)[4:5], "bonus total") == ["20 -20"]
    assert b",-20," in download(ana).content


def test_times_are_the_viewers_own(ana):
    finished(ana, "Ana", "Ben", played_at="2026-03-14T20:30:00Z")

    assert cells(rows(ana)[:1], "played_at time_zone") == ["2026-03-14 20:30:00 UTC"]
    assert cells(rows(ana, tz="Asia/Tokyo")[:1], "played_at time_zone") == [
        "2026-03-15 05:30:00 Asia/Tokyo"
    ]


def test_with_no_rounds_there_is_only_the_header(ana):
    new_game(ana, start=False)
    new_scorecard(ana)

    assert download(ana).content.decode("utf-8-sig") == ",".join(COLUMNS) + "\r\n"
