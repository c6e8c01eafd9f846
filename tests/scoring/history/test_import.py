from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from scoring.models import Match
from scoring.transfer import importing
from tests.scoring.history.arrange import claim, copies, export, finished, imported, leaderboard
from tests.support.play import new_game, new_scorecard, play_out
from yaniv_api.core.codes import new_code

LOCAL_TO_A_SERVER = {"id", "version", "role", "imported", "has_replay", "rematch_id", "deletion"}


def sheets(client):
    def portable(sheet):
        local = {"id", "player_key", "claimed_by"}
        players = [{key: each[key] for key in each.keys() - local} for each in sheet["players"]]
        return {key: sheet[key] for key in sheet.keys() - LOCAL_TO_A_SERVER} | {"players": players}

    rows = client.get("/matches")["results"]
    return [portable(client.get(f"/matches/{row['id']}")) for row in rows]


def records(client):
    unlike = ("player_key", "recent_form")
    return [{key: row[key] for key in row.keys() - unlike} for row in leaderboard(client).values()]


def play_awkward_matches(ana):
    rules = {"preset": "israeli", "reductions": [{"at": 20, "to": 3}], "third_yaniv_bonus": 20}
    path, card = new_scorecard(
        ana, ("Ana", "ゆき", "נועה"), [(0, [7, 20, 9])] * 3, rules=rules, title="=1+1", note="a\nb"
    )
    claim(ana, card, 0)
    ana.post(f"{path}/players", {"name": "Late"})
    ana.post(f"{path}/rounds", {"caller": None, "hand_totals": [3, None, 9, 4], "sat_out": [1]})
    ana.patch(f"{path}/players/2", {"left": True})

    # The correction brings Ben back into a round that has no hand of his.
    rounds = [(0, [1, 30, 2]), (0, [1, None, 2])]
    path, card = new_scorecard(ana, rounds=rounds, rules={"limit": 20}, stopped=True)
    correction = {"caller": 0, "hand_totals": [1, 3, 2], "version": card["version"]}
    assert ana.put(f"{path}/rounds/1", correction)["warnings"]

    new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 30]), (1, [9, 2])], rules={"limit": 20})
    new_scorecard(ana)
    play_out(new_game(ana, bots=["weak", "weak"], rules={"limit": 20})[0], ana)
    ana.post(f"{new_game(ana, bots=['normal'])[0]}/resign")


def test_another_server_gives_the_same_sheets_and_statistics(ana, live):
    play_awkward_matches(ana)
    there = live.guest("Ana")
    file = ana.send("GET", "/matches/export.json").content

    answer = there.post("/matches/import", content=file)

    assert answer == {"imported": 6, "skipped": 0, "claimed": 3}
    assert sheets(there) == sheets(ana)
    assert records(there) == records(ana)
    assert imported(ana, export(there)) == (0, 6, 0)


def test_what_i_already_have_is_skipped(ana, ben, cy):
    claim(ben, finished(ana, "Ana", "Ben"), 1)
    finished(ana, "Ana", "Cy")
    file = export(ana)

    assert imported(ana, file) == (0, 2, 0)
    assert imported(ben, file) == (1, 1, 0)
    assert imported(ben, file) == (0, 2, 0)
    assert imported(cy, export(ben)) == (2, 0, 0)
    assert imported(cy, file) == (0, 2, 0)


def test_a_match_and_a_copy_of_it_in_one_file_are_added_once(ana, ben, cy):
    card = finished(ana, "Ana", "Ben")
    imported(ben, export(ana))
    file = export(ben)
    file["matches"] += export(ana, id=card["id"])["matches"]

    assert imported(cy, file) == (1, 1, 0)


def test_two_taps_on_import_add_each_match_once(live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    finished(ana, "Ana", "Ben")
    file = copies(export(ana), 50)

    with ThreadPoolExecutor(2) as threads:
        answers = list(threads.map(imported, [ben, ben], [file, file]))

    assert sorted(answers) == [(0, 50, 0), (50, 0, 0)]


def test_it_puts_nothing_into_anyone_elses_record(ana, ben, cy):
    card = finished(ana, "Ana", "Ben")
    claim(ana, card, 0)
    claim(ben, card, 1)
    file = export(ana)
    file["matches"][0]["rounds"][0]["hand_totals"] = [5, 1]
    before = [(sheets(each), leaderboard(each)) for each in (ana, ben)]

    assert imported(cy, file, claim=True) == (1, 0, 1)

    assert [(sheets(each), leaderboard(each)) for each in (ana, ben)] == before
    assert leaderboard(cy).keys() == {f"user:{cy.id}", "name:ben"}
    [row] = cy.get("/matches")["results"]
    copy = cy.get(f"/scorecards/{row['id']}")
    assert copy["id"] != card["id"]
    assert not set(copy["codes"].values()) & set(card["codes"].values())
    assert len(copy["members"]) == 1


@pytest.mark.parametrize(
    ("name", "query", "claimed"),
    [("ＡＮＡ", {}, 1), ("Ben", {}, 0), ("Ben", {"claim": True}, 1), ("Ana", {"claim": False}, 0)],
)
def test_the_exporters_seat_is_mine_if_i_say_so_or_have_their_name(api, ana, name, query, claimed):
    claim(ana, finished(ana, "Ben", "Ana"), 1)
    importer = api.guest(name)

    assert imported(importer, export(ana), **query) == (1, 0, claimed)
    assert importer.get("/matches")["results"][0]["your_seat"] == (1 if claimed else None)


def test_an_edited_file_is_rescored(ana, ben):
    new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 30])], rules={"limit": 20})
    file = export(ana)
    file["matches"][0]["rounds"][0]["hand_totals"] = [1, 3]

    imported(ben, file)

    [sheet] = sheets(ben)
    assert (sheet["status"], sheet["finished_at"], sheet["winners"]) == ("playing", None, [])


def test_an_imported_scorecard_can_be_played_on(ana, ben):
    new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 30])])
    imported(ben, export(ana))
    path = f"/scorecards/{ben.get('/matches')['results'][0]['id']}"

    card = ben.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, 5]})

    assert card["players"][1]["total"] == 35
    assert [event["seq"] for event in ben.get(f"{path}/events", after=0)["events"]] == [1, 2]


def test_an_imported_game_is_only_history(ana, ben):
    ana.post(f"{new_game(ana, bots=['weak'])[0]}/resign")
    imported(ben, export(ana), claim=True)
    [row] = ben.get("/matches")["results"]

    assert (row["kind"], row["imported"], row["has_replay"]) == ("game", True, False)
    assert ben.get("/games")["results"] == []
    for route in ("", "/replay", "/events"):
        ben.get(f"/games/{row['id']}{route}", expect=404)
    ben.post(f"/games/{row['id']}/rematch", expect=404)
    ben.delete(f"/matches/{row['id']}", expect=204)
    assert sheets(ben) == []


def test_rescoring_comes_before_the_transaction(ana, ben, monkeypatch):
    finished(ana, "Ana", "Ben")
    file, depths, check_and_score = copies(export(ana), 2), [], importing.check_and_score

    def note_depth(*arguments, **options):
        depths.append(len(connection.atomic_blocks))
        return check_and_score(*arguments, **options)

    monkeypatch.setattr(importing, "check_and_score", note_depth)

    imported(ben, file)

    assert depths == [len(connection.atomic_blocks)] * 2


def test_a_join_code_that_is_taken_is_drawn_again(ana, ben, monkeypatch):
    taken = [finished(ana, "Ana", "Ben")["codes"]["scorer"]]
    monkeypatch.setattr(importing, "new_code", lambda: taken.pop() if taken else new_code())

    assert imported(ben, copies(export(ana), 3)) == (3, 0, 0)
    assert Match.objects.count() == 4
