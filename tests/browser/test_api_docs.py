"""The interactive docs work with nothing but this server."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.contract import operations

IDS = "blocks => blocks.map(block => block.id)"
TWO_FRAMES = "new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
NEXT_SCREEN = "() => { const from = scrollY; scrollBy(0, innerHeight / 2); return scrollY > from }"


def scroll_down(page):
    """Yields at each screenful from the top, since so long a list is drawn only where it shows."""
    expect(page.locator(".opblock").first).to_be_attached()
    page.evaluate("scrollTo(0, 0)")
    while True:
        page.evaluate(TWO_FRAMES)
        yield [each.rpartition("-")[2] for each in page.locator(".opblock").evaluate_all(IDS)]
        if not page.evaluate(NEXT_SCREEN):
            return


def operations_on(page):
    return {id for drawn in scroll_down(page) for id in drawn}


def execute(page, operation_id):
    """Send an operation's own example, and return the answer as the page shows it."""
    assert any(operation_id in drawn for drawn in scroll_down(page))
    block = page.locator(f".opblock[id$='-{operation_id}']")
    block.locator(".opblock-summary-control").click()
    block.get_by_role("button", name="Execute").click()
    answer = block.locator(".live-responses-table .response")
    expect(answer.locator(".response-col_status")).to_have_text("201")
    expect(block.locator(".curl-command")).not_to_contain_text("CSRF")
    return json.loads(answer.locator(".highlight-code code").text_content())


@pytest.mark.medium
def test_a_newcomer_gets_a_token_and_opens_a_table_with_no_other_host(desktop, server):
    elsewhere = []
    desktop.route(
        lambda url: not url.startswith(server.url),
        lambda route: (elsewhere.append(route.request.url), route.abort()),
    )

    desktop.goto("/api/docs")

    assert operations_on(desktop) == {*operations(), "receive_notice"}
    token = execute(desktop, "create_guest")["token"]
    desktop.get_by_role("button", name="Authorize", exact=True).click()
    dialog = desktop.locator(".modal-ux")
    dialog.get_by_role("textbox").fill(token)
    dialog.locator("button.authorize").click()
    dialog.locator("button.btn-done").click()
    game = execute(desktop, "create_game")
    assert [player["bot"] for player in game["players"]] == [None, "normal", "strong"]
    expect(desktop.locator(".errors-wrapper")).to_have_count(0)
    assert elsewhere == []
