"""Retake the docs' screenshots: `.venv/bin/python -m docs.screenshots.make`.

It runs a throwaway server. The players are made up, and the history is `yaniv demo`'s.
"""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import django
from playwright.sync_api import Page, sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.browser.scorer import Scorer, make_scorecard  # noqa: E402
from tests.browser.support import CHROMIUM, PHONE, sign_in  # noqa: E402
from tests.support.client import Client, connect  # noqa: E402
from tests.support.play import make_move, new_game  # noqa: E402
from tests.support.server import Server, eventually  # noqa: E402

HERE = Path(__file__).parent
SCREEN = {"viewport": {"width": 375, "height": 700}, "device_scale_factor": 1.6}
EARLIER_ROUNDS = [(1, 9, 3, 17, 22), (0, 2, 14, 8, 19), (2, 11, 6, 4, 27), (1, 7, 5, 19, 12)]


def take(page: Page, name: str) -> None:
    page.screenshot(path=HERE / f"{name}.jpg", quality=85)
    print(HERE / f"{name}.jpg")


def scorecard(page: Page, user: Client) -> None:
    scorer = Scorer(page).open(make_scorecard(user, *EARLIER_ROUNDS))
    scorer.tile(0).tap()
    scorer.tap("4", "Next", "3", "Next", "6", "Next", "1", "0", "Plus", "4")
    take(page, "keypad")
    scorer.tap("Save")
    scorer.expect_totals(61, 23, 25, 94)
    scorer.expect_sent()
    take(page, "scoreboard")


def shared_picture(page: Page, user: Client) -> None:
    [match] = user.get("/matches", kind="scorecard", status="finished", page_size=1)["results"]
    page.goto(f"/matches/{match['id']}")
    page.get_by_role("button", name="Share the result").tap()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the picture").tap()
    print(shutil.copyfile(saving.value.path(), HERE / "shared-picture.png"))


def table(page: Page, user: Client) -> None:
    path, _view = new_game(user, bots=["normal"] * 3)

    def view_on_my_turn() -> Any:
        view = user.get(path)
        return view["legal"] and view

    while (view := eventually(view_on_my_turn))["round_number"] < 2 or not view["round_turns"][3:]:
        make_move(user, path, view)
    page.goto(path)
    page.locator(".game-table.my-turn").wait_for()
    take(page, "table")


def lesson(page: Page) -> None:
    page.goto("/learn")
    page.locator(".held-card.hinted").tap()
    page.locator(".pile-card .advised").tap()
    page.get_by_text("Tap your pair").first.wait_for()
    take(page, "lesson")


def review(page: Page, user: Client) -> None:
    path, _view = new_game(user, bots=["normal"] * 2, rules={"max_rounds": 8})

    def view_unless_waiting() -> Any:
        view = user.get(path)
        return (view["legal"] or view["status"] == "finished") and view

    while (view := eventually(view_unless_waiting))["legal"]:
        make_move(user, path, view)
    page.goto(f"/matches/{view['id']}/review")
    page.locator(".review-players li").first.wait_for()
    take(page, "review")


def group(page: Page, user: Client) -> None:
    [sample] = user.get("/groups")["results"]
    page.goto(f"/groups/{sample['id']}")
    page.get_by_role("button", name="Share the result").wait_for()
    take(page, "group")


def history(page: Page) -> None:
    for name in ("history", "stats"):
        page.goto(f"/{name}")
        page.locator("[data-area=history] .player").first.wait_for()
        take(page, name)


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        # A forked one would import this module, and with it the wrong settings.
        Server(Path(folder), cold=True) as server,
        connect(server.url) as api,
        sync_playwright() as playwright,
    ):
        code = server.manage("demo").split("#")[1].split()[0]
        user = api.signed_in(api.post("/auth/link", {"code": code}))
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        page = browser.new_page(
            **PHONE | SCREEN, base_url=server.url, locale="en-GB", reduced_motion="reduce"
        )
        page.set_default_timeout(120_000)
        sign_in(page, user)
        lesson(page)
        history(page)
        group(page, user)
        shared_picture(page, user)
        scorecard(page, user)
        review(page, user)
        table(page, user)


if __name__ == "__main__":
    main()
