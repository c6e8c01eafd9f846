"""Nothing that one user stores grows without a limit."""

import pytest

from scoring import quotas
from scoring.scorecards import rounds
from tests.support.play import new_scorecard

ROUND = {"caller": 0, "hand_totals": [1, 5, 6]}
PLAYED = [(0, [1, 5, 6])]
TWO = {"players": [{"name": "Ana"}, {"name": "Ben"}]}


@pytest.fixture
def lower(monkeypatch):
    return lambda name, most: monkeypatch.setattr(quotas, name, most)


def is_refused(user, path, body=None):
    return user.post(path, body, expect=409)["code"] == "limit_reached"


def test_scorecards_are_capped_however_they_arrive(ana, ben, lower):
    lower("MAX_SCORECARDS", 2)
    new_scorecard(ben)
    file = ben.get("/matches/export.json")
    path, _view = new_scorecard(ana)
    spare, _view = new_scorecard(ana)

    assert is_refused(ana, "/scorecards", TWO)
    assert is_refused(ana, f"{path}/rematch")
    assert is_refused(ana, "/matches/import", file)
    assert is_refused(ana, "/matches/import-sheet?layout=results", b"Ana,Ben\n1,2\n")
    ana.delete(spare)
    assert ana.post("/matches/import", file)["imported"] == 1
    assert ana.post("/matches/import", file)["skipped"] == 1


def test_a_group_is_capped_though_its_scorecards_are_disowned(ana, lower):
    lower("MAX_SCORECARDS", 1)
    group = ana.post("/groups", {"name": "Fridays"})["id"]
    ana.delete(new_scorecard(ana, rounds=PLAYED, group=group)[0])

    assert is_refused(ana, "/scorecards", TWO | {"group": group})
    ana.post("/scorecards", TWO)


def test_rounds_are_capped_over_all_of_an_owners_scorecards(ana, ben, lower, monkeypatch):
    lower("MAX_STORED_ROUNDS", 4)
    monkeypatch.setattr(rounds, "COUNT_EVERY", 2)
    new_scorecard(ana, rounds=PLAYED * 3)
    path, view = new_scorecard(ana, rounds=PLAYED)
    ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})

    assert is_refused(ben, f"{path}/rounds", ROUND)
    assert is_refused(ana, "/scorecards", TWO | {"rounds": [ROUND | {"hand_totals": [1, 5]}]})
    assert len(ana.get(path)["rounds"]) == 1


def test_rounds_in_bulk_are_counted_by_address(ana, ben):
    quotas.ROUNDS_BY_ADDRESS.spend("127.0.0.1", quotas.ROUNDS_BY_ADDRESS.allowed - 3)
    new_scorecard(ana, rounds=PLAYED * 2)
    body = TWO | {"rounds": [ROUND | {"hand_totals": [1, 5]}] * 2}

    assert ben.post("/scorecards", body, expect=429)["code"] == "rate_limited"
    ben.post(f"{new_scorecard(ben)[0]}/rounds", ROUND)


def test_a_scorecard_that_takes_no_more_edits_can_still_be_left(ana, ben, cy, lower):
    path, view = new_scorecard(ana)
    code = {"code": view["codes"]["viewer"]}
    lower("MAX_EDITS", ben.post("/scorecards/join", code)["version"])

    for route, body in (("rounds", ROUND), ("codes", None), ("players/0/claim", None)):
        assert is_refused(ana, f"{path}/{route}", body)
    assert is_refused(cy, "/scorecards/join", code)
    ben.delete(f"{path}/members/{ben.id}", expect=204)
    ana.delete(path, expect=204)


def test_turning_rate_limits_off_lifts_them(ana, lower, settings):
    settings.RATE_LIMITS = False
    for name in ("MAX_SCORECARDS", "MAX_STORED_ROUNDS", "MAX_EDITS"):
        lower(name, 0)

    path, _view = new_scorecard(ana, rounds=PLAYED)

    assert len(ana.post(f"{path}/rounds", ROUND)["rounds"]) == 2
