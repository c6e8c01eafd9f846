"""What a release left in a phone's storage must open in every later one.

The JSON was copied from a browser that lost its connection after round 1. It is never edited.
"""

import json
from pathlib import Path

import pytest

from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]
VERSION_1 = Path(__file__).with_name("phone-storage-1.json").read_text(encoding="utf-8")
ON_THE_SERVER = "f017f032-708d-49c5-b5cd-263c605b3923"
STARTED_OFFLINE = "a3ebd542-7489-49be-8a49-75f54d1895e7"
NAMES, FIRST = ("Ana", "ゆき", "יניב"), (0, 4, 12, 25)


def version_1(card):
    return json.loads(VERSION_1.replace(ON_THE_SERVER, card.id))


def as_texts(stored):
    return {key: json.dumps(value) for key, value in stored.items()}


def test_version_1_sends_its_queues_and_reopens_its_half_entered_round(ana, scorecard, open_phone):
    card = scorecard(names=NAMES)
    card.enter(*FIRST)

    phone = open_phone(card, as_texts(version_1(card)))
    phone.reload()
    assert phone.keypad()["hands"] == [2, 10, None]
    phone.type(6)
    assert card.stored() == [FIRST, (1, 9, 3, 2), (2, 41, 8, 7), (0, 2, 10, 6)]

    phone.show(STARTED_OFFLINE)
    [newest] = ana.get("/matches", player="Dee")["results"]
    assert phone.totals() == [player["total"] for player in newest["players"]] == [30, 0]


@pytest.mark.parametrize("own", [True, False], ids=["its own", "another phone's"])
def test_a_round_that_version_1_undid_takes_back_only_its_own_copy(ana, scorecard, open_phone, own):
    card = scorecard(FIRST, names=NAMES)
    key = f"yaniv:my.scorecard.{card.id}"
    stored = version_1(card)[key]
    tried = stored["value"]["queue"][0]
    stored["value"] = {"view": stored["value"]["view"], "queue": [tried | {"withdrawn": True}]}
    stored["value"]["view"]["version"] = card.view()["version"]
    body = {name: tried[name] for name in ("caller", "hand_totals", "sat_out", "number")}
    ana.post(f"{card.path}/rounds", body, headers={"Idempotency-Key": tried["key"]} if own else {})

    assert not open_phone(card, as_texts({key: stored})).is_unsent()

    assert card.stored() == [FIRST] + ([] if own else [(1, 9, 3, 2)])


@pytest.mark.parametrize("text", ['{"version": 2, "value": "from a later release"}', '{"vers'])
def test_what_cannot_be_read_is_left_alone(scorecard, open_phone, text):
    key = f"yaniv:my.scorecard.{STARTED_OFFLINE}"
    phone = open_phone(scorecard(names=NAMES), {key: text})

    phone.enter(*FIRST)

    assert phone.storage()[key] == text


@pytest.mark.parametrize(
    ("entry", "rounds"),
    [
        ({"mode": "insert"}, [(0, 2, 10, 6), FIRST]),
        ({"mode": "correct", "found": {"caller": 0, "hand_totals": FIRST[1:]}}, [(0, 2, 10, 6)]),
    ],
    ids=["an insert", "a correction"],
)
def test_version_1_reopens_its_keypad_on_an_earlier_round(scorecard, open_phone, entry, rounds):
    card = scorecard(names=NAMES)
    card.enter(*FIRST)
    key = f"yaniv:my.scorecard.{card.id}"
    stored = version_1(card)[key]
    entry = stored["value"]["entry"] | entry | {"number": 1}
    stored["value"] = {"view": stored["value"]["view"], "queue": [], "entry": entry}
    phone = open_phone(card, as_texts({key: stored}))

    phone.reload()
    phone.type(6)

    assert card.stored() == rounds


def test_rounds_that_an_old_tab_enters_after_the_upgrade_are_sent_too(scorecard, open_phone):
    card = scorecard(names=NAMES)
    card.enter(*FIRST)
    key = f"yaniv:my.scorecard.{card.id}"
    upgraded = open_phone(card).storage()

    open_phone(card, upgraded | as_texts({key: version_1(card)[key]}))

    assert card.stored() == [FIRST, (1, 9, 3, 2), (2, 41, 8, 7)]
