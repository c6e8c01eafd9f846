"""The chance of each hand total for each rival, from what they threw, took and passed up."""

import numpy as np

from games.bots.judgement.counting import fold_totals
from games.bots.judgement.house import HAND_TOTALS, House
from games.bots.judgement.memory import HABITS_WIDTH, Sight, known_cards
from games.bots.judgement.network import Columns, Floats, Network, clip, forward, put
from games.bots.judgement.shapes import POINT, sheds, total_of, value_of
from games.engine.cards import KING

_table = Columns()
RULES = _table.take(9)
PLAYERS = _table.take(6)
UNSEEN_RANKS = _table.take(KING + 1)
TABLE_WIDTH = _table.width

_rival = Columns()
HABITS = _rival.take(HABITS_WIDTH)
CEILING = _rival.take(11)
CARD_COUNT = _rival.take(7)
HIDDEN_COUNT = _rival.take(8)
ROOM_TO_CALL = _rival.take(10)
KNOWN = _rival.take(4)
RIVAL_WIDTH = _rival.width


def describe_table(house: House, sight: Sight) -> Floats:
    rows = np.zeros((1, TABLE_WIDTH), np.float32)
    rules = [
        (house.yaniv_max - 5) / 5,
        (house.hand_size - 5) / 2,
        house.top_value == KING,
        house.decks - 1,
        house.jokers_in_sets,
        house.take_any_from_set,
        house.slapdown,
        len(sight.rivals) / 5,
        sight.stock_count / 40,
    ]
    put(rows[0], RULES, rules)
    rows[0, PLAYERS + clip(len(sight.rivals), 1, 6)] = 1
    by_rank = sight.unseen.reshape(KING + 1, 4).sum(axis=1)
    rows[0, UNSEEN_RANKS:] = by_rank * (8 / by_rank.sum()) - 0.5
    return rows


def describe_rivals(house: House, sight: Sight) -> Floats:
    rows = np.zeros((len(sight.rivals), RIVAL_WIDTH), np.float32)
    for rival, seat in enumerate(sight.rivals):
        row, known, count = rows[rival], known_cards(sight.memory, seat), sight.card_counts[rival]
        total = total_of(house, known)
        row[:HABITS_WIDTH] = sight.memory.habits[seat]
        row[CEILING + clip(sight.memory.ceiling[seat], 0, 10)] = 1
        row[CARD_COUNT + clip(count, 1, 7)] = 1
        row[HIDDEN_COUNT + count - len(known)] = 1
        row[ROOM_TO_CALL + clip(house.yaniv_max - total, -1, 8)] = 1
        if len(known):
            shed, highest = sheds(house, known)[0], value_of(house, known[-1])
            put(row, KNOWN, [total / 10, highest / 10, shed // POINT / 10, shed % POINT > 1])
    return rows


def believe(house: House, sight: Sight, network: Network, table: Floats, rivals: Floats) -> Floats:
    """By rival and hand total."""
    scores = forward(network, table, rivals)
    beliefs = np.zeros((len(rivals), HAND_TOTALS), np.float32)
    for rival, seat in enumerate(sight.rivals):
        start = min(total_of(house, known_cards(sight.memory, seat)), HAND_TOTALS - 1)
        chances = np.exp(np.maximum(scores[rival] - scores[rival].max(), np.float32(-30)))
        chances *= np.sign(sight.hidden_hands[rival])
        fold_totals(chances / chances.sum(), beliefs[rival, start:])
    return beliefs


def safety_of(beliefs: Floats) -> Floats:
    """By hand total: the chance that every rival holds more."""
    safety = np.ones(HAND_TOTALS, np.float32)
    for rival in range(len(beliefs)):
        safety *= np.maximum(np.float32(1) - np.cumsum(beliefs[rival]), np.float32(0))
    return safety
