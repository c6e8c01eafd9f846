"""A session outlives the browser's storage, and a phone says so when its session has ended."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.historian import press
from tests.browser.scorer import Scorer, make_scorecard
from tests.browser.support import EMPTY_PAGE, LAN_HOST, assert_accessible
from tests.support.ports import reserve_port

PASSWORD = "three low cards"
ROUND = (0, 4, 12, 25, 18)


def register(live, name):
    body = {"username": uuid4().hex[:12], "password": PASSWORD, "name": name}
    return live.signed_in(live.post("/auth/register", body))


def another_device(live, user):
    return live.signed_in(live.post("/auth/link", {"code": user.post("/me/link")["code"]}))


def sign_in_as(page, user):
    page.get_by_label("Username").fill(user.get("/me")["username"])
    page.get_by_role("textbox", name="Password").fill(PASSWORD)
    page.keyboard.press("Enter")


def storage(page):
    return page.evaluate("JSON.stringify(localStorage)")


def clear_storage(page):
    page.goto(EMPTY_PAGE)
    page.evaluate("localStorage.clear()")


def keeping_the_cookie(page):
    return page.expect_response(lambda answer: answer.request.method == "PUT" and answer.ok)


def expect_signed_out(page):
    expect(page.get_by_role("heading", name="You have been signed out")).to_be_visible()


def test_a_guest_on_a_lan_has_their_games_after_storage_is_cleared(server, new_page):
    page = new_page(base_url=f"http://{LAN_HOST}:{server.port}")
    page.goto("/")
    with keeping_the_cookie(page):
        scorer = Scorer(page).start("Ana", "Ben")
    scorer.enter(0, 4, 12)
    scorer.expect_sent()
    address = page.url
    assert page.evaluate("document.cookie") == ""

    clear_storage(page)
    page.goto("/")
    expect(page.locator(".resume")).to_contain_text("Ben")
    clear_storage(page)
    page.goto(address)
    scorer.expect_totals(0, 12)
    # The name "Guest" is still known not to be their own choice.
    page.goto("/join#ABCDEFGH")
    expect(page.get_by_label("Your name")).to_be_visible()

    page.goto("/account")
    press(page, "Sign out")
    press(page.get_by_role("dialog"), "Sign out")
    expect(page.locator(".toast")).to_have_text("Signed out")
    assert page.context.cookies() == []


def test_a_page_on_another_port_is_refused_although_the_cookie_is_sent(server, live, new_page):
    page = new_page(user=live.guest("Ana"))
    with keeping_the_cookie(page):
        page.goto("/rules")
    elsewhere = f"http://127.0.0.1:{reserve_port()}/"
    page.route(elsewhere, lambda route: route.fulfill(content_type="text/html"))
    page.goto(elsewhere)
    with page.expect_response("**/session") as answer:
        page.set_content(f"<form method=post action='{server.url}/session'><button>Go</button>")
        press(page, "Go")
    assert f"yaniv{server.port}=" in answer.value.request.header_value("Cookie")
    assert answer.value.status == 403


def test_a_phone_from_before_the_cookie_gets_one_that_ends_with_its_token(live, new_page):
    ana = live.guest("Ana")
    page = new_page(user=ana)
    with keeping_the_cookie(page):
        page.goto("/rules")
    clear_storage(page)
    page.goto("/account")
    expect(page.locator("h1")).to_have_text("Ana")

    clear_storage(page)
    ana.post("/auth/logout")
    page.goto("/history")
    expect_signed_out(page)


def test_the_first_screen_does_not_wait_for_the_cookie_but_a_new_guest_does(live, new_page):
    ana = live.guest("Ana")
    page, held = new_page(user=ana), []
    with keeping_the_cookie(page):
        page.goto("/")
    clear_storage(page)
    page.route("**/session", lambda route: held.append(route), times=1)
    page.goto("/")
    Scorer(page).start("Ana", "Ben")

    with page.expect_response("**/api/v1/scorecards"):
        held[0].continue_()
    assert len(ana.get("/matches")["results"]) == 1


@pytest.fixture
def stranded(live, new_page):
    """Signed out from elsewhere with a round unsent. `user` is that other device."""
    ana = register(live, "Ana")
    scorer = Scorer(new_page(user=ana), another_device(live, ana))
    scorer.open(make_scorecard(ana, names=["Yael", "Zed"]))
    scorer.open(make_scorecard(ana, title="Friday"))
    scorer.page.evaluate('localStorage[\'yaniv:my.recent\'] = \'{"version":1,"value":["Zed"]}\'')
    scorer.page.context.set_offline(True)
    scorer.enter(*ROUND)
    ana.post("/auth/logout")
    scorer.page.context.set_offline(False)
    expect_signed_out(scorer.page)
    return scorer


@pytest.mark.medium
def test_nobody_else_gets_in_unasked_and_signing_in_again_sends_what_waited(live, stranded):
    page, ben = stranded.page, register(live, "Ben")
    question = page.get_by_role("dialog", name="Discard unsent changes?")
    page.reload()
    expect(page.locator(".notice")).to_contain_text("Friday")
    assert "Zed" not in storage(page)
    assert_accessible(page)
    press(page, "Continue as a new guest")
    expect(question).to_contain_text("Friday")
    press(question, "Cancel")

    press(page, "Sign in")
    expect(page.get_by_label("Username")).to_be_visible()
    assert_accessible(page)
    sign_in_as(page, ben)
    press(question, "Cancel")
    expect(page.locator("form .error")).to_contain_text("are kept")
    assert len(ben.get("/me/tokens")["results"]) == 1

    sign_in_as(page, stranded.user)
    stranded.expect_totals(0, 12, 25, 18)
    assert stranded.sent() == [ROUND]

    # Once the account is gone, a new guest may have the phone.
    stranded.user.delete("/me")
    page.goto("/history")
    expect_signed_out(page)
    press(page, "Continue as a new guest")
    expect(page.get_by_text("No matches yet")).to_be_visible()


def test_someone_else_who_takes_over_the_phone_may_discard_what_waited(live, stranded):
    page = stranded.page
    page.get_by_role("link", name="Account").click()
    sign_in_as(page, register(live, "Ben"))

    press(page.get_by_role("dialog", name="Discard unsent changes?"), "Discard")

    expect(page.locator("h1")).to_have_text("Ben")
    assert "Friday" not in storage(page)
    assert stranded.stored() == []


def test_a_deleted_guest_is_told_in_every_tab_and_may_go_on_to_an_invitation(live, new_page):
    ana = live.guest("Ana")
    code = make_scorecard(live.guest("Ben"), ROUND)["codes"]["viewer"]
    first = new_page(user=ana)
    Scorer(first).open(make_scorecard(ana, names=["Yael", "Zed"]))
    first.goto("/account")
    expect(first.locator("h1")).to_have_text("Ana")
    ana.delete("/me")

    page = first.context.new_page()
    page.goto(f"/score/join#{code}")
    expect_signed_out(page)
    expect(first.get_by_text("You have been signed out")).to_be_visible()
    assert not [word for word in ("Zed", "Ana", "token") if word in storage(page)]

    press(page, "Continue as a new guest")
    Scorer(page).expect_totals(0, 12, 25, 18)


def test_a_guest_who_opens_their_accounts_match_signs_in_to_it(live, new_page):
    ana, page = register(live, "Ana"), new_page(user=live.guest("Visitor"))
    page.goto(f"/scorecards/{make_scorecard(ana, ROUND)['id']}")
    press(page, "Sign in")
    sign_in_as(page, ana)
    Scorer(page).expect_totals(0, 12, 25, 18)


def test_signing_out_or_deleting_warns_of_unsent_rounds(live, new_page):
    ana = register(live, "Ana")
    scorer = Scorer(page := new_page(user=ana)).open(make_scorecard(ana))
    page.route("**/api/v1/scorecards/**", lambda route: route.abort())
    scorer.enter(*ROUND)
    page.goto("/account")
    for action in ("Sign out", "Delete my account"):
        press(page, action)
        expect(page.get_by_role("dialog")).to_contain_text("will be lost")
        press(page, "Cancel")
    assert ana.get("/me")


def test_the_game_goes_on_when_storage_is_full(phone):
    phone.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    phone.goto("/")
    scorer = Scorer(phone).start("Ana", "Ben")
    scorer.enter(0, 4, 12)
    scorer.expect_sent()
    scorer.expect_totals(0, 12)
