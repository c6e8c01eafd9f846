"""What the scorecard costs on a bad connection. `pytest -s` prints the figures."""

from playwright.sync_api import expect

from tests.browser.scorer import Scorer

BUDGET = 100_000


def weigh(requests, visit):
    sizes = [request.sizes() for request in requests if request.method == "GET"]
    # Chromium reports a body that came from its cache as negative.
    bodies = sum(max(0, each["responseBodySize"]) for each in sizes)
    headers = sum(each["responseHeadersSize"] for each in sizes)
    print(f"{visit}: {len(sizes)} requests, {bodies:,} bytes and {headers:,} of headers")
    requests.clear()
    return bodies


def test_the_first_load_is_under_100_kb_and_the_next_is_next_to_nothing(new_page):
    page, finished = new_page(locale="ja"), []  # The heaviest language.
    page.on("requestfinished", lambda request: finished.append(request))
    page.goto("/")
    scorer = Scorer(page).start("Ana", "Ben")
    scorer.enter(0, 4, 12)
    scorer.expect_sent()
    assert any(request.url.endswith("keypad.js") for request in finished)
    assert weigh(finished, "First visit") < BUDGET

    page.goto("/")
    expect(page.locator(".resume")).to_be_visible()
    assert weigh(finished, "Second visit") < BUDGET / 10
