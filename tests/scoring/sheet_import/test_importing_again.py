"""Next month's copy of a sheet, with a game finished, a score corrected or someone renamed."""

import pytest

from tests.scoring.changes.arrange import changes
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import claim, first_error, leaderboard
from tests.scoring.sheet_import.sheets import preview, rows, send

MARCH = rows(
    "Date,Ana,Ben,Cy / 2024-03-01,0,12,8 / 2024-03-01,7,0,21 / 2024-03-01,0,9,14"
    " / 2024-03-08,15,0,6 / 2024-03-08,0,22,11"
)
FINISHED = MARCH + "\n2024-03-08,30,0,9"


def stored(client, **filters):
    matches = reversed(client.get("/matches", **filters)["results"])
    return [" ".join(f"{it['name']} {it['total']}" for it in each["players"]) for each in matches]


def outcome(answer):
    return answer["imported"], answer["replaced"], answer["skipped"]


@pytest.mark.parametrize("is_dated", [True, False])
@pytest.mark.parametrize(
    ("later", "count", "expected"),
    [
        (FINISHED, 1, ["Ana 7 Ben 21 Cy 43", "Ana 45 Ben 22 Cy 26"]),
        (MARCH.replace("7,0,21", "7,0,12"), 1, ["Ana 7 Ben 21 Cy 34", "Ana 15 Ben 22 Cy 17"]),
        (MARCH.replace("Cy", "Cyrus"), 2, ["Ana 7 Ben 21 Cyrus 43", "Ana 15 Ben 22 Cyrus 17"]),
        (
            MARCH.replace("2024-03-01,7,0,21\n", ""),
            1,
            ["Ana 0 Ben 21 Cy 22", "Ana 15 Ben 22 Cy 17"],
        ),
    ],
    ids=["finished", "corrected", "renamed", "a round less"],
)
def test_a_changed_match_replaces_the_stored_one(ana, later, count, expected, is_dated):
    def written(sheet):
        return sheet if is_dated else sheet.replace("Date", "Game").replace("2024-03-0", "")

    send(ana, written(MARCH))
    ids = {each["id"] for each in ana.get("/matches")["results"]}
    reading = preview(ana, written(later))

    assert [each["code"] for each in reading["questions"]] == ["changed_matches"]
    assert len({each["replaces"] for each in reading["matches"]} & ids) == count
    assert send(ana, written(later), 400)["code"] == "ambiguous_sheet"
    assert outcome(send(ana, written(later), changed="replace")) == (0, count, 2 - count)
    assert stored(ana) == expected
    assert {each["id"] for each in ana.get("/matches")["results"]} == ids
    for sheet in (later, MARCH):
        assert outcome(send(ana, written(sheet))) == (0, 0, 2)


def test_a_corrected_result_or_date(ana):
    sheet = "Date,Ana,Ben\n2024-03-01,42,104\n2024-03-08,110,63\n2024-03-15,9,120\n"
    send(ana, sheet)
    later = sheet.replace("42", "24").replace("03-08", "03-09") + "2024-03-01,77,101\n"

    assert outcome(send(ana, later, changed="replace")) == (1, 2, 1)
    assert [
        (it["played_at"][5:10], it["players"][0]["total"]) for it in ana.get("/matches")["results"]
    ] == [*[("03-15", 9), ("03-09", 110), ("03-01", 77), ("03-01", 24)]]


def test_the_stored_one_can_be_kept_or_have_another_beside_it(ana):
    send(ana, MARCH)
    later = FINISHED.replace("7,0,21", "7,0,12")
    first, second = (each["earlier"] for each in preview(ana, later)["matches"])

    assert ([it["total"] for it in second["players"]], second["round_count"]) == ([15, 22, 17], 2)
    assert outcome(send(ana, later, changed="keep")) == (0, 0, 2)
    assert outcome(send(ana, later, changed=["add", f"{first['id']}:keep"])) == (1, 0, 1)


def test_a_replaced_match_keeps_its_claims_and_says_who_changed_it(ana, ben):
    send(ana, MARCH)
    path = f"/scorecards/{ana.get('/matches')['results'][0]['id']}"
    claim(ben, ana.get(path), 1)
    later = rows("Date,Dee,Ben,Ana / 2024-03-08,30,0,15 / 2024-03-08,1,22,0 / 2024-03-08,0,4,9")
    send(ana, later, changed="replace")

    card, [change] = ben.get(path), changes(ana, path, type="match_replaced")
    assert [(it["name"], it["total"]) for it in card["players"]] == [
        ("Ana", 24),
        ("Ben", 26),
        ("Dee", 31),
    ]
    assert (card["edited"], card["your_seat"]) == (True, 1)
    assert [change[each]["rounds"] for each in ("before", "after")] == [2, 3]


def test_someone_who_may_not_change_old_results_cannot_replace_them(ana, ben):
    club = Club(ana, ben)
    send(ana, MARCH, group=club.id)
    ana.patch(club.path, {"corrections": "owner"})
    answer = send(ben, FINISHED, group=club.id, changed="replace")

    assert (outcome(answer), answer["warnings"][0]["code"]) == ((0, 0, 2), "cannot_replace")
    assert outcome(send(ana, FINISHED, group=club.id, changed="replace")) == (0, 1, 1)


def test_a_column_is_tied_to_a_person_for_good(ana, ben):
    club = Club(ana, ben, names=("Ana", "Ben", "Cy"))
    send(ana, MARCH, group=club.id)
    renamed, tie = MARCH.replace("Cy", "Cyrus"), f"Cyrus:{club.people['Cy']}"

    assert outcome(send(ana, renamed, group=club.id, person=tie)) == (0, 0, 2)
    answer = send(ben, renamed + "\n2024-03-15,9,4,0", group=club.id)
    assert (outcome(answer), answer["players"][2]["person"]) == ((1, 0, 2), club.people["Cy"])
    assert [row["matches"] for row in leaderboard(ana, group=club.id).values()] == [3, 3, 3]
    assert send(ana, renamed, group=club.id, person="Cyrus:", dry_run=True)["players"][2]["new"]
    assert first_error(send(ana, renamed, 400, person=tie)) == ("/person", "unknown_person")
    elsewhere = Club(ben).id
    assert first_error(send(ben, renamed, 400, group=elsewhere, person=tie))[1] == "unknown_person"


def test_a_long_sheet_lists_what_is_new_first(ana):
    def sheet(count):
        return "Game,Ana,Ben\n" + "".join(f"{n},{n % 90 + 1},{101 + n % 7}\n" for n in range(count))

    send(ana, sheet(101))

    assert [each["skipped"] for each in preview(ana, sheet(103))["matches"]][:3] == [
        False,
        False,
        True,
    ]
