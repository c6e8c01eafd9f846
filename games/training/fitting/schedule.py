"""Which tables the bot practises at, and how practice and learning take turns."""

from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from games.bots.judgement.beliefs import RIVAL_WIDTH, SCORES_WIDTH, TABLE_WIDTH, TARGET_SCORE
from games.bots.judgement.endings import ZERO_ROW
from games.bots.judgement.house import house_of
from games.bots.judgement.network import Network, Networks
from games.bots.judgement.options import OPTION_WIDTH
from games.bots.judgement.situation import SITUATION_WIDTH
from games.bots.released.judgement import released_house, released_networks
from games.engine import decks_for, full_deck
from games.training.fitting.learner import Learner, belief_slope, squared_error_slope
from games.training.fitting.practice import Coach, Lessons, Practice, Venue
from games.training.fitting.styles import LEARNING, PAST, RELEASED, Style, random_style
from scoring.rules import MAX_ROUNDS, Rules

TURNS_PER_TERM = 20_000
TERMS_PER_GENERATION = 25
REMEMBERED_TURNS = 250_000
BATCH = 1024
# How often each turn is learnt from, on average.
REUSE = 3
FIRST_RATE = 4e-4
# The rate is a half after this many terms, a third after twice as many, and so on.
RATE_HALVES = 60
# Beliefs start afresh, and are learnt from this many terms before anything relies on them.
BELIEF_TERMS = 6
CURIOSITY = 0.025

LEARNER = Style(LEARNING)
TABLE_SIZES = (2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5)
HOUSE_RULES: dict[str, tuple[Any, ...]] = {
    "limit": (20, 50, 50, 50, 150, 200, 200),
    "yaniv_max": (7, 7, 7, 7, 7, 7, 1, 3, 4, 6, 9, 10, 13, 16, 20),
    "assaf_penalty": (0, 10, 20, 25, 25, 50, 100),
    "zero_on_assaf": ("assafers", "lowest", "first_lowest"),
    "assaf_adds_hand": (False,),
    "ending": ("first_out",),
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


def first_networks() -> Networks:
    """The released bot's, with beliefs that so far only count the cards."""
    belief, value = released_networks()
    last = np.zeros((len(belief.last), SCORES_WIDTH), np.float32)
    return Networks(belief._replace(last=last, last_bias=last[0].copy()), value)


def blank_lessons(size: int) -> Lessons:
    return Lessons(
        np.zeros((size, SITUATION_WIDTH + OPTION_WIDTH), np.float32),
        np.zeros(size, np.float32),
        np.zeros((size, TABLE_WIDTH + RIVAL_WIDTH), np.float32),
        np.zeros((size, 3, TARGET_SCORE), np.float32),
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
    players = rng.choice(TABLE_SIZES) if rng.random() < 0.98 else rng.randint(6, 10)
    varied = rng.random() < 0.12
    changes = {k: rng.choice(v) for k, v in HOUSE_RULES.items() if varied and rng.random() < 0.3}
    kind = rng.random()
    if kind < 0.46:
        rivals = [Style()] * (players - 1)
    elif kind < 0.54:
        rivals = [random_style(rng)] * (players - 1)
    elif kind < 0.74:
        rivals = [Style(RELEASED)] * (players - 1)
    else:
        league = (LEARNER, LEARNER, LEARNER, Style(PAST), Style(RELEASED), random_style(rng))
        rivals = [rng.choice(league) for _ in range(players - 1)]
    return Rules(**changes), [LEARNER, *rivals]


def venue_of(rules: Rules, players: int, rounds_left: int = MAX_ROUNDS) -> Venue:
    """Where the rounds are counted the stakes change with each, so only one is played."""
    decks = decks_for(rules, players)
    return Venue(
        house_of(rules, decks, players == 2, rounds_left),
        house_of(rules, decks, True, rounds_left),
        released_house(rules, decks),
        np.array(full_deck(rules, decks)),
        rules.ending == "first_out",
        MAX_ROUNDS if rounds_left == MAX_ROUNDS else 1,
    )


class School:
    def __init__(self, practice: Practice, seed: int) -> None:
        self.practice = practice
        self.rng = Random(seed)
        self.sampler = np.random.default_rng(seed)
        belief, value = first_networks()
        self.belief = Learner(belief, belief_slope)
        self.value = Learner(value, squared_error_slope)
        self.networks = Networks(self.belief.average, self.value.average)
        self.league: list[Networks] = []
        self.lessons = blank_lessons(REMEMBERED_TURNS)
        self.terms = 0

    @property
    def turns(self) -> int:
        return self.terms * TURNS_PER_TERM

    def learn_beliefs(self) -> None:
        for _ in range(BELIEF_TERMS):
            self.practise(TURNS_PER_TERM)
            for _ in range(8 * TURNS_PER_TERM // BATCH):
                self._study_beliefs(BATCH // 2, 10 * FIRST_RATE)
        self.lessons.written[0] = 0

    def raise_generation(self) -> None:
        """Nothing depends on how many follow, so a shorter fit is the start of a longer one."""
        for _ in range(TERMS_PER_GENERATION):
            self.practise(TURNS_PER_TERM)
            self.study(TURNS_PER_TERM, FIRST_RATE / (1 + self.terms / RATE_HALVES))
            self.terms += 1
        self.league.append(Networks(*(Network(*map(np.copy, each)) for each in self.networks)))

    def practise(self, turns: int) -> None:
        rng, goal = self.rng, self.lessons.written[0] + turns
        self.practice.seed(rng.getrandbits(32))
        while self.lessons.written[0] < goal:
            past = rng.choice(self.league or [self.networks])
            coach = Coach(self.networks, past, released_networks(), self.lessons, CURIOSITY)
            rules, styles = random_table(rng)
            rows = np.full(len(styles), ZERO_ROW)
            self.practice.play_match(coach, venue_of(rules, len(styles)), styles, rows)
            if rng.random() < 0.25:
                last_rounds = venue_of(Rules(), len(styles), rng.choice((0, 0, 1, 3)))
                rows += rng.randint(0, 60) + self.sampler.integers(41, size=len(styles))
                self.practice.play_match(coach, last_rounds, styles, rows)

    def study(self, turns: int, rate: float) -> None:
        lessons = self.lessons
        for _ in range(REUSE * turns // BATCH):
            batch = self.sampler.integers(min(lessons.written[0], REMEMBERED_TURNS), size=BATCH)
            self.value.learn(lessons.turns[batch], lessons.worths[batch], rate)
            self._study_beliefs(BATCH // 2, 5 * rate)

    def _study_beliefs(self, size: int, rate: float) -> None:
        batch = self.sampler.integers(min(self.lessons.written[1], REMEMBERED_TURNS), size=size)
        self.belief.learn(self.lessons.rivals[batch], self.lessons.hidden[batch], rate)


def examine(
    practice: Practice, networks: Networks, rules: Rules, rivals: list[Style], matches: int
) -> float:
    """The share of matches won, with no trial moves."""
    coach = Coach(networks, networks, released_networks(), blank_lessons(BATCH), 0.0)
    styles = [LEARNER, *rivals]
    venue, rows = venue_of(rules, len(styles)), np.full(len(styles), ZERO_ROW)
    return sum(practice.play_match(coach, venue, styles, rows) for _ in range(matches)) / matches
