"""Live and slow tables, who is at them, and ways in that used to lead nowhere."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, path_of
from tests.browser.support import assert_accessible
from tests.support.play import new_game
from tests.support.server import eventually

THREE_DAYS = 259_200


@pytest.fixture
def users(live):
    return live.guest("Ana"), live.guest("Ben")


def open_table(player, timing):
    player.page.goto("/play")
    player.page.get_by_role("radio", name="Friends").check()
    expect(player.page.get_by_role("radiogroup", name="Bots’ pace")).to_have_count(0)
    player.page.get_by_role("radio", name=timing).check()
    player.button("Open a table").click()
    expect(player.page.locator(".game-lobby")).to_be_visible()
    return path_of(player.page)


def terms(view):
    waits = view["turn_seconds"], view["patience_seconds"]
    return *waits, view["rules"]["max_rounds"], view["hints"]


@pytest.mark.medium
def test_one_choice_makes_a_table_live_or_slow_and_its_host_can_change_it(new_page, users):
    host, ana = users[0], Player(new_page(user=users[0]))
    slow = open_table(ana, "Slow")
    assert terms(host.get(slow)) == (None, THREE_DAYS, 3, False)
    expect(ana.page.locator(".game-facts")).to_contain_text("Waits 3 days for a player")

    path = open_table(ana, "Live")
    assert terms(host.get(path)) == (None, 45, None, False)
    expect(ana.page.get_by_role("radio", name="Quick")).to_have_count(0)
    ana.button("Add: Weak bot").click()
    ana.page.get_by_role("radio", name="Quick").check()
    eventually(lambda: host.get(path)["bot_delay_ms"] == 450)
    assert_accessible(ana.page)

    users[1].post("/games/join", {"code": host.get(path)["codes"]["player"]})
    ben = Player(new_page(user=users[1])).open(path)
    ana.button("Deal").click()
    expect(ben.page.locator(".game-table")).to_be_visible()
    ana.choose("Make it a slow game")
    ana.button("Make it a slow game").click()
    expect(ben.page.get_by_text("This is now a slow game.")).to_be_visible()
    assert host.get(path)["patience_seconds"] == THREE_DAYS


def test_a_lobbys_address_seats_a_friend_whom_the_host_sees_come_and_go(live, new_page, users):
    ana = Player(new_page(user=users[0]))
    path = open_table(ana, "Live")
    stranger, friend = new_page(), new_page(user=users[1])

    stranger.goto(path)
    expect(stranger.get_by_role("heading", name="You need an invitation")).to_be_visible()
    expect(stranger.get_by_role("link", name="Join with a code")).to_be_visible()
    for name in ("Cy", "Dinah"):
        live.guest(name).post("/games/join", {"code": ana.page.url.partition("#")[2]})
    friend.goto(ana.page.url)

    bens_row = ana.page.locator(".lobby-seats li", has_text="Ben")
    expect(bens_row.get_by_role("img", name="Here now")).to_be_in_viewport()
    code, foot = (ana.page.locator(each).bounding_box() for each in (".qr", ".game-foot"))
    assert code["y"] + code["height"] <= foot["y"]
    friend.close()
    expect(bens_row.get_by_role("img", name="Away")).to_be_visible()
    ana.button("Deal").click()
    expect(ana.rival(3).get_by_role("img", name="Away")).to_be_visible()
    assert "#" not in ana.page.url


@pytest.mark.medium
def test_an_invitation_gives_the_house_rules_and_a_refusal_is_not_hidden(live, new_page, users):
    name = f"cy{uuid4().hex[:8]}"
    invitee = live.signed_in(
        live.post("/auth/register", {"username": name, "password": uuid4().hex})
    )
    path, _view = new_game(users[0], start=False, rules={"yaniv_max": 3})
    users[0].post(f"{path}/invitations", {"username": name})
    cy, ana = Player(new_page(user=invitee)), Player(new_page(user=users[0])).open(path)

    cy.page.goto(path)
    expect(cy.page.locator(".alert-invitation")).to_contain_text(": 3 · Waits 5 min")
    cy.button("Decline").click()
    expect(ana.page.locator(".lobby-seats")).to_contain_text("Declined")
    ana.button("Invite by name").click()
    ana.page.get_by_label("Username").fill(name)
    ana.button("Send the invitation").click()

    expect(ana.dialog.get_by_role("alert")).to_contain_text("has said no to this table")


@pytest.mark.parametrize("left_the_lobby", [False, True])
def test_a_rematch_that_was_dealt_without_me_is_no_dead_end(new_page, users, left_the_lobby):
    path, _view = new_game(*users, bots=["weak"], rules={"max_rounds": 1})
    for user in users:
        user.post(f"{path}/resign")
    again = f"/games/{users[0].post(f'{path}/rematch')['id']}"
    if left_the_lobby:
        users[1].post(f"{again}/leave")
    users[0].post(f"{again}/start", {"without_absent": True})
    ben = Player(new_page(user=users[1]))

    ben.page.goto(path)
    ben.page.get_by_role("link", name="Go to the rematch").click()

    if left_the_lobby:
        expect(ben.page.get_by_role("link", name="Start your own game")).to_be_visible()
    else:
        expect(ben.page.locator(".onlooker")).to_have_text("Watching")
