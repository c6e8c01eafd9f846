"""A round in a changeable form that compiles, for playing millions of turns."""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.counting import hidden_hands
from games.bots.judgement.house import House
from games.bots.judgement.memory import FROM_STOCK, Memory, Sight, blank_memory, observe
from games.bots.judgement.network import Ints
from games.bots.judgement.options import ends_of, slap_rank
from games.bots.judgement.shapes import CARD_SLOTS


class PracticeRound(NamedTuple):
    hands: list[list[int]]
    stock: list[int]
    discard: list[int]
    buried: list[int]
    memory: Memory


def deal_round(house: House, deck: Ints, players: int) -> PracticeRound:
    stock = [int(card) for card in np.random.permutation(deck)]
    hands = [sorted([stock.pop() for _ in range(house.hand_size)]) for _ in range(players)]
    discard = [stock.pop()]
    return PracticeRound(hands, stock, discard, stock[:0], blank_memory(house, players))


def rivals_of(seat: int, players: int) -> list[int]:
    return [(seat + step) % players for step in range(1, players)]


def sight_of(house: House, table: PracticeRound, seat: int) -> Sight:
    rivals = rivals_of(seat, len(table.hands))
    unseen = np.zeros(CARD_SLOTS, np.float32)
    for card in table.stock:
        unseen[card] += 1
    for rival in rivals:
        for card in table.hands[rival]:
            unseen[card] += 1
        for card in range(CARD_SLOTS):
            unseen[card] -= table.memory.known[rival, card]
    counts = [len(table.hands[rival]) for rival in rivals]
    hidden = [len(table.hands[rival]) - int(table.memory.known[rival].sum()) for rival in rivals]
    return Sight(
        table.hands[seat],
        ends_of(house, table.discard),
        rivals,
        counts,
        unseen,
        hidden_hands(house, unseen, hidden),
        len(table.stock),
        table.memory,
    )


def take_turn(
    house: House, table: PracticeRound, seat: int, discard: list[int], taken: int
) -> None:
    hand, thrown, offered = table.hands[seat], discard.copy(), ends_of(house, table.discard)
    for card in discard:
        hand.remove(card)
    if taken != FROM_STOCK:
        table.discard.remove(taken)
        hand.append(taken)
    elif 0 < slap_rank(house, discard) == table.stock[-1] >> 2:
        thrown.append(table.stock.pop())
    else:
        hand.append(table.stock.pop())
    hand.sort()
    observe(house, table.memory, seat, offered, thrown, taken)
    table.buried.extend(table.discard)
    table.discard.clear()
    table.discard.extend(thrown)
    if not len(table.stock):
        table.stock.extend([int(card) for card in np.random.permutation(np.array(table.buried))])
        table.buried.clear()
