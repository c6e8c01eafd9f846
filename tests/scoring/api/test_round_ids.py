"""A round is known by its id, wherever it stands and whatever it holds."""

from uuid import uuid4

import pytest

from tests.support.play import new_scorecard

ROUNDS = [(0, [1, 2, 3]), (1, [9, 4, 8]), (2, [7, 7, 0])]
PLAYED = {"caller": 0, "hand_totals": [5, 6, 7]}


@pytest.fixture
def card(ana):
    """Its path, its version and its rounds' ids."""
    path, view = new_scorecard(ana, rounds=ROUNDS)
    return path, view["version"], ids(view)


def ids(view):
    return [each["id"] for each in view["rounds"]]


def test_ids_stay_through_inserts_corrections_and_deletions(ana, card):
    path, _version, (first, second, third) = card

    view = ana.post(f"{path}/rounds", PLAYED | {"before": second}, expect=201)
    new = ids(view)[1]
    view = ana.put(f"{path}/rounds/4", PLAYED | {"version": view["version"]})
    view = ana.delete(f"{path}/rounds/by-id/{first}")

    assert ids(view) == [new, second, third]
    assert [
        (each["type"], each["data"]["id"]) for each in ana.get(f"{path}/events")["events"][1:]
    ] == [
        ("round_inserted", new),
        ("round_corrected", third),
        ("round_deleted", first),
    ]


def test_a_round_sent_again_under_its_id_adds_nothing_whatever_has_happened_since(ana, card):
    path, version, _ids = card
    body = PLAYED | {"id": str(uuid4()), "number": 4, "version": version}
    assert ids(ana.post(f"{path}/rounds", body))[3] == body["id"]
    finished = ana.patch(path, {"stopped": True})

    assert ana.post(f"{path}/rounds", body | {"hand_totals": [1, 1, 1]}) == finished


def test_a_new_id_is_still_held_to_its_version(ana, card):
    path, version, _ids = card
    body = PLAYED | {"id": str(uuid4()), "version": version + 1}

    assert ana.post(f"{path}/rounds", body, expect=409)["code"] == "stale_version"


def test_only_a_change_to_that_very_round_stands_in_the_way(ana, card):
    path, version, (first, _second, third) = card
    ana.post(f"{path}/rounds", PLAYED | {"before": first})
    ana.put(f"{path}/rounds/by-id/{first}", PLAYED)

    view = ana.put(f"{path}/rounds/by-id/{third}", PLAYED | {"version": version})

    assert [each["caller"] for each in view["rounds"]] == [0, 0, 1, 0]
    for refusal in (
        ana.put(f"{path}/rounds/by-id/{first}", PLAYED | {"version": version}, expect=409),
        ana.delete(f"{path}/rounds/by-id/{third}", version=version, expect=409),
    ):
        assert (refusal["code"], refusal["version"]) == ("round_changed", view["version"])
    assert len(ana.delete(f"{path}/rounds/by-id/{third}", version=view["version"])["rounds"]) == 3


def test_a_round_that_was_deleted_and_put_back_has_changed(ana, card):
    path, version, (*_others, third) = card
    ana.delete(f"{path}/rounds/by-id/{third}")
    assert ana.put(f"{path}/rounds/by-id/{third}", PLAYED, expect=404)["code"] == "not_found"
    ana.post(f"{path}/rounds", PLAYED | {"id": third})

    assert ana.delete(f"{path}/rounds/by-id/{third}", version=version, expect=409)


@pytest.mark.parametrize(
    ("fields", "code"), [({}, "no_such_round"), ({"number": 1}, "invalid")], ids=["gone", "both"]
)
def test_a_bad_place_is_refused(ana, card, fields, code):
    refusal = ana.post(f"{card[0]}/rounds", PLAYED | {"before": str(uuid4())} | fields, expect=400)

    assert (refusal["errors"][0]["pointer"], refusal["errors"][0]["code"]) == ("/before", code)


def test_a_record_cannot_hold_one_id_twice(ana):
    rounds = [PLAYED | {"id": str(uuid4())}] * 2
    body = {"players": [{"name": name} for name in "ABC"], "rounds": rounds}

    [error] = ana.post("/scorecards", body, expect=400)["errors"]

    assert (error["pointer"], error["code"]) == ("/rounds/1/id", "duplicate_id")


def test_players_keep_the_ids_that_they_start_with(ana):
    players = [{"name": name, "id": str(uuid4())} for name in "AB"]

    view = ana.post("/scorecards", {"players": players})

    assert [{key: each[key] for key in ("name", "id")} for each in view["players"]] == players


def test_a_late_player_sent_again_under_their_id_adds_nothing(ana, card):
    path, version, _ids = card
    body = {"name": "Dee", "id": str(uuid4()), "version": version}
    view = ana.post(f"{path}/players", body)

    assert view["players"][3]["id"] == body["id"]
    assert ana.post(f"{path}/players", body) == view
