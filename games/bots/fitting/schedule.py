"""Which tables the bot practises at, and how practice and learning take turns."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from games.bots.fitting.learner import (
    Learner,
    cross_entropy_slope,
    fresh_network,
    squared_error_slope,
)
from games.bots.fitting.practice import Coach, Lessons
from games.bots.fitting.styles import Style, random_style
from games.bots.judgement.beliefs import RIVAL_WIDTH, TABLE_WIDTH
from games.bots.judgement.counting import HIDDEN_TOTALS
from games.bots.judgement.house import house_of
from games.bots.judgement.network import Networks
from games.bots.judgement.options import OPTION_WIDTH
from games.bots.judgement.situation import SITUATION_WIDTH
from games.engine import decks_for, full_deck
from scoring.rules import Rules

BELIEF_SIZES = (TABLE_WIDTH + RIVAL_WIDTH, 96, 64, HIDDEN_TOTALS)
VALUE_SIZES = (SITUATION_WIDTH + OPTION_WIDTH, 192, 64, 1)
REMEMBERED_TURNS = 400_000
BATCH = 1024
# How often each turn is learnt from, on average.
REUSE = 3
CURIOSITY = 0.04

LEARNER = Style(learner=True)
TABLE_SIZES = (2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5)
HOUSE_RULES: dict[str, tuple[Any, ...]] = {
    "limit": (20, 50, 50, 200, 200, 200, 200, 200, 400),
    "yaniv_max": (7, 7, 7, 7, 7, 7, 1, 3, 4, 6, 9, 10, 13, 16, 20),
    "assaf_penalty": (0, 10, 20, 25, 25, 50, 100),
    "zero_on_assaf": ("assafers",),
    "halving": (False,),
    "third_yaniv_bonus": (20,),
    "hand_size": (3, 4, 6, 7, 7),
    "jokers": (0, 1),
    "decks": (2,),
    "face_cards": ("ranked",),
    "jokers_in_sets": (True,),
    "take_any_from_set": (True,),
    "slapdown": (True,),
}


def fresh_networks(seed: int) -> Networks:
    rng = np.random.default_rng(seed)
    return Networks(fresh_network(BELIEF_SIZES, rng), fresh_network(VALUE_SIZES, rng))


def blank_lessons(size: int) -> Lessons:
    return Lessons(
        np.zeros((size, VALUE_SIZES[0]), np.float32),
        np.zeros(size, np.float32),
        np.zeros((size, BELIEF_SIZES[0]), np.float32),
        np.zeros(size, np.int64),
        np.zeros(2, np.int64),
    )


def save(networks: Networks, path: Path) -> None:
    parts: dict[str, Any] = {
        f"{name}.{part}": weights.astype(np.float16)
        for name, network in networks._asdict().items()
        for part, weights in network._asdict().items()
    }
    np.savez_compressed(path, **parts)


def random_table(rng: Random) -> tuple[Rules, list[Style]]:
    players = rng.choice(TABLE_SIZES) if rng.random() < 0.96 else rng.randint(6, 10)
    varied = rng.random() < 0.35
    changes = {k: rng.choice(v) for k, v in HOUSE_RULES.items() if varied and rng.random() < 0.3}
    kind = rng.random()
    if kind < 0.45:
        rivals = [Style()] * (players - 1)
    elif kind < 0.65:
        rivals = [random_style(rng)] * (players - 1)
    else:
        rivals = [rng.choice((LEARNER, Style(), random_style(rng))) for _ in range(players - 1)]
    return Rules(**changes), [LEARNER, *rivals]


class School:
    def __init__(self, networks: Networks, play_match: Callable[..., bool], seed: int) -> None:
        self.play_match = play_match
        self.rng = Random(seed)
        self.sampler = np.random.default_rng(seed)
        self.belief = Learner(networks.belief, cross_entropy_slope)
        self.value = Learner(networks.value, squared_error_slope)
        self.networks = Networks(self.belief.average, self.value.average)
        self.lessons = blank_lessons(REMEMBERED_TURNS)

    def practise(self, turns: int) -> None:
        coach = Coach(self.networks, self.lessons, CURIOSITY)
        goal = self.lessons.written[0] + turns
        while self.lessons.written[0] < goal:
            self.play(coach, *random_table(self.rng))

    def study(self, turns: int, rate: float) -> None:
        lessons = self.lessons
        turns_held, rivals_held = np.minimum(lessons.written, REMEMBERED_TURNS)
        for _ in range(REUSE * turns // BATCH):
            batch = self.sampler.integers(turns_held, size=BATCH)
            self.value.learn(lessons.turns[batch], lessons.worths[batch], rate)
            batch = self.sampler.integers(rivals_held, size=BATCH // REUSE)
            self.belief.learn(lessons.rivals[batch], lessons.hidden_totals[batch], 2 * rate)

    def examine(self, rivals: list[Style], matches: int) -> float:
        """The share of matches won under the default rules, with no trial moves."""
        coach = Coach(self.networks, blank_lessons(BATCH), 0.0)
        return sum(self.play(coach, Rules(), [LEARNER, *rivals]) for _ in range(matches)) / matches

    def play(self, coach: Coach, rules: Rules, styles: list[Style]) -> bool:
        decks = decks_for(rules, len(styles))
        deck = np.array(full_deck(rules, decks))
        return self.play_match(coach, house_of(rules, decks), deck, styles)
