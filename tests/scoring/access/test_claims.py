"""A claim says whose statistics a seat counts for, and gives no right."""

from scoring import quotas
from scoring.models import Match
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import claim, finished
from tests.support.play import new_game, new_scorecard


def test_only_its_owner_brings_a_scorecard_into_a_group(ana, ben, cy):
    card = finished(ana, "Ana", "Ben", "Cy")
    claim(ben, card, 1)
    cy.post("/scorecards/join", {"code": card["codes"]["scorer"]})

    for other in (ben, cy):
        founding = other.post("/groups", {"name": "Mine", "match": card["id"]}, expect=403)
        bringing = other.post(f"{Club(other).path}/matches", {"ids": [card["id"]]}, expect=403)
        assert founding["detail"] == bringing["detail"]
        assert founding["detail"].endswith("Ask Ana.")

    rows = [each.get("/matches")["results"][0] for each in (ana, ben, cy)]
    assert [row["can_bring_in"] for row in rows] == [True, False, False]
    view = ben.get(f"/scorecards/{card['id']}")
    assert (view["group"], view["role"], any(view["may"].values())) == (None, "viewer", False)
    ben.post(f"/matches/{card['id']}/public-link", expect=403)


def test_an_owner_takes_back_a_scorecard_that_someone_else_brought_in(api, ana, ben):
    card, club = finished(ana, "Ana", "Ben"), Club(ben)
    path, sheet = f"/scorecards/{card['id']}", f"/matches/{card['id']}"
    ben.patch(club.path, {"corrections": "owner"})
    # As release 1.1 let him.
    Match.objects.update(group=club.id, finished_at="2020-01-01T00:00Z")
    link = ben.post(f"{sheet}/public-link")
    assert ana.get(path)["may"]["take_out"]

    ana.delete(f"{club.path}{sheet}", expect=204)

    assert ana.get(path)["group"] is None
    ben.get(path, expect=404)
    ana.get(club.path, expect=404)
    api.get(f"/public/{link['code']}", expect=404)


def test_a_claim_does_not_put_a_viewer_ahead_of_a_scorer_as_heir(ana, ben, cy):
    path, card = new_scorecard(ana)
    claim(ben, card, 1)
    cy.post("/scorecards/join", {"code": card["codes"]["scorer"]})

    ana.delete("/me")

    assert [each.get(path)["role"] for each in (ben, cy)] == ["viewer", "owner"]


def test_claiming_to_be_the_owner_does_not_inherit_the_group(ana, ben, cy):
    club = Club(ana, ben, cy)
    for each in (ana, cy):
        club.claim(each, "Ana")
    [group] = ana.get("/me/deletion")["groups"]
    assert (group["name"], group["heir"]) == (
        "Fridays",
        {"id": ben.id, "name": "Ben", "role": "member"},
    )
    assert ben.get("/me/deletion") == {"groups": []}

    ana.delete("/me")

    assert [each.get(club.path)["role"] for each in (ben, cy)] == ["owner", "member"]


def test_a_viewer_who_claims_a_person_gets_neither_their_seat_nor_their_invitation(ana, ben, cy):
    club = Club(ana, ben)
    club.admit(cy, "viewer")
    for each in (ben, cy):
        club.claim(each, "Ben")
    path, _view = new_game(ana, start=False, group=club.id, players=[{"name": "Ben"}])
    ana.post(f"{path}/invitations", {"person": club.people["Ben"]})

    assert cy.get("/me/invitations")["results"] == []
    cy.post(f"{path}/sit", expect=403)
    assert ben.post(f"{path}/sit")["your_seat"] == 1


def test_a_scorer_from_outside_never_comes_to_own_a_groups_scorecard(ana, ben, cy):
    club = Club(ana, ben)
    card = club.play("Ana", "Ben", by=ben)
    path = f"/scorecards/{card['id']}"
    cy.post("/scorecards/join", {"code": card["codes"]["scorer"]})
    claim(ana, card, 0)

    ben.delete(path, expect=204)

    again = cy.post(f"{path}/rematch")
    assert (cy.get(path)["role"], again["role"], again["group"]) == ("scorer", "scorer", club.id)
    cy.delete(f"{club.path}/matches/{card['id']}", expect=403)


def test_a_groups_owner_manages_a_scorecard_whose_owner_has_gone(ana, ben, cy, api):
    club, friend = Club(ana, ben, cy), api.guest("Friend")
    card = club.play("Ana", "Ben", by=ben)
    path = f"/scorecards/{card['id']}"
    claim(friend, card, 1)
    ana.delete(f"{path}/members/{friend.id}", expect=403)

    ben.delete(f"{club.path}/members/{ben.id}")

    cy.delete(f"{path}/members/{friend.id}", expect=403)
    assert ana.get(path)["may"]["manage"]
    assert ana.delete(f"{path}/players/1/claim")["players"][1]["claimed_by"] is None
    assert [each["name"] for each in ana.delete(f"{path}/members/{friend.id}")["members"]] == [
        "Ben"
    ]
    friend.post("/scorecards/join", {"code": card["codes"]["viewer"]}, expect=404)


def test_a_viewer_cannot_use_up_a_scorecards_changes(ana, ben, monkeypatch):
    monkeypatch.setattr(quotas, "MAX_EDITS", 30)
    path, card = new_scorecard(ana)
    ben.post("/scorecards/join", {"code": card["codes"]["viewer"]})

    while ben.send("POST", f"{path}/players/1/claim").is_success:
        ben.delete(f"{path}/players/1/claim")

    ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, 9, 9]}, expect=201)
