"""From the first screen to the rematch."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer, make_scorecard
from tests.browser.support import DESKTOP, LAN_HOST, assert_accessible

AWKWARD_NAMES = ("<b>Ana</b>", "ゆき", "יניב")


@pytest.mark.medium
def test_a_whole_game_with_an_assaf_a_halving_an_elimination_and_a_winner(phone):
    phone.goto("/")
    box = phone.get_by_label("Player’s name")
    box.fill("Ana、 ａｎａ")
    Scorer(phone).button("Start").click()
    expect(phone.locator(".setup .error")).to_contain_text("ａｎａ is already playing")
    phone.reload()
    expect(phone.locator(".setup .player")).to_have_text(["Ana"])
    expect(box).to_have_value("ａｎａ")
    box.fill("Ben, Cy")
    (scorer := Scorer(phone)).button("Start").click()

    scorer.enter(0, 4, 3, 45)
    scorer.expect_totals(34, 3, 45)
    scorer.expect_verdict("Assaf! 4 + 30", "Ana is caught by Ben (3)", "Ben starts")
    expect(scorer.tile(1).get_by_role("img", name="Leader")).to_be_visible()
    expect(scorer.tile(0)).to_contain_text("66 to limit 16 to halve")

    scorer.enter(1, 2, 45, 16)
    scorer.expect_totals(25, 3, 90)
    scorer.expect_verdict("Yaniv!", "Ana Exactly 50, down to 25")

    scorer.enter(1, 5, 11, 50)
    scorer.expect_totals(75, 3, 101)
    scorer.expect_verdict("Cy Out on 101")

    scorer.enter(1, 0, 26)
    expect(phone.get_by_role("heading", name="Ben wins!")).to_be_visible()
    expect(phone.locator(".places bdi")).to_have_text(["Ben", "Ana", "Cy"])
    scorer.expect_sent()
    expect(phone.locator(".sheet tbody tr")).to_have_count(4)
    expect(phone.get_by_role("img", name="Chart of each total")).to_be_visible()
    assert_accessible(phone)

    scorer.button("Rematch").click()
    scorer.expect_totals(0, 0, 0)
    expect(phone.locator(".tile bdi")).to_have_text(["Ana", "Ben", "Cy"])


@pytest.mark.medium
def test_a_preset_and_a_house_rule_decide_the_scores_and_are_there_on_return(phone):
    phone.goto("/")
    scorer = Scorer(phone)
    scorer.button("House rules").click()
    phone.get_by_role("radio", name="Israeli").check()
    penalty = phone.get_by_role("textbox", name="Assaf penalty")
    penalty.fill("")
    scorer.button("Use these rules").click()
    expect(scorer.dialog.get_by_role("alert")).to_have_text(
        "Assaf penalty is a whole number from 0 to 100."
    )
    assert_accessible(phone)
    penalty.fill(" ２５")
    scorer.button("Use these rules").click()

    scorer.start("Ana", "Ben").enter(0, 7, 7)
    scorer.expect_sent()
    scorer.expect_verdict("Assaf! 7 + 25")

    scorer.button("Scorecard options").click()
    scorer.show_more()
    phone.get_by_role("link", name="How to play").click()
    for words in ("On 7 or less", "Go over 200", "Slapdown: if"):
        expect(phone.get_by_text(words)).to_be_visible()
    phone.get_by_role("link", name="Back to the scores").click()
    scorer.expect_totals(32, 7)

    # The unfinished game comes first, and the last table is one tap.
    phone.goto("/")
    expect(phone.locator(".resume")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("radio", name="200")).to_be_checked()
    scorer.button("Same players").click()
    expect(phone.locator(".setup .player")).to_have_text(["Ana", "Ben"])
    assert_accessible(phone)
    phone.locator(".resume").click()
    scorer.expect_totals(32, 7)
    expect(scorer.tile(1)).to_contain_text("193 to limit")


def test_names_stay_text_in_any_script(phone):
    phone.goto("/")
    scorer = Scorer(phone).start(*AWKWARD_NAMES)
    scorer.tile(0).click()
    expect(phone.locator(".slot bdi")).to_have_text(list(AWKWARD_NAMES))
    scorer.type(4, 3, 2)
    scorer.expect_sent()
    phone.reload()

    for names in (".tile bdi", ".sheet thead bdi"):
        expect(phone.locator(names)).to_have_text(list(AWKWARD_NAMES))
    scorer.expect_verdict("<b>Ana</b> is caught by ゆき (3), ", "\u2068יניב\u2069 starts")
    expect(phone.locator("b", has_text="Ana")).to_have_count(0)


def test_it_all_works_from_an_insecure_origin(server, new_page):
    origin = f"http://{LAN_HOST}:{server.port}"
    page, friend = (new_page(base_url=origin, service_workers="allow") for _ in range(2))
    page.goto("/")
    assert not page.evaluate("isSecureContext")
    scorer = Scorer(page).start("Ana", "Ben")

    link = scorer.link("To watch")
    assert link.startswith(origin)
    scorer.button("Copy").click()
    expect(page.locator(".toast")).to_have_text("Copied")
    scorer.button("Close").click()
    friend.goto(link)
    scorer.enter(0, 4, 12)
    Scorer(friend).expect_totals(0, 12)


def test_the_screen_is_kept_awake_only_while_a_scorecard_is_open(live, new_page):
    ana = live.guest("Ana")
    page = new_page(user=ana)
    page.add_init_script(
        "navigator.wakeLock.request = async () => (awake = true, {release: () => awake = false})"
    )
    Scorer(page).open(make_scorecard(ana))
    assert page.evaluate("awake")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".setup")).to_be_visible()
    assert not page.evaluate("awake")


@pytest.mark.parametrize(
    "options", [{}, {"locale": "he", "color_scheme": "dark"}, {"locale": "ja", "device": DESKTOP}]
)
def test_no_screen_has_a_serious_accessibility_fault(live, new_page, options):
    ana = live.guest("Ana")
    page = new_page(user=ana, **options)
    rounds = [(0, 2, 46, 50, 50), (0, 1, 0, 40, 50), (0, 4, 4, 40, 30)]
    scorer = Scorer(page).open(make_scorecard(ana, *rounds, names=(*AWKWARD_NAMES, "Dee")))
    assert_accessible(page)
    screens = {"tile-0": ".keys", "share": ".qr", "menu": "summary"}
    for opener, content in screens.items():
        page.locator(f"[data-key={opener}]").click()
        expect(scorer.dialog.locator(content)).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("Escape")
