import pytest

from games.models import Block, Invitation
from games.services import limits
from tests.support.play import new_game
from yaniv_api.accounts.models import User
from yaniv_api.core.models import RateWindow

SETTINGS = "/me/invitation-settings"
ACCOUNT = {"username": "dinah", "password": "three low cards"}


@pytest.fixture
def ben(ben):
    """An account, without the cost of hashing a password."""
    User.objects.filter(pk=ben.id).update(username="ben")
    return ben


def invite(sender, path=None, **who):
    path = path or new_game(sender, start=False)[0]
    sent = sender.post(f"{path}/invitations", who or {"username": "ben"}, expect=201)
    return f"/me/invitations/{sent['id']}"


def senders(client):
    return [each["sender"]["name"] for each in client.get("/me/invitations")["results"]]


def group_with_di(owner, *browsers):
    """Returns the id of Di, whom each of the browsers has claimed."""
    group = owner.post("/groups", {"name": "Fridays", "people": [{"name": "Di"}]})
    person = group["people"][0]["id"]
    for browser in browsers:
        browser.post("/groups/join", {"code": group["codes"]["member"]})
        browser.post(f"/groups/{group['id']}/people/{person}/claim")
    return person


def test_accepting_takes_the_seat_once_even_if_that_deals(ana, ben, cy):
    path, view = new_game(ana, start=False, title="Cup", seats=2)
    invitation = invite(ana, path, username=" Ｂen ")
    assert invite(ana, path) == invitation
    [shown] = ben.get("/me/invitations")["results"]
    assert (shown["game_id"], shown["game"]["title"]) == (view["id"], "Cup")
    assert [each["name"] for each in ana.get(path)["invited"]] == ["ben"]
    ben.get(path, expect=404)
    cy.post(f"{invitation}/accept", expect=404)

    accepted = ben.post(f"{invitation}/accept")

    assert (accepted["status"], accepted["your_seat"], senders(ben)) == ("playing", 1, [])
    assert ben.post(f"{invitation}/accept") == accepted


def test_an_accepted_invitation_is_no_way_back_for_someone_removed(ana, ben):
    path, _view = new_game(ana, start=False)
    ben.post(f"{(first := invite(ana, path))}/accept")
    assert (
        ana.post(f"{path}/invitations", {"username": "ben"}, expect=409)["code"] == "already_seated"
    )
    ana.delete(f"{path}/players/1")

    ben.post(f"{first}/accept", expect=404)
    assert ben.post(f"{invite(ana, path)}/accept")["your_seat"] == 1


def test_a_no_is_shown_and_is_not_asked_again(ana, ben):
    path, _view = new_game(ana, start=False)

    ben.post(f"{invite(ana, path)}/decline", expect=204)
    invite(ana, path)

    assert (senders(ben), ana.get(path)["invited"][0]["declined"]) == ([], True)


@pytest.mark.parametrize("end", ["start", "leave"])
def test_it_expires_with_the_lobby(ana, ben, end):
    path, _view = new_game(ana, start=False, bots=["weak"])
    invitation = invite(ana, path)

    ana.post(f"{path}/{end}")

    assert senders(ben) == []
    ben.post(f"{invitation}/accept", expect=404)


def test_joining_by_code_answers_it(ana, ben):
    path, view = new_game(ana, start=False)
    invite(ana, path)

    assert ben.post("/games/join", {"code": view["codes"]["player"]})["invited"] == []
    assert senders(ben) == []


def test_a_person_is_invited_on_each_of_their_browsers_and_takes_one_seat(ana, ben, cy):
    invitation = invite(ana, person=group_with_di(ana, ben, cy))
    assert senders(ben) == senders(cy) == ["Ana"]

    cy.post(f"{invitation}/accept")

    assert senders(ben) == []
    ben.post(f"{invitation}/accept", expect=404)


def test_nobody_who_cannot_be_reached_is_invited(ana, ben, cy):
    path, _view = new_game(ana, start=False)

    for body, status, code in [
        ({"username": "nobody"}, 404, "unknown_username"),
        ({"person": group_with_di(ana)}, 400, "unclaimed_person"),
        ({"person": group_with_di(cy, ben)}, 400, "unknown_person"),
        ({}, 400, "required"),
    ]:
        assert ana.post(f"{path}/invitations", body, expect=status)["errors"][0]["code"] == code


def test_a_blocked_sender_reaches_them_no_more_and_is_not_told(ana, ben, cy):
    played, _view = new_game(ana, ben)
    ana.post(f"{played}/resign")
    first, _second, _other = invite(ana), invite(ana), invite(cy)

    for _retry in range(2):
        ben.post(f"{first}/decline", {"block": True}, headers={"Idempotency-Key": "no"})
    invite(ana)

    assert senders(ben) == ["Cy"]
    assert len(ana.post(f"{played}/rematch")["players"]) == 1
    assert ben.get(SETTINGS)["blocked"] == [{"id": ana.id, "name": "Ana"}]
    assert ben.delete(f"{SETTINGS}/blocked/{ana.id}")["blocked"] == []
    invite(ana)
    assert senders(ben) == ["Ana", "Cy"]


@pytest.mark.parametrize(("accept_from", "left"), [("groups", ["Ana", "Ana"]), ("nobody", [])])
def test_strangers_or_everyone_can_be_stopped(ana, ben, cy, accept_from, left):
    group_with_di(ana, ben)
    invite(ana), invite(cy)

    assert ben.patch(SETTINGS, {"accept_from": accept_from})["accept_from"] == accept_from
    invite(ana), invite(cy)

    assert senders(ben) == left


def test_they_are_rate_limited(ana, ben):
    path, _view = new_game(ana, start=False)
    invite(ana, path)
    RateWindow.objects.update(used=limits.INVITATIONS_BY_USER.allowed)

    assert ana.post(f"{path}/invitations", {"username": "x"}, expect=429)["code"] == "rate_limited"


def test_a_guests_invitations_and_blocks_move_to_their_account_and_go_with_it(api, ana, ben, cy):
    account, di = api.signed_in(api.post("/auth/register", ACCOUNT)), api.guest("Di")
    person = group_with_di(ana, di, cy)
    invite(ana, person=person)
    di.post(f"{invite(cy, person=group_with_di(cy, di))}/decline", {"block": True})
    ben.post(f"{invite(di)}/decline", {"block": True})
    invite(ana, username="dinah")

    di.post("/auth/login", ACCOUNT)
    invite(account)

    assert (senders(account), senders(ben)) == (["Ana", "Ana"], [])
    assert [each["name"] for each in account.get(SETTINGS)["blocked"]] == ["Cy"]
    account.delete("/me")
    assert not Block.objects.exists()
    assert set(Invitation.objects.values_list("name", flat=True)) == {"Di"}


def test_asking_someone_who_has_said_no_says_so(ana, ben):
    path, _view = new_game(ana, start=False)
    first = ana.post(f"{path}/invitations", {"username": "ben"})
    ben.post(f"/me/invitations/{first['id']}/decline")

    again = ana.post(f"{path}/invitations", {"username": "ben"})

    assert (first["declined"], again["declined"]) == (False, True)
    assert ben.get("/me/invitations")["results"] == []
