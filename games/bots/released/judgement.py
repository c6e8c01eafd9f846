"""Where the released bot differs: its weights, its beliefs and its model of the match."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from games.bots.judgement.appraisal import Appraisal, appraise_with
from games.bots.judgement.beliefs import (
    RIVAL_WIDTH,
    TABLE_WIDTH,
    Beliefs,
    describe_rivals,
    describe_table,
)
from games.bots.judgement.choice import best_move, discards_of, sight_from, stakes_in
from games.bots.judgement.endings import Cases, Form, reduced_rows, round_points
from games.bots.judgement.house import ASSAFERS, HAND_TOTALS, House, house_with
from games.bots.judgement.memory import Sight, known_cards
from games.bots.judgement.network import Floats, Ints, Networks, forward, load
from games.bots.judgement.options import HIDDEN_PARTNERS, OPTION_WIDTH
from games.bots.judgement.shapes import total_of
from games.bots.judgement.situation import AIMS, SITUATION_WIDTH
from games.bots.judgement.stakes import Stakes
from games.bots.position import Position
from games.engine import Move
from games.engine.cards import KING
from scoring.rules import Rules

STAGES = 24
UPSETS = 0.08
OWN_FORM = Form(wins=0.33, caught=0.05, usual_hand=11.5, aim=3)
RIVAL_FORM = Form(wins=0.27, caught=0.055, usual_hand=12, aim=1.2)


def choose_as_released(position: Position) -> Move:
    house, discards = (
        released_house(position.view.rules, position.view.decks),
        discards_of(position),
    )
    stakes, sight = stakes_in(house, position), sight_from(house, position)
    listed = [list(each) for each in discards]
    appraisal = appraise_as_released(released_networks(), house, stakes, sight, listed)
    return best_move(position, discards, appraisal.turns, appraisal.call)


@cache
def released_networks() -> Networks:
    """With weights of zero for the features that it never had."""
    belief, value = load(Path(__file__).with_name("weights.npz"))
    unknown = TABLE_WIDTH + RIVAL_WIDTH - len(belief.first)
    situation = np.pad(value.first[:AIMS], ((0, SITUATION_WIDTH - AIMS), (0, 0)))
    option = np.pad(value.first[AIMS:], ((0, OPTION_WIDTH - HIDDEN_PARTNERS), (0, 0)))
    return Networks(
        belief._replace(first=np.pad(belief.first, ((0, unknown), (0, 0)))),
        value._replace(first=np.vstack([situation, option])),
    )


def appraise_as_released(
    networks: Networks, house: House, stakes: Stakes, sight: Sight, discards: list[list[int]]
) -> Appraisal:
    """Its beliefs count no cards, and say nothing of ranks."""
    table, rivals = describe_table(house, sight), describe_rivals(house, sight, stakes)
    scores = forward(networks.belief, table, rivals)
    totals = np.zeros((len(rivals), HAND_TOTALS), np.float32)
    for rival, seat in enumerate(sight.rivals):
        known = known_cards(sight.memory, seat)
        start = min(total_of(house, known), HAND_TOTALS - 1)
        most = (sight.card_counts[rival] - len(known)) * house.top_value
        possible = scores[rival, : min(most + 1, HAND_TOTALS - start)]
        chances = np.exp(possible - possible.max())
        totals[rival, start : start + len(chances)] = chances / chances.sum()
    beliefs = Beliefs(totals, np.zeros((len(rivals), KING + 1), np.float32), table, rivals)
    return appraise_with(networks.value, house, stakes, sight, beliefs, discards, True)


@lru_cache(maxsize=16)
def released_house(rules: Rules, decks: int) -> House:
    """It always plays to outlast everyone, and expects every assafer to be spared if any is."""
    reduced = reduced_rows(rules, rules.highest_total)
    own, rival = (_survival(rules, reduced, form) for form in (OWN_FORM, RIVAL_FORM))
    cases = Cases(own[:, :-1] - own[:, 1:], 1 - (rival[:, :-1] + rival[:, 1:]) / 2)
    house = house_with(rules, decks, reduced, cases, RIVAL_FORM)
    return house._replace(spared=min(house.spared, ASSAFERS))


def _survival(rules: Rules, reduced: Ints, form: Form) -> Floats:
    """By row: the chance of still being in as each stage begins. Later stages are longer."""
    chances = round_points(rules, form).astype(float)
    stays, chances[0] = chances[0], 0
    out = reduced[-1]
    pull = np.where((reduced < np.arange(len(reduced))) & (reduced < out), form.aim, 1)
    spread = np.correlate(pull, chances) / (1 - stays)
    alive = (np.arange(out + 1) < out).astype(float)
    stretch = max(0, 0.4 * rules.limit - STAGES) / (STAGES * (STAGES - 1) / 2)
    lengths = [1 + round(stage * stretch) for stage in range(STAGES - 1)]
    stages = [alive]
    for length in lengths:
        for _ in range(length):
            alive = stays * alive + np.correlate(pull * alive[reduced], chances) / spread
        stages.append(alive)
    room = np.arange(out, -1, -1)[:, None]
    by_luck = (room / (room + form.usual_hand)) ** np.cumsum([0, *lengths]) * (room > 0)
    survival = (1 - UPSETS) * np.stack(stages, axis=1) + UPSETS * by_luck
    return np.pad(survival, ((0, 0), (0, 1))).astype(np.float32)
