"""The features that all of a turn's options share: the stakes, and how near each rival is."""

import numpy as np

from games.bots.judgement.beliefs import KNOWN, TABLE_WIDTH, Beliefs
from games.bots.judgement.house import HAND_TOTALS, NONE_SPARED, House
from games.bots.judgement.memory import DREW_STOCK, TURN_COUNT, Sight
from games.bots.judgement.network import Columns, Floats, clip, put
from games.bots.judgement.stakes import Stakes

LOW_TOTALS = (0, 1, 2, 3, 4, 5)
ABOVE_CALLING = (0, 2, 4, 7, 10, 15)
SAMPLE_POINTS = (0, 3, 6, 10, 15, 21, 30)

_rival = Columns()
CHANCES = _rival.take(len(LOW_TOTALS) + len(ABOVE_CALLING))
CARD_COUNT = _rival.take(5)
FACTS = _rival.take(12)
RIVAL_WIDTH = _rival.width
AIM_WIDTH = 6

_situation = Columns()
TABLE = _situation.take(TABLE_WIDTH)
OWN_WORTHS = _situation.take(len(SAMPLE_POINTS))
OWN_STAKES = _situation.take(8)
DANGER = _situation.take(len(LOW_TOTALS) + len(ABOVE_CALLING))
NEXT_RIVAL = _situation.take(RIVAL_WIDTH)
LAST_RIVAL = _situation.take(RIVAL_WIDTH)
# Of those who sit between the two, the one who is nearest to calling.
MIDDLE_RIVAL = _situation.take(RIVAL_WIDTH)
# For the same three rivals: how near each is to a reduction.
AIMS = _situation.take(3 * AIM_WIDTH)
SITUATION_WIDTH = _situation.width


def describe_situation(
    house: House,
    sight: Sight,
    stakes: Stakes,
    believed: Beliefs,
    safety: Floats,
) -> Floats:
    rows = np.zeros((1, SITUATION_WIDTH), np.float32)
    beliefs, rivals = believed.totals, believed.rivals
    row, last = rows[0], len(rivals) - 1
    row[:TABLE_WIDTH] = believed.table[0]
    put(row, OWN_WORTHS, [float(stakes.own[points]) for points in SAMPLE_POINTS])
    target = stakes.target
    own_stakes = [
        stakes.winning,
        float(stakes.own[house.penalty + house.yaniv_max]),
        house.spared != NONE_SPARED,
        target > 0,
        target / 20,
        float(stakes.own[target] - stakes.own[max(target - 1, 0)]),
        0 < target - house.penalty <= house.yaniv_max,
        float((beliefs * stakes.rivals[:, :HAND_TOTALS]).sum()) * 2,
    ]
    put(row, OWN_STAKES, own_stakes)
    _put_chances(house, row[DANGER:], np.float32(1) - safety)

    _describe_rival(house, sight, stakes, 0, rivals[0], beliefs[0], row[NEXT_RIVAL:])
    _describe_aim(house, stakes, 0, beliefs[0], row[AIMS:])
    if last > 0:
        _describe_rival(house, sight, stakes, last, rivals[last], beliefs[last], row[LAST_RIVAL:])
        _describe_aim(house, stakes, last, beliefs[last], row[AIMS + AIM_WIDTH :])
    if last > 1:
        one = 1 + int(beliefs[1:last, : house.yaniv_max + 4].sum(axis=1).argmax())
        _describe_rival(house, sight, stakes, one, rivals[one], beliefs[one], row[MIDDLE_RIVAL:])
        _describe_aim(house, stakes, one, beliefs[one], row[AIMS + 2 * AIM_WIDTH :])
    return rows


def _describe_aim(house: House, stakes: Stakes, rival: int, belief: Floats, row: Floats) -> None:
    target, worths = stakes.rival_targets[rival], stakes.rivals[rival]
    if target:
        loss = float(worths[target - 1] - worths[target]) * 2
        wants_assaf = 0 < target - house.penalty <= house.yaniv_max
        chance = float(belief[target])
        put(row, 0, [1.0, target / 20, loss, chance * 2, loss * (target <= 16), loss * wants_assaf])


def _put_chances(house: House, row: Floats, at_most: Floats) -> None:
    put(row, 0, [float(at_most[total]) for total in LOW_TOTALS])
    put(row, len(LOW_TOTALS), [float(at_most[house.yaniv_max + more]) for more in ABOVE_CALLING])


def _describe_rival(
    house: House,
    sight: Sight,
    stakes: Stakes,
    rival: int,
    described: Floats,
    belief: Floats,
    row: Floats,
) -> None:
    at_most, worths = np.cumsum(belief), stakes.rivals[rival]
    _put_chances(house, row, at_most)
    row[CARD_COUNT + clip(sight.card_counts[rival], 1, 5)] = 1
    facts = [
        (HAND_TOTALS - float(at_most.sum())) / 20,
        sight.memory.ceiling[sight.rivals[rival]] / 10,
        float(described[TURN_COUNT]),
        float(described[DREW_STOCK]),
        float(described[KNOWN]),
        float(described[KNOWN + 2]),
        float(described[KNOWN + 3]),
        float((belief * worths[:HAND_TOTALS]).sum()) * 2,
        float(worths[0]) * 2,
        float(worths[5]) * 2,
        float(worths[12]) * 2,
        float(worths[house.penalty + house.yaniv_max]) * 2,
    ]
    put(row, FACTS, facts)
