"""Where an empty stock ends the round. The networks never saw that, so it is worked out."""

from math import comb

import numpy as np

from games.bots.judgement.beliefs import Beliefs, stock_chances
from games.bots.judgement.house import House
from games.bots.judgement.memory import Sight
from games.bots.judgement.network import Floats
from games.bots.judgement.options import slap_rank
from games.bots.judgement.shapes import total_of, value_of
from games.bots.judgement.stakes import Stakes, showdown_worths

# Roughly, of a rival's turns.
STOCK_SHARE = 0.7


def near_the_end(
    house: House,
    stakes: Stakes,
    sight: Sight,
    beliefs: Beliefs,
    discards: list[list[int]],
    turns: Floats,
) -> Floats:
    """The worths in `turns`, allowing for the chance that this is the bot's last turn."""
    worths, by_card = showdown_worths(house, stakes, beliefs.totals), stock_chances(sight, beliefs)
    shown = np.empty_like(turns)
    for row, discard in zip(shown, discards, strict=True):
        kept, slaps = (
            total_of(house, sight.hand) - total_of(house, discard),
            slap_rank(house, discard),
        )
        drawn = [value_of(house, card) * (card >> 2 != slaps) for card in range(len(by_card))]
        row[0] = by_card @ worths[kept + np.array(drawn)]
        row[1:] = [worths[kept + value_of(house, card)] for card in sight.takeable]
    left = [sight.stock_count - 1, *[sight.stock_count] * len(sight.takeable)]
    is_last = np.array([_runs_out(cards, len(sight.rivals)) for cards in left], np.float32)
    # A network's estimate can overshoot, and rivals' hands only improve as the round goes on.
    playing_on = np.minimum(turns, worths.max())
    allowed_for: Floats = is_last * shown + (np.float32(1) - is_last) * playing_on
    return allowed_for


def _runs_out(cards: int, rivals: int) -> float:
    """The chance that the rivals draw this many cards in a turn each."""
    return sum(
        comb(rivals, drawn) * STOCK_SHARE**drawn * (1 - STOCK_SHARE) ** (rivals - drawn)
        for drawn in range(cards, rivals + 1)
    )
