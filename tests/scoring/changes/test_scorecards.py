"""Who changed a scorecard, from what, and putting it back."""

import pytest

from scoring.api.event_types import SCORECARD_EVENTS
from scoring.models import ChangeType
from tests.scoring.changes.arrange import changes, correct, put_back, shared, told

ROUND = {"caller": 0, "hand_totals": [1, 20, 30]}
ACCOUNT = {"username": "cy", "password": "three low cards"}


def test_a_correction_has_its_author_and_its_old_value_and_marks_its_round(ana, ben):
    path, view = shared(ana, ben, title="Goa")

    after = correct(ben, path, 3, [7, 21, 5])

    [change] = changes(ana, path, type="round_corrected")
    assert (change["by"], change["match"]) == ({"user": ben.id, "name": "Ben"}, view["id"])
    assert [change[side]["hand_totals"] for side in ("before", "after")] == [[7, 12, 5], [7, 21, 5]]
    assert (change["after"]["number"], change["about"]["players"][1]["name"]) == (3, "Ben")
    assert (after["corrected_rounds"], after["edited"]) == ([view["rounds"][2]["id"]], False)


def test_all_is_listed_but_plain_rounds_and_what_changed_nothing(ana, ben):
    path, view = shared(ana, ben)
    ben.post(f"{path}/rounds", ROUND)
    correct(ben, path, 1, [4, 12, 25])
    ben.patch(path, {"title": ""})
    ben.patch(f"{path}/players/0", {"name": "Ana"})
    assert (told(ana, path), ana.get(path)["corrected_rounds"]) == ([("Ben", "member_joined")], [])

    ben.post(f"{path}/rounds", ROUND | {"before": view["rounds"][0]["id"]})
    ana.delete(f"{path}/rounds/by-id/{view['rounds'][1]['id']}")
    ben.post(f"{path}/players", {"name": "Di"})
    ana.patch(f"{path}/players/3", {"name": "Dinah"})
    ana.delete(f"{path}/players/3")
    ben.post(f"{path}/players/1/claim")
    ben.patch(path, {"stopped": True})
    ben.post(f"{path}/rematch")
    ana.delete(f"{path}/members/{ben.id}")

    assert told(ana, path)[1:] == [
        *[("Ben", "round_inserted"), ("Ana", "round_deleted"), ("Ben", "player_joined")],
        *[("Ana", "player_changed"), ("Ana", "player_left"), ("Ben", "seat_claimed")],
        *[("Ben", "match_changed"), ("Ben", "rematch_created"), ("Ana", "seat_released")],
        *[("Ana", "member_removed"), ("Ana", "codes_changed")],
    ]
    follow_from_others = {"match_created", "match_finished", "match_reopened"}
    assert set(SCORECARD_EVENTS) - follow_from_others <= set(ChangeType)


@pytest.mark.parametrize(
    ("method", "route", "body", "edited"),
    [
        ("PUT", "/rounds/by-id/{round}", {"caller": 0, "hand_totals": [4, 13, 25]}, True),
        ("DELETE", "/rounds/by-id/{round}", None, True),
        ("PATCH", "/players/1", {"name": "Bob"}, True),
        ("PATCH", "/players/1", {"starting_total": 5}, True),
        ("PATCH", "", {"stopped": False}, True),
        ("PATCH", "", {"rules": {"limit": 20}}, True),
        (
            "PUT",
            "/rounds/by-id/{round}",
            {"caller": 0, "hand_totals": [4, 12, 25], "note": "!"},
            False,
        ),
        ("PATCH", "", {"title": "Goa", "note": "Hot", "rules": {"limit": 300}}, False),
        ("POST", "/players/1/claim", None, False),
    ],
)
def test_a_finished_match_is_edited_once_its_result_changes(ana, ben, method, route, body, edited):
    path, view = shared(ana, ben, stopped=True)

    after = ben.call(method, path + route.format(round=view["rounds"][0]["id"]), body)

    assert after["edited"] == ana.get("/matches")["results"][0]["edited"] == edited


def test_a_round_that_is_added_after_the_end_has_an_author(ana, ben):
    path, _view = shared(ana, ben, stopped=True)
    ben.patch(path, {"stopped": False})

    ben.post(f"{path}/rounds", ROUND)

    assert told(ana, path)[-1] == ("Ben", "round_scored")


def test_an_author_is_named_through_a_rename_a_sign_in_and_a_deletion(api, ana, ben, cy):
    path, _view = shared(ana, ben)
    correct(ben, path, 1, [4, 21, 25])

    def author():
        return changes(ana, path, type="round_corrected")[0]["by"]

    ben.patch("/me", {"name": "Benny"})
    assert author() == {"user": ben.id, "name": "Benny"}
    cy.post("/auth/register", ACCOUNT)
    ben.post("/auth/login", ACCOUNT)
    assert author() == {"user": cy.id, "name": "Cy"}
    cy.delete("/me")
    assert author() == {"user": None, "name": "Ben"}


def test_a_public_link_shows_none_of_it(api, ana, ben):
    path, view = shared(ana, ben, stopped=True)
    correct(ben, path, 1, [4, 21, 25])

    link = ana.post(f"/matches/{view['id']}/public-link")
    shown = api.send("GET", f"/public/{link['code']}").text

    assert not any(word in shown for word in ("edited", "corrected", ben.id))


class TestPuttingBack:
    def record(self, view):
        same = ("title", "played_at", "rules", "stopped", "seating", "players", "rounds")
        return {name: view[name] for name in same}

    @pytest.mark.parametrize(
        ("method", "route", "body"),
        [
            ("PUT", "/rounds/by-id/{round}", ROUND | {"adjustments": [5, None, None], "note": "!"}),
            ("DELETE", "/rounds/by-id/{round}", None),
            ("POST", "/rounds", ROUND | {"number": 2, "insert": True, "version": 2}),
            ("PATCH", "/players/1", {"name": "Bob", "starting_total": 9}),
            ("PATCH", "/players/1", {"left": True}),
            ("PATCH", "", {"title": "Goa", "played_at": "2020-02-02", "seating": [2, 0, 1]}),
            ("PATCH", "", {"rules": {"preset": "israeli"}, "stopped": True}),
        ],
    )
    def test_it_restores_the_record_once_and_says_who_did_that(self, ana, ben, method, route, body):
        path, view = shared(ana, ben)
        changed = ben.call(method, path + route.format(round=view["rounds"][1]["id"]), body)
        change = changes(ana, path)[0]
        assert (change["can_put_back"], self.record(changed) == self.record(view)) == (True, False)

        assert self.record(put_back(ana, path, change)) == self.record(view)

        undoing, undone = changes(ana, path)[:2]
        assert (undoing["by"]["name"], undone["can_put_back"]) == ("Ana", False)
        assert put_back(ana, path, change, expect=409)["code"] == "cannot_put_back"

    def test_it_never_overwrites_a_later_change(self, ana, ben):
        path, view = shared(ana, ben)
        correct(ben, path, 1, [4, 21, 25])
        correct(ana, path, 1, [4, 22, 25])
        later, earlier = changes(ana, path, type="round_corrected")

        put_back(ana, path, earlier, expect=409)
        put_back(ana, path, later)

        assert put_back(ana, path, earlier)["rounds"] == view["rounds"]

    def test_it_finds_its_round_after_others_have_moved_and_a_player_has_joined(self, ana, ben):
        path, view = shared(ana, ben)
        first, second, _third = (each["id"] for each in view["rounds"])
        correct(ben, path, 3, [7, 21, 5])
        ben.delete(f"{path}/rounds/by-id/{second}")
        ben.post(f"{path}/rounds", ROUND | {"before": first})
        ben.post(f"{path}/players", {"name": "Di"})

        for type in ("round_corrected", "round_deleted"):
            after = put_back(ana, path, changes(ana, path, type=type)[0])

        hands = [each["hand_totals"][:3] for each in after["rounds"]]
        assert hands == [ROUND["hand_totals"], *(each["hand_totals"] for each in view["rounds"])]

    def test_hands_never_go_back_to_other_peoples_seats(self, ana, ben):
        path, view = shared(ana, ben)
        for each in reversed(view["rounds"]):
            ben.delete(f"{path}/rounds/by-id/{each['id']}")
        ben.delete(f"{path}/players/0")
        ben.post(f"{path}/players", {"name": "Di"})

        assert not any(each["can_put_back"] for each in changes(ana, path))

    def test_a_viewer_is_not_offered_it(self, ana, ben, cy):
        path, view = shared(ana, ben)
        cy.post("/scorecards/join", {"code": view["codes"]["viewer"]})
        correct(ben, path, 1, [4, 21, 25])

        assert [changes(each, path)[0]["can_put_back"] for each in (ana, cy)] == [True, False]
