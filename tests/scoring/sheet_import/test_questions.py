"""What a sheet does not settle is asked, and each answer gives what it says."""

import pytest

from tests.scoring.sheet_import.sheets import as_xlsx, cells, preview, rows, send, with_answer

pytestmark = pytest.mark.any_database

# A sheet, its one question, and what each answer gives.
CASES = [
    ("A,B / 0,12 / 0,20", "which_layout", ["A 0 B 20", "A 0 B 32"]),
    ("Ref,A,B / 1,0,12 / 2,7,0", "is_a_player", ["A 7 B 12", "Ref 3 A 7 B 12"]),
    ("C,A,B / 11,0,12 / 12,7,0 / 13,0,9", "is_a_player", ["A 7 B 21", "C 36 A 7 B 21"]),
    ("Strafen,A,B / 0,0,12 / 1,7,0 / 0,0,9", "is_a_player", ["Strafen 1 A 7 B 21", "A 7 B 21"]),
    ("A,Min,C / 104,42,60", "is_a_player", ["A 104 C 60", "A 104 Min 42 C 60"]),
    ("A,B / 0,5 / 9,0 /  / 0,7 / 3,0", "after_a_gap", ["A 9 B 5, A 3 B 7", "A 12 B 12"]),
    (
        "A,B / 0,40 / 7,0 / 0,34 / 0,34 / 0,9 / 30,0 / 0,40 / 0,38 / 0,25",
        "past_the_limit",
        ["A 37 B 220", "A 7 B 108, A 30 B 112", "A 37 B 220"],
    ),
    ("A,B / 30,0 / 20,0 / 0,40 / 45,0 / 0,41 / 70,81", "is_a_total", ["A 95 B 81", "A 165 B 162"]),
    ("R,A,B / 1,30,0 / 2,20,0 / 3,0,40 / Total,25,40", "total_differs", ["A 50 B 40", "A 25 B 40"]),
    ("Game,A,B / 1,42,104 / Final,110,63", "is_a_total", ["A 42 B 104", "A 42 B 104, A 110 B 63"]),
    ("A,B,Winner / 42,104,B / 110,63,B", "other_winner", ["A 42 B 104, A 110 B 63", "A 110 B 63"]),
    (
        "A,B,C / 42,104,0 / 9,110,103",
        "zero_result",
        ["A 42 B 104 C 0, A 9 B 110 C 103", "A 42 B 104, A 9 B 110 C 103"],
    ),
    (
        "A,B,C,D / -,-,12,8 / -,-,7,21",
        "who_called",
        ["A 0 C 19 D 29", "B 0 C 19 D 29", "C 19 D 29"],
    ),
    (
        "A,B,,C,D / 42,104,,110,63",
        "side_by_side",
        ["A 42 B 104 C 110 D 63", "A 42 B 104, C 110 D 63"],
    ),
    ("Name,Goa,Pune / Ana,42,110 / Ben,104,63", "transposed", ["Ana 42 Ben 104, Ana 110 Ben 63"]),
    ("R1,R2,Kdo / 0,7,Ana / 12,0,Ben", "transposed", ["Ana 7 Ben 12", "R1 12 R2 7"]),
    ("Date,A,B / 1/2/2024,42,104", "ambiguous_date", ["A 42 B 104", "A 42 B 104"]),
]


def in_brief(reading):
    results = (it["players"] for it in reading["matches"])
    return ", ".join(" ".join(f"{it['name']} {it['total']}" for it in each) for each in results)


@pytest.mark.parametrize(("sheet", "code", "outcomes"), CASES, ids=[case[0][:40] for case in CASES])
def test_each_answer_settles_its_question(ana, sheet, code, outcomes):
    [question] = preview(ana, rows(sheet))["questions"]
    answered = [preview(ana, rows(sheet), with_answer([], it)) for it in question["choices"]]

    assert question["code"] == code
    assert [in_brief(each) for each in answered[: len(outcomes)]] == outcomes
    assert all(code != it["code"] for each in answered[:2] for it in each["questions"])


def test_nothing_is_stored_while_a_question_is_open(ana):
    sheet = rows("Ref,Ana,Ben / 1,0,12 / 2,7,0")
    problem = send(ana, sheet, 400)
    [error], [question] = problem["errors"], problem["questions"]

    assert (problem["code"], error["pointer"]) == ("ambiguous_sheet", "/column")
    assert error["detail"] == (
        "Row 1, column A (Ref): Is “Ref” a player? "
        "Answer with one of `column=Ref:ignore`, `column=Ref:player`."
    )
    assert [question] == preview(ana, sheet)["questions"]
    assert ana.get("/matches")["results"] == []
    assert send(ana, sheet, **question["choices"][0]["query"])["imported"] == 1


def test_a_winner_that_disagrees_late_in_a_file_leaves_nothing_stored(ana):
    sheet = "A,B,Winner\n" + "".join(f"{n},104,A\n" for n in range(99, 0, -1)) + "42,104,B\n"

    assert send(ana, sheet, 400, layout="results")["errors"][0]["cell"]["row"] == 101
    assert ana.get("/matches")["results"] == []


def test_what_each_layout_would_give_is_said(ana):
    reading = preview(ana, rows("Ana,Ben / 0,12 / 0,20"))

    assert reading["outcomes"] == {
        "points": "One match: Ana 0, Ben 32",
        "totals": "One match: Ana 0, Ben 20",
        "results": "2 matches. The first: Ana 0, Ben 12",
    }
    assert reading["questions"][0]["choices"][0]["outcome"] == reading["outcomes"]["totals"]


def test_a_summary_worksheet_is_not_counted_twice(ana):
    rounds = cells(rows("A,B / 0,40 / 7,0 / 0,34 / 0,34 / A,B / 50,0 / 0,9 / 8,0 / 49,0"))
    file = as_xlsx(rounds, [["A", "B"], [7, 108], [107, 9]])
    question = preview(ana, file)["questions"][0]

    answered = preview(ana, file, with_answer([], question["choices"][0]))
    assert (in_brief(answered), answered["questions"]) == ("A 7 B 108, A 107 B 9", [])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("佐藤", "cp932"), ("林", "cp932"), ("דנה", "cp1255"), ("Søren", "cp1252"), ("Åsa", "cp1252")],
)
def test_a_name_is_decoded_right_or_asked_about(ana, name, encoding):
    file = f"Date,Ana,{name}\n2024-03-01,42,104\n".encode(encoding)
    reading = preview(ana, file)
    for question in reading["questions"]:
        [choice] = [each for each in question["choices"] if each["label"] == name]
        reading = preview(ana, file, with_answer([], choice))

    assert (reading["players"][1]["name"], reading["encoding"]) == (name, encoding)


def test_the_excerpt_shows_where_matches_part(ana):
    sheet = rows("Round,Ana,Ben / 1,0,12 / 2,7,0 / Total,7,12 / 1,0,9")
    [table] = preview(ana, sheet)["excerpt"]

    assert [column["role"] for column in table["columns"]] == ["round", "player", "player"]
    assert [tuple(row.values()) for row in table["rows"]] == [
        ("2", ["1", "0", "12"], 1),
        ("3", ["2", "7", "0"], 1),
        ("4", ["Total", "7", "12"], None),
        ("5", ["1", "0", "9"], 2),
    ]


def test_a_long_layout_can_be_spelt_out(ana):
    sheet = rows("Wer,Was,Wann / Ana,0,7 / Ben,12,9 / Ana,0,4 / Ben,20,2")
    said = {"layout": "long", "scores": "points", "column": ["Wer:name", "Was:score"]}
    answer = send(ana, sheet, **said)

    assert (answer["layout"], answer["scores"], in_brief(answer)) == (
        "long",
        "points",
        "Ana 0 Ben 32",
    )
