from functools import cache
from random import Random

from games.bots import Position
from games.engine import Turn, parse_draw, view_of
from tests.games.engine.positions import cards, random_round

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ida", "Jo")


def position(state, totals=None):
    zeros = (0,) * len(state.hands)
    return Position(view_of(state, state.turn_seat), totals or zeros, zeros)


def turn(discard, draw="stock", slapdown=True):
    return Turn(cards(discard), parse_draw(draw), slapdown)


def long_round(state):
    """The same cards, after twenty turns each."""
    return state._replace(turns=state.turns * (20 * len(state.seats_in) // len(state.turns)))


@cache
def random_states(**options):
    """States and totals from early, late and final turns under random rules."""
    rng, samples = Random(1), []
    for seed in range(60):
        states = [
            state for state, _ in random_round(seed, **options) if state.turn_seat is not None
        ]
        for state in (rng.choice(states[:12]), rng.choice(states), states[-1]):
            totals = tuple(rng.randint(-20, state.rules.highest_total) for _ in state.hands)
            samples.append((state, totals))
    return samples
