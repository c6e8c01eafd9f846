"""A PettingZoo environment for training bots. It needs the extra `rl`."""

from games.rl.actions import DRAW, DRAW_AND_KEEP, TAKE, THROW, YANIV, actions_of
from games.rl.environment import YanivEnv, env
from games.rl.observations import Observation, fields_of
from games.rl.policies import Policy, as_bot

__all__ = [
    "DRAW",
    "DRAW_AND_KEEP",
    "TAKE",
    "THROW",
    "YANIV",
    "Observation",
    "Policy",
    "YanivEnv",
    "actions_of",
    "as_bot",
    "env",
    "fields_of",
]
