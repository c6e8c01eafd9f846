"""A group's first two nights, on three phones that start with no account."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.organiser import Organiser
from tests.browser.support import wait_for_prefetch


@pytest.mark.medium
def test_three_phones_take_turns_to_score_and_all_see_one_table(new_page):
    # Where it is about noon, so that no night ends during the test.
    zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+}"
    ana, ben, dana = (Organiser(new_page(timezone_id=zone)) for _ in range(3))

    # The first night begins as any game does, and the group is made from it.
    ana.page.goto("/")
    ana.start("Ana", "Ben", "Dana").enter(0, 3, 20, 30)
    ana.choose("Title, note and date")
    week_ago = datetime.now(UTC) - timedelta(days=7)
    ana.dialog.locator("[name=played_at]").fill(f"{week_ago:%Y-%m-%dT%H:%M}")
    ana.confirm("Save")
    ana.finish()
    ana.follow("Make a group of these players")
    ana.page.get_by_label("The group’s name").fill("Fridays")
    ana.button("Make the group").dblclick()
    ana.button("I am Ana").click()
    ana.button("Invite").click()
    link = ana.dialog.get_by_role("textbox", name="Link").input_value()
    ana.confirm("Close")
    ben.join(link, "Ben")
    dana.join(link, "Dana")
    for phone in (ana, ben, dana):
        phone.expect_standings(("Ana", 1, 1), ("Ben", 0, 1), ("Dana", 0, 1))
        expect(phone.page.get_by_role("heading", name="The last night")).to_be_visible()

    # On the second, Ben starts from the first screen with no connection.
    ben.page.goto("/")
    wait_for_prefetch(ben.page, "groups/start", "score/scorecard")
    ben.set_offline()
    ben.follow("New game")
    ben.pick("Ben", "Ana")
    ben.type_newcomer("Danna")
    expect(ben.dialog).to_contain_text("Did you mean Dana?")
    ben.confirm("Yes, Dana")
    ben.type_newcomer("Eli")
    ben.button("Start").click()
    ben.enter(0, 2, 15, 25, 35)
    ben.expect_totals(0, 15, 25, 35)
    ben.set_offline(False)
    ben.expect_sent()

    # Dana follows from the group's page, and corrects her own hand.
    dana.follow("Live: round 2")
    dana.cell(1, 2).click()
    dana.type(10)
    dana.expect_totals(0, 15, 10, 35)
    ben.expect_totals(0, 15, 10, 35)

    # The rematch is made offline too, and stays in the group.
    ben.set_offline()
    ben.finish()
    ben.button("Rematch").click()
    ben.enter(0, 1, 30, 20, 40)
    ben.finish()
    ben.set_offline(False)
    ben.expect_sent()

    ben.follow("Fridays")
    dana.follow("Fridays")
    for phone in (ana, ben, dana):
        phone.expect_standings(("Ben", 2, 3), ("Dana", 0, 3), ("Ana", 1, 3), ("Eli", 0, 2))
        tonight = phone.page.locator("section:has(h2:text-is('Tonight')) .match-row")
        expect(tonight).to_have_count(2)
    tables = {phone.page.locator(".standings").inner_text() for phone in (ana, ben, dana)}
    assert len(tables) == 1

    ana.page.locator(".standings").get_by_role("link", name="Ana", exact=True).click()
    nemesis = ana.page.locator(".group-nemesis")
    expect(nemesis).to_contain_text("Ben finished ahead of Ana in 2 of 3 matches.")
    ana.page.go_back()
    expect(ana.page.locator(".chart-line")).to_have_count(4)
