"""The phone works out who pays whom with no server, and must agree with it."""

from random import Random

import pytest
from iso4217 import Currency

from scoring.api.stakes import CURRENCIES, MAX_STAKE
from tests.support.node import evaluate, needs_node
from tests.support.play import new_scorecard
from tests.web.test_words import MESSAGE

pytestmark = [needs_node, pytest.mark.any_database]

PAYMENTS = """({ paymentsOf }, cards) => cards.map((card) => paymentsOf(card).map(
  ({ from, to, ...money }) => ({ from: from.player_key, to: to.player_key, ...money })))"""
READ = """({ readAmount }, typed) => typed.map((each) => {
  try { return readAmount(...each); } catch (why) { return why; } })"""


def test_it_has_the_servers_payments(ana):
    dice, cards = Random(1), []
    for _ in range(80):
        hands = [dice.choice([None, 3, 3, 3, 4, 5, 9]) for _ in range(dice.randint(0, 5))] + [3, 8]
        sat_out = [seat for seat, hand in enumerate(hands) if hand is None]
        stake = {
            "per": dice.choice(["match", "point"]),
            "amount": dice.randint(1, 7),
            "currency": "JPY",
        }
        body = {
            "players": [{"name": f"P{seat}"} for seat in range(len(hands))],
            "rounds": [{"caller": None, "hand_totals": hands, "sat_out": sat_out}],
        }
        cards.append(
            ana.post("/scorecards", body | {"stopped": dice.random() < 0.9, "stake": stake})
        )

    expected = [ana.get(f"/matches/{card['id']}/settlement")["payments"] for card in cards]
    assert evaluate("model/stakes.js", PAYMENTS, cards) == expected
    assert max(map(len, expected)) > 3


def test_it_knows_each_currency_as_the_server_does():
    offered = evaluate("stakes/currencies.js", "({ CURRENCIES }) => CURRENCIES")
    ask = "({ decimalsOf }, codes) => codes.map(decimalsOf)"

    assert {"ILS", "JPY", "NPR"} < set(offered) <= CURRENCIES
    codes = sorted(CURRENCIES)
    assert evaluate("model/stakes.js", ask, codes) == [Currency(code).exponent for code in codes]


def test_an_amount_is_read_as_people_type_it_or_refused_with_the_cause():
    invalid = "Type an amount above 0, such as 5 or 0.50."
    expected = {
        ("12", "ILS"): 1200,
        ("₪ 0,5", "ILS"): 50,
        (".29", "USD"): 29,
        ("１，０００", "JPY"): 1000,
        ("1,000.50", "USD"): 100_050,
        ("1.250", "KWD"): 1250,
        ("0,250", "KWD"): 250,
        ("1,250", "KWD"): invalid,
        ("1.000", "JPY"): "That has too many decimal places: JPY has 0.",
        (str(MAX_STAKE), "JPY"): MAX_STAKE,
        (str(MAX_STAKE + 1), "JPY"): f"The most is {MAX_STAKE}.",
        **{(typed, "ILS"): invalid for typed in ("0.00", "-5", "five", "1.2.3", " ")},
    }

    assert evaluate("stakes/currencies.js", READ, list(expected)) == list(expected.values())


@pytest.mark.parametrize(
    ("amount", "currency", "words"),
    [
        (1200, "ILS", "₪12"),
        (1250, "ILS", "₪12.50"),
        (1200, "JPY", "¥1,200"),
        (1200, "IQD", "IQD\u00a01.200"),
    ],
)
def test_the_shared_text_says_who_pays(ana, amount, currency, words):
    stake = {"per": "match", "amount": amount, "currency": currency}
    _path, card = new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 9])], stopped=True, stake=stake)

    assert f"Ben pays Ana {words}" in evaluate("share/summary.js", MESSAGE, card).splitlines()
