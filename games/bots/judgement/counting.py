"""Which totals a rival's hidden cards can make, from the cards that are left."""

import numpy as np

from games.bots.judgement.house import House
from games.bots.judgement.network import Floats
from games.bots.judgement.shapes import CARD_SLOTS, value_of

# The last one also stands for every higher total.
HIDDEN_TOTALS = 48


def ways_to_hold(house: House, cards: Floats, most: int) -> Floats:
    """By size, up to `most`, and by total: how many hands can be picked from these card counts."""
    width = most * house.top_value + 1
    ways = np.zeros((most + 1) * width, np.float32)
    ways[0] = 1
    for card in range(CARD_SLOTS):
        for _ in range(int(cards[card]) if most else 0):
            add_shifted(ways, width + value_of(house, card))
    return ways.reshape(most + 1, width)


def add_shifted(row: Floats, places: int) -> None:
    row[places:] += row[:-places]


def hidden_hands(house: House, unseen: Floats, hidden_counts: list[int]) -> Floats:
    """By rival and total: how many ways there are to deal their hidden cards."""
    ways = ways_to_hold(house, unseen, max(hidden_counts))
    hands = np.zeros((len(hidden_counts), HIDDEN_TOTALS), np.float32)
    for rival, count in enumerate(hidden_counts):
        fold_totals(ways[count], hands[rival])
    return hands


def fold_totals(ways: Floats, row: Floats) -> None:
    shared = min(len(ways), len(row))
    row[:shared] += ways[:shared]
    row[-1] += ways[shared:].sum()
