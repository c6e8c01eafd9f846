"""Open tables, Quick game, invitations, and being told of a turn on another page."""

from contextlib import ExitStack
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game, keep_waiting, path_of
from tests.browser.support import EMPTY_PAGE, assert_accessible, set_hidden
from tests.support.client import Client, connect
from tests.support.deals import seat_0_starts
from tests.support.play import make_move, new_game
from tests.support.server import Server

COUNT_ALERTS = """
  window.alerts = { buzzes: 0, notes: 0 };
  navigator.vibrate = () => ++alerts.buzzes;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) { alerts.notes++; start.call(this, when); };
"""
SILENCE, ONE_CHIME = {"buzzes": 0, "notes": 0}, {"buzzes": 1, "notes": 2}


@pytest.fixture
def ben(live):
    body = {"username": f"ben{uuid4().hex[:8]}", "password": "a long password", "name": "Ben"}
    return live.signed_in(live.post("/auth/register", body))


@pytest.mark.medium
def test_open_tables_come_and_go_and_a_quick_game_ends_in_bots(tmp_path, new_page):
    # On the shared server, Quick game could sit at another test's table.
    with Server(tmp_path) as server, connect(server.url) as live, ExitStack() as streams:
        robo = live.guest("Robo")
        robo.patch("/me", {"is_bot": True})
        ana = Player(new_page(base_url=server.url))
        ana.page.goto("/play")
        ana.button("See the open tables").click()
        tables = ana.page.locator(".open-tables")
        expect(tables).to_contain_text("Nobody is waiting just now")
        path, _ = new_game(robo, start=False, public=True, seats=3, title="Lunch")
        next(frames := streams.enter_context(robo.stream(f"{path}/stream")))
        expect(tables).to_contain_text("1 of 3 players · Robo (program)")
        expect(tables).to_contain_text("Quick game")
        ana.page.reload()
        expect(ana.page.locator(".front-hero")).to_contain_text("Quick game")
        assert_accessible(ana.page)
        ana.button("Sit down: Lunch").click()
        ana.page.get_by_label("Your name").fill("Ana")
        ana.button("Sit down").click()
        expect(ana.page.locator(".lobby-seats bdi")).to_have_text(["Robo (program)", "Ana"])
        robo.post(f"{path}/leave")
        frames.close()
        ana.button("Leave the table").click()

        ana.page.get_by_role("button", name="Quick game").click()
        expect(ana.page.get_by_text("Waiting for more players")).to_be_visible()
        keep_waiting(server, path_of(ana.page), 9)
        ana.page.reload()
        ana.button("Fill the seats with bots").click()
        expect(ana.page.locator(".rival")).to_have_count(3)
        expect(ana.button("Hint")).to_have_count(0)


@pytest.mark.medium
def test_an_invitation_reaches_another_page_and_can_be_stopped_or_accepted(live, new_page, ben):
    host, cy, username = live.guest("Ana"), live.guest("Cy"), ben.get("/me")["username"]
    group = host.post("/groups", {"name": "Fridays", "people": [{"name": "Cyrus"}]})
    cy.post("/groups/join", {"code": group["codes"]["member"]})
    cy.post(f"/groups/{group['id']}/people/{group['people'][0]['id']}/claim")
    path, _ = new_game(host, start=False)
    ana, guest = Player(new_page(user=host)).open(path), Player(new_page(user=ben))
    guest.page.add_init_script(COUNT_ALERTS)
    with guest.page.expect_response("**/me/stream"):
        guest.page.goto("/")
    ana.button("Invite by name").click()
    ana.button("Invite Cyrus").click()
    expect(ana.dialog).to_contain_text("Cyrus is invited.")
    assert [f"/games/{each['game_id']}" for each in cy.get("/me/invitations")["results"]] == [path]
    ana.page.get_by_label("Username").fill(f" {username.upper()} ")
    ana.button("Send the invitation").click()
    expect(ana.page.locator(".lobby-seats li").last).to_contain_text("Invited")
    expect(guest.page).to_have_title("Invitation · Yaniv")
    assert_accessible(guest.page)
    guest.button("Invitation").click()
    guest.button("Stop invitations from Ana").click()
    expect(guest.page).to_have_title("Yaniv")

    with guest.page.expect_response("**/me/stream"):
        guest.page.goto("/account")
    guest.button("Unblock: Ana").click()
    expect(guest.button("Unblock: Ana")).to_have_count(0)
    again, _ = new_game(host, start=False)
    for label, senders in [("Nobody", "nobody"), ("My groups", "groups"), ("Anyone", "everyone")]:
        with guest.page.expect_response(lambda answer: answer.request.method == "PATCH"):
            guest.page.get_by_role("radio", name=label).check()
        assert ben.get("/me/invitation-settings")["accept_from"] == senders
    guest.page.route("**/me/invitation-settings", lambda route: route.abort())
    guest.page.get_by_role("radio", name="Nobody").click()
    expect(guest.page.get_by_role("radio", name="Anyone")).to_be_checked()
    guest.page.unroute_all()
    assert guest.page.evaluate("alerts") == SILENCE
    host.post(f"{again}/invitations", {"username": username})
    guest.button("Invitation").click()
    assert guest.page.evaluate("alerts") == ONE_CHIME
    guest.button("Accept").click()
    expect(guest.page).to_have_url(again)

    # On another page, he is told of his turn.
    seat_0_starts()
    host.post(f"{again}/start")
    with guest.page.expect_response("**/me/stream"):
        guest.page.goto("/account")
    guest.page.get_by_role("switch", name="Sound and vibration").uncheck()
    host.post(f"{again}/turn", {"discard": host.get(again)["you"]["hand"][:1], "draw": "stock"})
    expect(guest.page).to_have_title("Your turn · Account · Yaniv")
    assert guest.page.evaluate("alerts") == SILENCE
    guest.page.get_by_role("link", name="Your turn").click()
    expect(guest.on_turn).to_be_visible()


def test_one_hidden_tab_hears_of_a_turn_for_all_and_buzzes_unless_told_not_to(
    server, live, new_page, ben
):
    ana = live.guest("Ana")
    path = arranged_game(server, ana, ben, hands=["9H 8S KS", "9S 9D QC"])
    first = new_page(user=ben)
    first.context.add_init_script(COUNT_ALERTS)
    with first.expect_response("**/me/stream"):
        first.goto("/rules")
    second = first.context.new_page()
    with first.expect_event("requestfailed", lambda request: "/me/stream" in request.url):
        second.goto("/account")
    second.get_by_role("heading", name="Online games").click()
    for page in (first, second):
        set_hidden(page, True)
    make_move(ana, path)
    for page in (first, second):
        expect(page.get_by_role("link", name="Your turn")).to_be_visible()
        assert page.title().startswith("Your turn · ")
    assert [page.evaluate("alerts") for page in (first, second)] == [SILENCE, ONE_CHIME]

    second.get_by_role("switch", name="Sound and vibration").uncheck()
    make_move(ben, path)
    expect(second).to_have_title("Account · Yaniv")
    make_move(ana, path)
    expect(second).to_have_title("Your turn · Account · Yaniv")
    assert second.evaluate("alerts") == ONE_CHIME

    second.goto(EMPTY_PAGE)
    make_move(ben, path)
    expect(first.get_by_role("link", name="Your turn")).to_have_count(0)


def test_a_program_is_marked_and_gets_only_the_scopes_that_were_switched_on(live, new_page, ben):
    page = new_page(user=ben)
    page.goto("/account")
    page.get_by_role("button", name="New token").click()
    page.get_by_label("What is it for?").fill("Widget")
    page.get_by_role("switch", name="Play", exact=True).check()
    page.get_by_role("button", name="Make the token").click()
    program = Client(live.http, page.get_by_label("Token", exact=True).input_value())
    assert program.delete("/me", expect=403)["code"] == "insufficient_scope"
    page.get_by_role("button", name="Close").last.click()
    expect(page.locator(".account-tokens li", has_text="Widget")).to_contain_text("Read and Play")

    marked = page.get_by_role("switch", name="A program plays as me")
    for is_bot in (True, False):
        with page.expect_response(lambda answer: answer.request.method == "PATCH"):
            marked.set_checked(is_bot)
        assert ben.get("/me")["is_bot"] is is_bot
        page.reload()
        expect(marked).to_be_checked(checked=is_bot)
    # A change that was not saved is not left on show.
    page.context.set_offline(True)
    marked.click()
    expect(marked).not_to_be_checked()
