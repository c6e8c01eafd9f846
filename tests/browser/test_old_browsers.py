"""A browser that cannot run the pages is told so."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible

IOS_15 = "delete AbortSignal.timeout; delete Array.prototype.with"
FIREFOX_120 = "CSS.supports = condition => !condition.includes(':has')"
CHOSE_HEBREW = """localStorage.setItem("yaniv:language", '{"version": 1, "value": "he"}')"""


@pytest.mark.parametrize(
    ("script", "locale", "direction", "title"),
    [
        pytest.param(
            IOS_15, "fr", "ltr", "This browser is too old for Yaniv", marks=pytest.mark.medium
        ),
        (FIREFOX_120, "ja-JP", "ltr", "このブラウザーは古いため、ヤニブを開けません"),
        (f"{IOS_15}; {CHOSE_HEBREW}", "en-GB", "rtl", "הדפדפן הזה ישן מדי בשביל יניב"),
    ],
    ids=["english", "japanese", "hebrew"],
)
def test_it_is_told_in_its_language_what_would_work(new_page, script, locale, direction, title):
    page = new_page(locale=locale)
    page.add_init_script(script)
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text(title)
    expect(page.locator(f"html[dir={direction}] p")).to_contain_text("iOS 16")
    assert_accessible(page)
    expect(page.get_by_role("button")).to_have_count(0)


def test_it_is_told_even_if_it_runs_no_module(phone):
    phone.add_init_script(IOS_15)
    phone.route("**/app/main.js", lambda route: route.abort())
    phone.goto("/rules")
    expect(phone.get_by_role("heading")).to_have_text("This browser is too old for Yaniv")
