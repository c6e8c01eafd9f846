from collections.abc import Callable
from functools import partial
from typing import SupportsIndex

from games.bots import Bot, Position
from games.engine import Move
from games.rl.actions import Draft
from games.rl.observations import Observation, observe

Policy = Callable[[Observation], SupportsIndex]


def as_bot(policy: Policy) -> Bot:
    """For the arena, or for a seat in the environment."""
    return partial(_move, policy)


def _move(policy: Policy, position: Position) -> Move:
    draft = Draft(position)
    while (move := draft.add(policy(observe(draft)))) is None:
        pass
    return move
