import pytest

from scoring.models import Member
from scoring.transfer import batches
from scoring.transfer.batches import read_in_batches
from tests.scoring.history.arrange import claim, copies, export, finished, imported
from tests.support.play import new_game, new_scorecard


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(batches, "BATCH_SIZE", 2)


def test_it_holds_the_record_and_no_account_code_or_total(ana, ben):
    card = finished(ana, "Ana", "Ben", title="March", played_at="2026-03-14T20:00:00Z")
    claim(ben, card, 1)
    seat = {"bot": None, "starting_total": 0, "joined_after_round": 0, "left_after_round": None}

    played = {"caller": 0, "hand_totals": [1, 3], "sat_out": []}

    file = export(ben)

    identity = file["matches"][0]["players"][1]["identity"]
    players = [
        seat | {"name": "Ana", "identity": None},
        seat | {"name": "Ben", "identity": identity},
    ]
    assert identity not in (None, ben.id)
    assert (file["format"], file["version"], file["exported_by"]) == ("yaniv-matches", 2, "Ben")
    assert file["matches"] == [
        {key: card[key] for key in ("id", "played_at", "created_at", "finished_at", "rules")}
        | {"origin_id": None, "kind": "scorecard", "title": "March", "note": "", "stopped": True}
        | {"your_seat": 1, "players": players}
        | {"seating": [0, 1], "rounds": [played | {"id": card["rounds"][0]["id"]}]}
    ]


def test_it_takes_the_lists_filters_and_ids(ana):
    cards = [finished(ana, "Ana", name, title=name) for name in ("Ben", "Cy", "Dee")]

    def titles(**filters):
        return [match["title"] for match in export(ana, **filters)["matches"]]

    assert titles() == ["Ben", "Cy", "Dee"]
    assert titles(player="cy") == ["Cy"]
    assert titles(id=[cards[2]["id"], cards[0]["id"]]) == ["Ben", "Dee"]
    assert titles(kind="game") == []


def test_a_lobby_is_left_out_and_a_game_in_play_shows_no_card(ana, ben):
    new_game(ana, start=False)
    _path, game = new_game(ana, ben)

    response = ana.send("GET", "/matches/export.json")

    assert [match["id"] for match in response.json()["matches"]] == [game["id"]]
    assert not any(f'"{card}"' in response.text for card in game["you"]["hand"])


def test_batches_miss_nothing_among_equal_times(ana, ben, small_batches):
    finished(ana, "Ana", "Ben")
    file = copies(export(ana), 7)
    imported(ben, file)

    origins = [match["origin_id"] for match in export(ben)["matches"]]

    assert sorted(origins) == sorted(match["id"] for match in file["matches"])


def test_a_match_changed_while_its_batch_is_read_comes_out_whole(ana, monkeypatch):
    (changed, _view), (deleted, _view) = (new_scorecard(ana, ("Ana", "Ben")) for _ in range(2))
    read_tables = batches._load

    def write_first(members):
        ana.patch(changed, {"title": "Changed"})
        ana.post(f"{changed}/rounds", {"caller": 0, "hand_totals": [1, 9]})
        ana.delete(deleted)
        return read_tables(members)

    monkeypatch.setattr(batches, "_load", write_first)

    [[table]] = read_in_batches(Member.objects.all())

    assert (table.match.title, len(table.rounds), table.seats[1].total) == ("Changed", 1, 9)


@pytest.mark.parametrize("ending", ["json", "csv"])
def test_it_is_sent_a_batch_at_a_time(ana, client, small_batches, ending):
    for _ in range(6):
        finished(ana, "Ana", "Zed")

    response = client.get(
        f"/api/v1/matches/export.{ending}", headers={"Authorization": f"Bearer {ana.token}"}
    )

    counts = [piece.count(b"Zed") for piece in response.streaming_content]
    assert list(filter(None, counts)) == [2, 2, 2]
