"""What holds in every round, under random rules with 2 to 10 players."""

import json
from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from games.engine import (
    STOCK,
    IllegalMove,
    RoundEnded,
    SeatResigned,
    StockReshuffled,
    Turn,
    TurnPlayed,
    Yaniv,
    full_deck,
    play,
    replay,
    state_from_json,
    state_to_json,
    view_of,
)
from games.engine.state import redeal_unseen
from tests.games.engine.positions import random_round


@pytest.fixture(scope="module")
def rounds():
    return [list(random_round(seed)) for seed in range(80)]


@pytest.fixture(scope="module")
def states(rounds):
    return [state for steps in rounds for state, _ in steps]


def is_accepted(state, seat, move):
    try:
        play(state, seat, move, Random(0))
    except IllegalMove:
        return False
    return True


def test_the_rounds_reach_the_rare_cases(rounds):
    events = [event for steps in rounds for _, happened in steps for event in happened]
    assert {type(e) for e in events} == {TurnPlayed, StockReshuffled, SeatResigned, RoundEnded}
    assert {e.caller is None for e in events if isinstance(e, RoundEnded)} == {True, False}
    assert any(e.turn.slapped for e in events if isinstance(e, TurnPlayed))
    assert {len(steps[0][0].hands) for steps in rounds} == set(range(2, 11))


def test_cards_are_conserved(states):
    for state in states:
        piles = state.stock + state.discard + state.buried + state.set_aside
        everything = sum(filter(None, state.hands), piles)
        assert sorted(everything) == sorted(full_deck(state.rules, state.decks))
        assert state.stock or state.turn_seat is None


def test_known_cards_are_really_held(states):
    for state in states[::3]:
        for known, hand in zip(state.known_cards, state.hands, strict=True):
            assert Counter(known) <= Counter(hand or ())


def test_every_listed_move_is_accepted_and_every_other_refused(states):
    for state in Random(1).sample([s for s in states if s.turn_seat is not None], 150):
        seat = state.turn_seat
        hand, legal = state.hands[seat], view_of(state, seat).legal
        listed = {tuple(sorted(discard)) for discard in legal.discards}
        held = {group for size in range(8) for group in combinations(hand, size)}
        discards = held | {(state.stock[0],), hand[:1] * 2}
        draws = {STOCK, *state.discard, *state.buried[-1:], *hand[:1]}
        for discard, draw in product(discards, draws):
            expected = discard in listed and draw in legal.draws_with(discard)
            assert is_accepted(state, seat, Turn(discard, draw)) == expected
        callers = [each for each in range(len(state.hands)) if is_accepted(state, each, Yaniv())]
        assert callers == [seat] * legal.yaniv


def test_replaying_the_deal_and_the_events_gives_the_same_state(rounds):
    for steps in rounds:
        events = [event for _, happened in steps for event in happened]
        assert replay(steps[0][0], events) == steps[-1][0]


def test_a_state_survives_json(states):
    for state in states[::15]:
        assert state_from_json(json.loads(json.dumps(state_to_json(state))), state.rules) == state


def test_cards_that_a_seat_cannot_see_do_not_change_its_view(states):
    rng = Random(1)
    for state in states[::15]:
        seat = rng.choice([None, state.turn_seat, *range(len(state.hands))])
        shuffled = redeal_unseen(state, seat, rng)
        # Through storage, which works out afresh all that the state keeps for the view.
        stored = state_from_json(state_to_json(shuffled), state.rules)
        assert view_of(stored, seat) == view_of(state, seat)
