"""What the scorecard costs on a bad connection. `pytest -s` prints the figures."""

from playwright.sync_api import expect

from tests.browser.scorer import Scorer


def test_under_125_kb_is_enough_to_keep_score_and_none_of_it_is_fetched_twice(new_page):
    page, sizes = new_page(locale="ja"), []  # The heaviest language.
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    # As it crossed the wire: compressed, with its headers, and 0 if it came from the cache.
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))

    def visit(which):
        sizes.clear()
        page.goto("/")
        expect(page.locator(".setup")).to_be_visible()
        # The first screen has asked for the scoreboard too; this waits until it has all come.
        main = page.locator("script[type=module]").evaluate("script => script.src")
        page.evaluate("address => import(address)", main.replace("core/main", "score/scorecard"))
        print(f"{which} visit: {sum(sizes):,} bytes in {sum(map(bool, sizes))} requests")
        return sum(sizes)

    assert 0 < visit("First") < 125_000
    assert visit("Second") < 5000

    page.context.set_offline(True)
    scorer = Scorer(page).start("Ana", "Ben")
    scorer.enter(0, 4, 12)
    scorer.expect_totals(0, 12)
