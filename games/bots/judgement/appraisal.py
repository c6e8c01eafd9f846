"""Put a worth on every move that is open."""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.beliefs import believe, describe_rivals, describe_table, safety_of
from games.bots.judgement.house import House
from games.bots.judgement.memory import Sight
from games.bots.judgement.network import Floats, Networks, forward
from games.bots.judgement.options import describe_options
from games.bots.judgement.shapes import total_of
from games.bots.judgement.situation import describe_situation
from games.bots.judgement.stakes import Stakes, call_worth


class Appraisal(NamedTuple):
    # By discard and draw, the stock first.
    turns: Floats
    # Minus infinity if the hand is too high.
    call: float
    # By rival and hand total.
    beliefs: Floats
    # What the networks were shown, for the fitting script to learn from.
    table: Floats
    rivals: Floats
    situation: Floats
    options: Floats


def appraise(
    networks: Networks,
    house: House,
    stakes: Stakes,
    sight: Sight,
    discards: list[list[int]],
    slaps: bool,
) -> Appraisal:
    table, rivals = describe_table(house, sight), describe_rivals(house, sight)
    beliefs = believe(house, sight, networks.belief, table, rivals)
    safety = safety_of(beliefs)
    situation = describe_situation(house, sight, stakes, table, rivals, beliefs, safety)
    options = describe_options(house, sight, stakes, safety, discards, slaps)
    turns = forward(networks.value, situation, options)
    total = total_of(house, sight.hand)
    call = call_worth(house, stakes, total, beliefs) if total <= house.yaniv_max else -np.inf
    by_discard = turns.reshape(len(discards), 1 + len(sight.takeable))
    return Appraisal(by_discard, call, beliefs, table, rivals, situation, options)
