"""The fitting script, run as plain Python. test_compiled_fitting.py runs it with Numba."""

from random import Random

import numpy as np

from games.bots import normal
from games.bots.fitting.compiler import _sparse_layer
from games.bots.fitting.learner import (
    Learner,
    cross_entropy_slope,
    fresh_network,
    squared_error_slope,
)
from games.bots.fitting.practice import Coach, play_match, seed_practice
from games.bots.fitting.schedule import LEARNER, School, fresh_networks, random_table, save
from games.bots.fitting.styles import Style, habitual_turn, list_discards
from games.bots.fitting.table import Table, sight_of, take_turn
from games.bots.judgement.choice import sight_from
from games.bots.judgement.house import house_of
from games.bots.judgement.memory import FROM_STOCK, blank_memory
from games.bots.judgement.network import forward, layer, load
from games.engine import STOCK, TurnPlayed, decks_for, takeable
from scoring.rules import Rules
from tests.games.bots.positions import position, random_states
from tests.games.engine.positions import random_round


def outputs(network, rows):
    return forward(network, rows[:1, :0], rows)


def test_practice_offers_the_engines_discards_and_plays_normal_as_it_is():
    for state, _ in random_states():
        asked, house = position(state), house_of(state.rules, state.decks)
        hand = list(asked.view.hand)
        assert sorted(map(tuple, list_discards(house, hand))) == sorted(asked.legal.discards)
        if not asked.legal.yaniv and not asked.runs_long:
            discards = [list(each) for each in asked.legal.discards]
            offered = list(takeable(state.discard, state.rules))
            index, taken = habitual_turn(house, Style(), hand, discards, offered)
            draw = STOCK if taken == FROM_STOCK else taken
            assert (tuple(discards[index]), draw) == normal(asked)[:2]


def test_the_bot_sees_in_practice_what_it_sees_in_play():
    compared = 0
    for seed in range(40):
        (dealt, _), *steps = random_round(seed)
        if None in dealt.hands:
            continue
        house = house_of(dealt.rules, dealt.decks)
        hands, memory = [list(hand) for hand in dealt.hands], blank_memory(house, len(dealt.hands))
        table = Table(hands, list(dealt.stock[::-1]), list(dealt.discard), [], memory)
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


def test_a_learner_learns_a_number_and_a_class():
    rng = np.random.default_rng(1)
    rows = rng.integers(2, size=(64, 2)).astype(np.float32)
    differ = rows[:, 0] != rows[:, 1]
    number = Learner(fresh_network((2, 16, 16, 1), rng), squared_error_slope)
    kind = Learner(fresh_network((2, 16, 16, 2), rng), cross_entropy_slope)
    for _ in range(600):
        number.learn(rows, differ.astype(np.float32), 0.01)
        kind.learn(rows, differ.astype(int), 0.01)
    np.testing.assert_allclose(outputs(number.average, rows)[:, 0], differ, atol=0.15)
    np.testing.assert_equal(outputs(kind.average, rows).argmax(axis=1), differ)


def test_a_short_fit_changes_the_networks_and_saves_them(tmp_path):
    seed_practice(1)
    school = School(fresh_networks(1), play_match, 1)
    coach = Coach(school.networks, school.lessons, 0.04)
    school.play(coach, Rules(limit=30), [LEARNER, Style(), Style(plans=True, wary_of=2)])
    assert school.lessons.worths[: school.lessons.written[0]].all()
    school.study(2048, rate=1)
    save(school.networks, tmp_path / "weights.npz")
    for saved, fresh, shipped in zip(
        load(tmp_path / "weights.npz"), fresh_networks(1), load(), strict=True
    ):
        assert [part.shape for part in saved] == [part.shape for part in shipped]
        assert saved.last_bias.any()
        assert not fresh.last_bias.any()


def test_every_practice_table_can_be_dealt():
    rng = Random(1)
    tables = [random_table(rng) for _ in range(3000)]
    assert {decks_for(rules, len(styles)) for rules, styles in tables} == {1, 2}
    assert {len(styles) for _, styles in tables} == set(range(2, 11))
