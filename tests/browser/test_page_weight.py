"""What the scorecard costs on a bad connection. `pytest -s` prints the figures."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer
from tests.browser.support import wait_for_prefetch


@pytest.mark.medium
def test_under_150_kb_is_enough_to_keep_score_and_none_of_it_is_fetched_twice(new_page):
    page, sizes = new_page(locale="ja"), []  # The heaviest language.
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    # As it crossed the wire: compressed, with its headers, and 0 if it came from the cache.
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))

    def visit(which):
        sizes.clear()
        page.goto("/")
        expect(page.locator(".setup")).to_be_visible()
        wait_for_prefetch(page, "score/scorecard")
        print(f"{which} visit: {sum(sizes):,} bytes in {sum(map(bool, sizes))} requests")
        return sum(sizes)

    assert 0 < visit("First") < 150_000
    assert visit("Second") < 5000

    page.context.set_offline(True)
    scorer = Scorer(page).start("Ana", "Ben")
    scorer.enter(0, 4, 12)
    scorer.expect_totals(0, 12)
