from itertools import permutations
from random import Random

import pytest

from games.bots import hint, judge, strong, why_better
from games.bots.strong import think
from games.engine import STOCK, Turn, Yaniv, deal, hand_total, play, without
from scoring.rules import Rules
from tests.games.bots.positions import NAMES, position, random_states, turn
from tests.games.engine.positions import cards, hand, random_move, table


def having_seen(seen, state, known=()):
    return state._replace(
        stock=without(state.stock, cards(seen)),
        buried=cards(seen),
        known_cards=((), *map(hand, known)) if known else state.known_cards,
    )


def chance(state):
    return judge(position(state)).assaf_chance


def test_every_legal_move_is_priced_once_and_the_bot_makes_the_best():
    for state, totals in random_states()[::3]:
        asked = position(state, totals)
        moves, legal = judge(asked).moves, asked.legal
        assert len(set(moves)) == legal.yaniv + len(legal.turns())
        chances = [each.win_chance for each in moves]
        assert chances == sorted(chances, reverse=True)
        assert 0 <= chances[-1] <= chances[0] <= 1
        assert moves[0].move == strong(asked)


def test_any_legal_move_has_a_price():
    rng = Random(1)
    for state, totals in random_states()[1::3]:
        asked = position(state, totals)
        move = random_move(asked.legal, rng)
        verdict = judge(asked, move)
        assert verdict.played.move == move
        assert verdict.played.worth <= verdict.moves[0].worth


def test_declining_a_slapdown_costs_something():
    asked = position(table("KH AD 2C", "QS 9D 8C", slapdown=True))
    slaps, declines = turn("KH"), turn("KH", slapdown=False)
    assert judge(asked, declines).played.worth < judge(asked, slaps).played.worth
    assert [code for code, _ in why_better(asked, slaps, declines, NAMES)] == ["slap"]


def test_a_joker_at_the_end_of_a_set_costs_something():
    asked = position(table("JK KH KS 9D 5C", "QS 9H 8C", jokers_in_sets=True))
    inside, outside = turn("KH JK KS"), turn("KH KS JK")
    assert judge(asked, outside).played.worth < judge(asked, inside).played.worth
    assert [str(message) for _, message in why_better(asked, inside, outside, NAMES)] == [
        "Throwing the 🃏 offers Ben a low card.",
        "Lay your discard as K♥ 🃏 K♠.",
    ]


def test_nobody_catches_a_call_once_the_low_cards_are_gone():
    state = having_seen("JK JK AH AS", table("AD 3S", "AC 2C 2D"), known=["AC"])
    advice = hint(position(state), NAMES)
    assert (advice.move, advice.assaf_chance) == (Yaniv(), 0)
    assert [code for code, _ in advice.reasons] == ["call", "assaf_impossible"]


def test_with_no_jokers_a_hidden_card_is_worth_at_least_one():
    assert chance(having_seen("", table("3S", "3C AD", jokers=0), known=["3C"])) == 0
    assert 0 < chance(having_seen("", table("3S", "3C AD"), known=["3C"])) < 1


def test_an_assaf_is_certain_if_there_is_one_high_card_for_two_rivals():
    assert chance(table("5S", "KD", "2C", stock="AH")) == 1
    assert 0 < chance(table("5S", "KD", "2C", stock="QH")) < 1


def test_the_chance_is_0_or_1_just_when_every_deal_agrees():
    rng, seen = Random(1), set()
    for _ in range(80):
        a, b, c, d, *stock = rng.sample(["AC", "AD", "2C", "2D", "3C", "3D", "4C", "5C", "KC"], 5)
        own = rng.choice(("AS", "2S", "3S", "4S", "5S"))
        state = table(own, f"{a} {b}", f"{c} {d}", stock=" ".join(stock))
        caught = {
            min(hand_total(deal[:2], state.rules), hand_total(deal[2:], state.rules))
            <= hand_total(cards(own), state.rules)
            for deal in permutations(position(state).unseen, 4)
        }
        stated = chance(state)
        assert (stated < 1, stated > 0) == (False in caught, True in caught)
        seen.add(frozenset(caught))
    assert len(seen) == 3


def test_a_duel_that_empties_the_stock_shows_the_rivals_hand():
    rng = Random(1)
    state = deal(Rules(jokers=0), decks=1, seats=2, seats_in=(0, 1), starter=0, rng=rng)
    while not any(each.reshuffled for each in state.turns):
        highest = state.hands[state.turn_seat][-1:]
        state, _ = play(state, state.turn_seat, Turn(highest, STOCK), rng)
    rival = 1 - state.turn_seat
    held = hand_total(state.hands[rival], state.rules)
    assert think(position(state)).chance_between(rival, held, held) == 1


@pytest.mark.parametrize(
    ("held", "discard", "better", "worse", "text"),
    [
        ("KH 9D 3D", "JC", "KH", "9D", "Throwing K♥ sheds 10, and 9♦ only 9."),
        ("8H 8S 3D", "JC", "8H 8S", "8H", "Throwing 8♥ breaks up 8♥ 8♠"),
        ("KH 3D", "2C", "KH > 2C", "KH", "Taking the 2♣ leaves you 5, low enough to call"),
        ("KH 3D", "JC", "KH", "KH > JC", "The J♣ makes no set or run with the cards you keep"),
    ],
)
def test_why_one_turn_is_better(held, discard, better, worse, text):
    moves = [turn(*each.split(" > ")) for each in (better, worse)]
    reasons = why_better(position(table(held, "QS 9H", discard=discard)), *moves, NAMES)
    assert text in " ".join(str(message) for _, message in reasons)
