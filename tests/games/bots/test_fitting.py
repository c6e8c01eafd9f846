"""The fitting script, run as plain Python. test_compiled_fitting.py runs it with Numba."""

import re
import sys
from random import Random

import numpy as np

from games.bots import normal
from games.bots.judgement.beliefs import RANK_SCORES, SCORES_WIDTH, TARGET_SCORE
from games.bots.judgement.choice import sight_from
from games.bots.judgement.counting import add_shifted
from games.bots.judgement.house import house_of
from games.bots.judgement.memory import FROM_STOCK, blank_memory
from games.bots.judgement.network import Network, forward, layer, load
from games.engine import STOCK, TurnPlayed, decks_for, parse_cards, takeable
from games.training.fitting import __main__ as script
from games.training.fitting import schedule
from games.training.fitting.compiler import _add_shifted, _sparse_layer
from games.training.fitting.learner import Learner, belief_slope, squared_error_slope
from games.training.fitting.practice import Practice, play_match, seed_practice
from games.training.fitting.practice_round import PracticeRound, sight_of, take_turn
from games.training.fitting.schedule import HOUSE_RULES, LEARNER, first_networks, random_table
from games.training.fitting.styles import Style, habitual_turn, list_discards
from scoring.rules import Rules
from tests.games.bots.positions import position, random_states
from tests.games.engine.positions import random_round

NEVER_PRACTISED = {
    name: default
    for name, default in Rules().to_json().items()
    if name not in HOUSE_RULES and name != "reductions"
}


def outputs(network, rows):
    return forward(network, rows[:1, :0], rows)


def test_practice_offers_the_engines_discards_and_plays_normal_as_it_is():
    for state, _ in random_states(**NEVER_PRACTISED):
        asked, house = position(state), house_of(state.rules, state.decks)
        hand = list(asked.view.hand)
        assert sorted(map(tuple, list_discards(house, hand))) == sorted(asked.legal.discards)
        if not asked.legal.yaniv and not asked.runs_long:
            discards = [list(each) for each in asked.legal.discards]
            offered = list(takeable(state.discard, state.rules))
            index, taken = habitual_turn(house, Style(), hand, discards, offered)
            draw = STOCK if taken == FROM_STOCK else taken
            assert (tuple(discards[index]), draw) == normal(asked)[:2]


def test_a_style_that_plans_holds_a_pair_back_for_the_third_card():
    hand, [third] = list(parse_cards("5C 9D 9S")), parse_cards("9H")
    discards = [hand[:1], hand[1:2], hand[2:], hand[1:]]

    def turn(style):
        index, taken = habitual_turn(house_of(Rules(), 1), style, hand, discards, [third])
        return discards[index], taken

    assert turn(Style()) == (hand[1:], FROM_STOCK)
    assert turn(Style(plans=True)) == (hand[:1], third)


def test_the_bot_sees_in_practice_what_it_sees_in_play():
    compared = 0
    for seed in range(40):
        (dealt, _), *steps = random_round(seed, **NEVER_PRACTISED)
        if None in dealt.hands:
            continue
        house = house_of(dealt.rules, dealt.decks)
        hands, memory = [list(hand) for hand in dealt.hands], blank_memory(house, len(dealt.hands))
        table = PracticeRound(hands, list(dealt.stock[::-1]), list(dealt.discard), [], memory)
        for state, (event, *more) in steps[:15]:
            if more or not isinstance(event, TurnPlayed):
                break
            seat, discard, draw, slapped, _ = event.turn
            taken = FROM_STOCK if draw == STOCK else draw
            take_turn(house._replace(slapdown=bool(slapped)), table, seat, list(discard), taken)
            practised = sight_of(house, table, state.turn_seat)
            played = sight_from(house, position(state))
            np.testing.assert_equal(practised[:-1], played[:-1])
            for ours, theirs in zip(practised.memory, played.memory, strict=True):
                np.testing.assert_equal(ours[played.rivals], theirs[played.rivals])
            compared += 1
    assert compared > 100


def test_the_sparse_layer_equals_the_dense_one():
    rng = np.random.default_rng(1)
    rows, weights = (rng.normal(size=shape).astype(np.float32) for shape in ((5, 20), (20, 3)))
    arguments = (np.maximum(rows, 0), weights, weights[0])
    np.testing.assert_allclose(_sparse_layer(*arguments), layer(*arguments), atol=1e-5)


def test_shifting_in_a_loop_equals_shifting_at_once():
    looped, at_once = np.arange(9.0), np.arange(9.0)
    _add_shifted(looped, 2)
    add_shifted(at_once, 2)
    np.testing.assert_equal(looped, at_once)


def small_network(scores, rng):
    shapes = ((2, 16), 16, (16, 16), 16, (16, scores), scores)
    return Network(*(rng.normal(0, 0.3, shape).astype(np.float32) for shape in shapes))


def test_a_learner_learns_a_number_and_a_belief():
    rng = np.random.default_rng(1)
    rows = rng.integers(2, size=(64, 2)).astype(np.float32)
    differ = (rows[:, 0] != rows[:, 1]).astype(int)
    hidden = np.zeros((64, 3, TARGET_SCORE), np.float32)
    hidden[:, 0] = hidden[range(64), 1, differ] = hidden[range(64), 1, RANK_SCORES + differ] = 1
    number = Learner(small_network(1, rng), squared_error_slope)
    belief = Learner(small_network(SCORES_WIDTH, rng), belief_slope)
    for _ in range(600):
        number.learn(rows, differ.astype(np.float32), 0.01)
        belief.learn(rows, hidden, 0.01)
    np.testing.assert_allclose(outputs(number.average, rows)[:, 0], differ, atol=0.15)
    for scores in np.hsplit(outputs(belief.average, rows)[:, :TARGET_SCORE], [RANK_SCORES]):
        np.testing.assert_equal(scores.argmax(axis=1), differ)


def test_the_script_fits_the_same_weights_every_time(tmp_path, monkeypatch, capsys):
    small = {"TURNS_PER_TERM": 16, "BATCH": 16, "TERMS_PER_GENERATION": 1, "BELIEF_TERMS": 1}
    for name, value in (small | {"FIRST_RATE": 0.1, "REMEMBERED_TURNS": 1000}).items():
        monkeypatch.setattr(schedule, name, value)
    short_duel = (Rules(limit=20), [LEARNER, Style()])
    monkeypatch.setattr(schedule, "random_table", lambda rng: short_duel)
    monkeypatch.setattr(script, "EXAMS", {"normal": (Rules(limit=20), [Style()])})
    monkeypatch.setattr(script, "compile_practice", lambda: Practice(play_match, seed_practice))

    for name, matches in (("first.npz", "0"), ("second.npz", "1")):
        options = ["--turns", "32", "--matches", matches, "--output", str(tmp_path / name)]
        monkeypatch.setattr(sys, "argv", ["fitting", *options])
        script.main()

    assert re.search(r"32 turns, .*\nWins [\d.]+% against normal", capsys.readouterr().out)
    fitted = load(tmp_path / "first.npz")
    np.testing.assert_equal(fitted, load(tmp_path / "second.npz"))
    for saved, first, shipped in zip(fitted, first_networks(), load(), strict=True):
        assert [part.shape for part in saved] == [part.shape for part in shipped]
        assert not np.allclose(saved.last, first.last, atol=1e-4)


def test_every_practice_table_can_be_dealt():
    rng = Random(1)
    tables = [random_table(rng) for _ in range(3000)]
    assert {decks_for(rules, len(styles)) for rules, styles in tables} == {1, 2}
    assert {len(styles) for _, styles in tables} == set(range(2, 11))
