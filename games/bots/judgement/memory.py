"""What the public turns of a round have shown about each seat."""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.house import House
from games.bots.judgement.network import Columns, Floats, Ints, clip, put
from games.bots.judgement.shapes import CARD_SLOTS, total_of, value_of
from games.engine.cards import KING

# In place of a card that was taken.
FROM_STOCK = -1

_turn = Columns()
HIGHEST_THROWN = _turn.take(11)
THROWN_POINTS = _turn.take(3)
DREW_STOCK = _turn.take(7)
TURN_WIDTH = _turn.width
TURNS_RECALLED = 4

_habits = Columns()
RECENT_TURNS = _habits.take(TURNS_RECALLED * TURN_WIDTH)
TURN_COUNT = _habits.take()
STOCK_DRAWS = _habits.take()
LOWEST_PASSED = _habits.take()
LOWEST_THROWN = _habits.take()
HELD_BACK = _habits.take()
HABITS_WIDTH = _habits.width


class Memory(NamedTuple):
    """Each by seat."""

    habits: Floats
    # How many of each card they took and have not been seen to discard.
    known: Ints
    # The ranks that they threw or passed up, and so probably lack.
    shunned: Floats
    # If they shed their highest cards first, none but their newest card is above this.
    ceiling: Ints


class Sight(NamedTuple):
    """One seat's knowledge at its turn. Rivals come in the order that they play."""

    hand: list[int]
    takeable: list[int]
    rivals: list[int]
    card_counts: list[int]
    # How many of each card are in the stock or hidden in a hand.
    unseen: Floats
    # By rival and total: how many ways there are to deal their hidden cards.
    hidden_hands: Floats
    stock_count: int
    memory: Memory


def blank_memory(house: House, seats: int) -> Memory:
    return Memory(
        np.zeros((seats, HABITS_WIDTH), np.float32),
        np.zeros((seats, CARD_SLOTS), np.int64),
        np.zeros((seats, KING + 1), np.float32),
        np.full(seats, house.top_value, np.int64),
    )


def known_cards(memory: Memory, seat: int) -> list[int]:
    counts = memory.known[seat]
    return [int(card) for card in np.nonzero(counts)[0] for _ in range(counts[card])]


def observe(
    house: House, memory: Memory, seat: int, offered: list[int], thrown: list[int], taken: int
) -> None:
    """Note a turn. `offered` could have been taken, and `thrown` includes any slapped card."""
    habits, known = memory.habits[seat], memory.known[seat]
    points, highest = total_of(house, thrown), value_of(house, max(thrown))
    threw_known = False
    memory.shunned[seat] *= np.float32(0.8)
    for card in offered + thrown:
        memory.shunned[seat, card >> 2] = card != taken
    for card in thrown:
        if known[card]:
            known[card] -= 1
            threw_known = True
    held_back = bool(known[4 * points + 4 :].any()) and points < house.top_value

    kept_newest = habits[DREW_STOCK] and (threw_known or highest <= memory.ceiling[seat])
    memory.ceiling[seat] = min(points, house.top_value if kept_newest else memory.ceiling[seat])

    recalled = TURNS_RECALLED * TURN_WIDTH
    habits[TURN_WIDTH:recalled] = habits[: recalled - TURN_WIDTH].copy()
    habits[:TURN_WIDTH] = 0
    habits[HIGHEST_THROWN + clip(highest, 0, 10)] = 1
    put(habits, THROWN_POINTS, [points / 20, len(thrown) > 1, len(thrown) > 2])
    drew = taken == FROM_STOCK
    passed = 1 - value_of(house, min(offered)) / 10 if drew and len(offered) else 0.0
    took = 0.0 if drew else value_of(house, taken) / 5
    pairs = not drew and bool(known[taken & ~3 : (taken | 3) + 1].any())
    put(habits, DREW_STOCK, [drew, passed, passed > 0.65, took, pairs, threw_known, held_back])

    habits[TURN_COUNT] = min(habits[TURN_COUNT] + 0.125, 3)
    habits[STOCK_DRAWS] = min(habits[STOCK_DRAWS] + 0.125 * drew, 3)
    habits[LOWEST_PASSED] = max(habits[LOWEST_PASSED], passed)
    habits[LOWEST_THROWN] = max(habits[LOWEST_THROWN], 1 - points / 10)
    habits[HELD_BACK] = max(habits[HELD_BACK], held_back)
    if not drew:
        known[taken] += 1
