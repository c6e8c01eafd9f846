"""Over HTTP/1.1 a browser's tabs share six connections, so a hidden tab may hold none."""

from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game
from tests.browser.scorer import Scorer
from tests.browser.support import set_hidden
from tests.support.play import make_move


def hide_and_expect_to_hang_up(page, route):
    with page.expect_event("requestfailed", lambda request: route in request.url):
        set_hidden(page, True)


def test_a_seventh_tab_saves_a_round_and_the_first_catches_up_when_shown(scorer):
    latest = scorer
    for _ in range(6):
        set_hidden(latest.page, True)
        latest = Scorer(scorer.page.context.new_page(), scorer.user)
        with latest.page.expect_response("**/stream"):
            latest.open(scorer.user.get(scorer.path))
    latest.enter(0, 4, 12, 25, 18)
    latest.expect_sent()
    assert scorer.stored() == [(0, 4, 12, 25, 18)]

    set_hidden(latest.page, True)
    scorer.user.post(f"{scorer.path}/rounds", {"caller": 1, "hand_totals": [9, 2, 9, 9]})
    set_hidden(scorer.page, False)
    scorer.expect_totals(9, 12, 34, 27)


def test_a_hidden_table_hangs_up_yet_learns_of_its_turn_and_of_a_rematch(server, live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    path = arranged_game(server, ana, ben, hands=["AH 2S KS", "AS 9H QC"])
    page = new_page(user=ben)
    page.clock.install()
    table = Player(page).open(path)

    hide_and_expect_to_hang_up(page, "/stream")
    make_move(ana, path)
    page.clock.fast_forward(10_000)
    expect(page).to_have_title("Your turn · Yaniv")

    ana.post(f"{path}/resign")
    with page.expect_request("**/events?*"):
        set_hidden(page, False)
    expect(table.ending).to_be_visible()

    hide_and_expect_to_hang_up(page, "/events")
    ana.post(f"{path}/rematch")
    set_hidden(page, False)
    expect(page.get_by_role("link", name="Go to the rematch")).to_be_visible()
