"""Learn to play by policy gradients, with NumPy alone: `python -m games.rl.example`."""

import argparse
from functools import partial

import numpy as np
from numpy.typing import NDArray

from games.bots import Bot, Match, normal, weak
from games.rl import Observation, as_bot, env, fields_of
from games.rl.actions import ACTION_COUNT

Floats = NDArray[np.float64]

FEATURES = 1 + 2 * 14
RATE = 0.004


def features_of(seen: Observation) -> Floats:
    """A constant, and how many cards of each rank are held and have been thrown."""
    fields = fields_of(seen["observation"])
    by_rank = (fields[name].reshape(14, 4).sum(axis=1) for name in ("hand", "thrown"))
    return np.concatenate([[2.0], *by_rank])


def chances_of(weights: Floats, seen: Observation) -> Floats:
    scores = np.where(seen["action_mask"], weights @ features_of(seen), -np.inf)
    odds: Floats = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def act(weights: Floats, rng: np.random.Generator, seen: Observation) -> int:
    return int(rng.choice(ACTION_COUNT, p=chances_of(weights, seen)))


def train(rounds: int, rng: np.random.Generator) -> Floats:
    """REINFORCE, on single rounds against `normal`."""
    table = env(agents=1, bots=["normal"], rules={"max_rounds": 1}, reward="points")
    weights, usual = np.zeros((ACTION_COUNT, FEATURES)), 0.0
    for _ in range(rounds):
        table.reset(seed=rng.integers(2**62))
        gradient = np.zeros_like(weights)
        seen, reward, over, *_ = table.last()
        while not over:
            action = act(weights, rng, seen)
            gradient -= np.outer(chances_of(weights, seen), features_of(seen))
            gradient[action] += features_of(seen)
            table.step(action)
            seen, reward, over, *_ = table.last()
        weights += RATE * (reward - usual) / 10 * gradient
        usual += (reward - usual) / 100
    return weights


def share_won(bot: Bot, rival: Bot, matches: int) -> float:
    won = 0.0
    for seed in range(matches):
        match = Match(2, seed=seed)
        while match.seat is not None:
            match.play((bot, rival)[match.seat](match.position()))
        won += (0 in match.sheet.winners) / len(match.sheet.winners)
    return won / matches


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40_000, help="to learn from")
    parser.add_argument("--matches", type=int, default=200, help="against each rival")
    options, rng = parser.parse_args(arguments), np.random.default_rng(1)
    learner = as_bot(partial(act, train(options.rounds, rng), rng))
    at_random = as_bot(partial(act, np.zeros((ACTION_COUNT, FEATURES)), rng))
    for name, rival in {"random play": at_random, "weak": weak, "normal": normal}.items():
        print(f"Against {name}: {share_won(learner, rival, options.matches):.1%} of matches won")


if __name__ == "__main__":
    main()
