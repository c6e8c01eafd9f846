"""What a release left in a phone's storage must open in every later one.

The JSON was copied from a browser that lost its connection after round 1. It is never edited.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer, make_scorecard

VERSION_1 = (Path(__file__).parent / "phone-storage-1.json").read_text()
ON_THE_SERVER = "f017f032-708d-49c5-b5cd-263c605b3923"
STARTED_OFFLINE = "a3ebd542-7489-49be-8a49-75f54d1895e7"


def fill_storage(page, texts):
    page.evaluate("texts => Object.assign(localStorage, texts) && null", texts)


def test_version_1_sends_its_queues_and_reopens_its_half_entered_round(live, new_page):
    ana = live.guest("Ana")
    scorecard = make_scorecard(ana, names=("Ana", "ゆき", "יניב"))
    ana.post(f"/scorecards/{scorecard['id']}/rounds", {"caller": 0, "hand_totals": [4, 12, 25]})
    stored = json.loads(VERSION_1.replace(ON_THE_SERVER, scorecard["id"]))
    page = new_page(user=ana)
    fill_storage(page, {key: json.dumps(value) for key, value in stored.items()})

    scorer = Scorer(page, ana).open(scorecard)
    expect(scorer.keypad.locator(".slot > b")).to_have_text(["2", "10", ""])
    scorer.type(6)
    scorer.expect_sent()
    assert scorer.stored() == [(0, 4, 12, 25), (1, 9, 3, 2), (2, 41, 8, 7), (0, 2, 10, 6)]

    scorer.open({"id": STARTED_OFFLINE}).expect_totals(30, 0)
    scorer.expect_sent()
    newest = ana.get("/matches", player="Dee")["results"]
    assert [[player["total"] for player in each["players"]] for each in newest] == [[30, 0]]


@pytest.mark.parametrize("own", [True, False], ids=["its own", "another phone's"])
def test_a_round_that_version_1_undid_takes_back_only_its_own_copy(live, new_page, own):
    ana = live.guest("Ana")
    scorecard = make_scorecard(ana, (0, 4, 12, 25), names=("Ana", "ゆき", "יניב"))
    key = f"yaniv:my.scorecard.{scorecard['id']}"
    stored = json.loads(VERSION_1.replace(ON_THE_SERVER, scorecard["id"]))[key]
    tried = stored["value"]["queue"][0]
    stored["value"] = {"view": stored["value"]["view"], "queue": [tried | {"withdrawn": True}]}
    stored["value"]["view"]["version"] = scorecard["version"]
    body = {name: tried[name] for name in ("caller", "hand_totals", "sat_out", "number")}
    headers = {"Idempotency-Key": tried["key"]} if own else {}
    ana.post(f"/scorecards/{scorecard['id']}/rounds", body, headers=headers)
    page = new_page(user=ana)
    fill_storage(page, {key: json.dumps(stored)})

    rounds = Scorer(page, ana).open(scorecard).sent()

    assert rounds == [(0, 4, 12, 25)] + ([] if own else [(1, 9, 3, 2)])


@pytest.mark.parametrize("text", ['{"version": 2, "value": "from a later release"}', '{"vers'])
def test_what_cannot_be_read_is_left_alone(phone, text):
    key = f"yaniv:my.scorecard.{STARTED_OFFLINE}"
    phone.goto("/api/v1/health")
    fill_storage(phone, {key: text})
    phone.goto("/")
    Scorer(phone).start("Ana", "Ben")
    assert phone.evaluate("key => localStorage[key]", key) == text


def test_the_game_goes_on_when_storage_is_full(phone):
    phone.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    phone.goto("/")
    scorer = Scorer(phone).start("Ana", "Ben")
    scorer.enter(0, 4, 12)
    scorer.expect_sent()
    scorer.expect_totals(0, 12)
