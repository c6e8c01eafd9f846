"""What each rival may hold: the cards that are left, weighed by how the rival has played."""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.counting import HIDDEN_TOTALS, fold_totals
from games.bots.judgement.house import HAND_TOTALS, House
from games.bots.judgement.memory import HABITS_WIDTH, Sight, known_cards
from games.bots.judgement.network import Columns, Floats, Network, clip, forward, put
from games.bots.judgement.shapes import POINT, sheds, total_of, value_of
from games.bots.judgement.stakes import Stakes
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
KNOWN_RANKS = _rival.take(KING + 1)
SHUNNED_RANKS = _rival.take(KING + 1)
TARGET = _rival.take(12)
HIDDEN_TARGET = _rival.take(16)
RIVAL_WIDTH = _rival.width

# The network's scores: for each hidden total, each rank, and the total that lands on a reduction.
_scores = Columns()
TOTAL_SCORES = _scores.take(HIDDEN_TOTALS)
RANK_SCORES = _scores.take(KING + 1)
TARGET_SCORE = _scores.take()
SCORES_WIDTH = _scores.width


class Beliefs(NamedTuple):
    # By rival: the chance of each hand total, and how many hidden cards to expect of each rank.
    totals: Floats
    ranks: Floats
    # What the network was shown.
    table: Floats
    rivals: Floats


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
    by_rank = unseen_by_rank(sight)
    rows[0, UNSEEN_RANKS:] = by_rank * (8 / by_rank.sum()) - 0.5
    return rows


def describe_rivals(house: House, sight: Sight, stakes: Stakes) -> Floats:
    rows = np.zeros((len(sight.rivals), RIVAL_WIDTH), np.float32)
    for rival, seat in enumerate(sight.rivals):
        row, known, count = rows[rival], known_cards(sight.memory, seat), sight.card_counts[rival]
        total = total_of(house, known)
        row[:HABITS_WIDTH] = sight.memory.habits[seat]
        row[CEILING + clip(sight.memory.ceiling[seat], 0, 10)] = 1
        row[CARD_COUNT + clip(count, 1, 7)] = 1
        row[HIDDEN_COUNT + count - len(known)] = 1
        row[ROOM_TO_CALL + clip(house.yaniv_max - total, -1, 8)] = 1
        row[SHUNNED_RANKS:TARGET] = sight.memory.shunned[seat]
        for card in known:
            row[KNOWN_RANKS + (card >> 2)] += 1
        target = stakes.rival_targets[rival]
        row[TARGET + clip((target + 2) // 3, 0, 11)] = 1
        row[HIDDEN_TARGET + clip(target - total, -1, 14)] = target > 0
        if len(known):
            shed, highest = sheds(house, known)[0], value_of(house, known[-1])
            put(row, KNOWN, [total / 10, highest / 10, shed // POINT / 10, shed % POINT > 1])
    return rows


def unseen_by_rank(sight: Sight) -> Floats:
    unseen = sight.unseen
    return unseen[::4] + unseen[1::4] + unseen[2::4] + unseen[3::4]


def hidden_target(stakes: Stakes, rival: int, known_total: int) -> int:
    """The hidden total that would land a rival on a reduction. Negative if there is none."""
    return int(stakes.rival_targets[rival]) - known_total if stakes.rival_targets[rival] else -1


def believe(house: House, sight: Sight, stakes: Stakes, network: Network) -> Beliefs:
    table, rivals = describe_table(house, sight), describe_rivals(house, sight, stakes)
    totals = np.zeros((len(rivals), HAND_TOTALS), np.float32)
    ranks, by_rank = np.zeros((len(rivals), KING + 1), np.float32), unseen_by_rank(sight)
    by_rival = forward(network, table, rivals)
    for rival, seat in enumerate(sight.rivals):
        scores, known = by_rival[rival], known_cards(sight.memory, seat)
        total = total_of(house, known)
        target = hidden_target(stakes, rival, total)
        if target >= 0:
            scores[target] += scores[TARGET_SCORE]
        chances = _weighed(sight.hidden_hands[rival], scores[:RANK_SCORES])
        fold_totals(chances, totals[rival, min(total, HAND_TOTALS - 1) :])
        hidden = np.float32(sight.card_counts[rival] - len(known))
        ranks[rival] = hidden * _weighed(by_rank, scores[RANK_SCORES:TARGET_SCORE])
    return Beliefs(totals, ranks, table, rivals)


def _weighed(ways: Floats, scores: Floats) -> Floats:
    """Chances that are 0 just where there is no way."""
    chances: Floats = ways * np.exp(np.maximum(scores - scores.max(), np.float32(-40)))
    chances /= chances.sum()
    return chances


def stock_chances(sight: Sight, beliefs: Beliefs) -> Floats:
    """By card. Rivals keep low cards, so the stock is higher than the unseen cards as a whole."""
    chances, by_rank = sight.unseen.copy(), unseen_by_rank(sight)
    held = beliefs.ranks.sum(axis=0)
    for card in range(len(chances)):
        if chances[card]:
            chances[card] *= max(0.02, 1 - held[card >> 2] / by_rank[card >> 2])
    chances /= chances.sum()
    return chances


def safety_of(beliefs: Floats) -> Floats:
    """By hand total: the chance that every rival holds more."""
    safety = np.ones(HAND_TOTALS, np.float32)
    for rival in range(len(beliefs)):
        safety *= np.maximum(np.float32(1) - np.cumsum(beliefs[rival]), np.float32(0))
    return safety
