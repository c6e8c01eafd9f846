"""Put a worth on every move that is open."""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.beliefs import Beliefs, believe, safety_of
from games.bots.judgement.house import House
from games.bots.judgement.memory import Sight
from games.bots.judgement.network import Floats, Network, Networks, forward
from games.bots.judgement.options import describe_options
from games.bots.judgement.shapes import total_of
from games.bots.judgement.situation import describe_situation
from games.bots.judgement.stakes import Stakes, call_worth


class Appraisal(NamedTuple):
    # By discard and draw, the stock first.
    turns: Floats
    # Minus infinity if the hand is too high.
    call: float
    beliefs: Beliefs
    # What the network was shown, for the fitting script to learn from.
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
    """`slaps` says whether the player slaps down when the chance comes."""
    beliefs = believe(house, sight, stakes, networks.belief)
    return appraise_with(networks.value, house, stakes, sight, beliefs, discards, slaps)


def appraise_with(
    network: Network,
    house: House,
    stakes: Stakes,
    sight: Sight,
    beliefs: Beliefs,
    discards: list[list[int]],
    slaps: bool,
) -> Appraisal:
    safety = safety_of(beliefs.totals)
    situation = describe_situation(house, sight, stakes, beliefs, safety)
    options = describe_options(house, sight, stakes, beliefs, safety, discards, slaps)
    turns = forward(network, situation, options)
    total = total_of(house, sight.hand)
    call = call_worth(house, stakes, total, beliefs.totals) if total <= house.yaniv_max else -np.inf
    by_discard = turns.reshape(len(discards), 1 + len(sight.takeable))
    return Appraisal(by_discard, call, beliefs, situation, options)
