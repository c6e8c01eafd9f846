from scoring.models import Match
from tests.support.play import new_scorecard


def test_details_can_be_set_and_changed(ana):
    path, view = new_scorecard(ana, title="Pokhara", played_at="2026-03-01T21:00:00+05:45")
    assert (view["title"], view["played_at"]) == ("Pokhara", "2026-03-01T15:15:00Z")

    view = ana.patch(path, {"note": "On the roof", "played_at": "2026-03-02T00:00:00Z"})

    assert (view["title"], view["note"]) == ("Pokhara", "On the roof")
    assert ana.get(path) == view


def test_changed_rules_keep_the_other_options_unless_a_preset_is_named(ana):
    path, _view = new_scorecard(ana, rules={"assaf_penalty": 25})

    assert ana.patch(path, {"rules": {"limit": 200}})["rules"]["assaf_penalty"] == 25
    assert ana.patch(path, {"rules": {"preset": "long"}})["rules"]["assaf_penalty"] == 30


def test_finishing_early_and_reopening(ana):
    path, _view = new_scorecard(ana, rounds=[(1, [9, 1, 9])])

    assert ana.patch(path, {"stopped": True})["winners"] == [1]
    assert ana.patch(path, {"stopped": False})["status"] == "playing"
    types = [event["type"] for event in ana.get(f"{path}/events")["events"]]
    assert types[1:] == ["match_changed", "match_finished", "match_changed", "match_reopened"]


def test_a_rematch_keeps_players_rules_members_and_claims_and_is_made_once(ana, ben):
    path, view = new_scorecard(ana, rounds=[(0, [1, 9, 9])], rules={"limit": 200})
    ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})
    old = ben.post(f"{path}/players/1/claim")

    again = ben.post(f"{path}/rematch", expect=201)

    assert (again["rules"], again["members"], again["rounds"]) == (old["rules"], old["members"], [])
    assert [(each["name"], each["total"]) for each in again["players"]] == [
        ("Ana", 0),
        ("Ben", 0),
        ("Cy", 0),
    ]
    assert ana.get(path)["rematch_id"] == ana.post(f"{path}/rematch")["id"] == again["id"]


def test_a_rematch_that_was_started_offline_keeps_its_time(ana):
    path, _view = new_scorecard(ana, rounds=[(0, [1, 9, 9])])

    again = ana.post(f"{path}/rematch", {"played_at": "2024-03-01T20:00:00Z"})

    assert again["played_at"] == "2024-03-01T20:00:00Z"


def test_deleting_removes_it_for_everyone(ana, ben):
    path, view = new_scorecard(ana)
    ben.post("/scorecards/join", {"code": view["codes"]["viewer"]})

    ana.delete(path, expect=204)

    ben.get(path, expect=404)


def test_deleting_leaves_it_as_it_stands_with_someone_who_claimed_a_seat(ana, ben):
    path, view = new_scorecard(ana)
    ana.post(f"{path}/players/0/claim")
    ben.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    ben.post(f"{path}/players/1/claim")

    ana.delete(path, expect=204)

    ana.get(path, expect=404)
    view = ben.get(path)
    assert (view["role"], view["players"][0]["claimed_by"]) == ("viewer", None)
    assert not any(view["may"].values())
    ben.delete(f"{path}/members/{ben.id}", expect=204)
    assert not Match.objects.exists()


def test_a_latecomer_cannot_replace_the_rematch(ana, ben):
    path, view = new_scorecard(ana)
    again = ana.post(f"{path}/rematch")
    ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})

    ben.post(f"{path}/rematch", expect=403)

    assert ana.get(path)["rematch_id"] == again["id"]
