"""What a seat may see, as numbers. It is made from a `Position`, which holds no secret."""

from collections.abc import Iterable
from typing import Any, TypedDict

import numpy as np
from gymnasium.spaces import Box, Dict
from numpy.typing import NDArray

from games.bots import Position
from games.engine import MAX_SEATS, STOCK, Card, takeable, without
from games.engine.state import TURNS_PER_PLAYER, may_take
from games.rl.actions import ACTION_COUNT, CARD_SLOTS, Draft
from scoring.rules import MAX_ROUNDS

# The jokers of two decks.
MOST_COPIES = 4
MOST_POINTS = 200 * MAX_ROUNDS
# Each field's shape, and the least and most that it can hold.
BY_CARD = ((CARD_SLOTS,), 0, MOST_COPIES)
BY_SEAT_AND_CARD = ((MAX_SEATS, CARD_SLOTS), 0, MOST_COPIES)
FLAG_BY_SEAT = ((MAX_SEATS,), 0, 1)
FIELDS = {
    "hand": BY_CARD,
    "thrown": BY_CARD,
    "thrown_ends": BY_CARD,
    "discard": BY_CARD,
    "offered": BY_CARD,
    "buried": BY_CARD,
    "hand_total": ((), 0, 100),
    "stock_count": ((), 0, 2 * CARD_SLOTS),
    "turns_played": ((), 0, MAX_SEATS * TURNS_PER_PLAYER),
    "rounds_played": ((), 0, MAX_ROUNDS),
    "is_in": FLAG_BY_SEAT,
    "may_take": FLAG_BY_SEAT,
    "drew_stock": FLAG_BY_SEAT,
    "card_counts": ((MAX_SEATS,), 0, 7),
    "totals": ((MAX_SEATS,), -MOST_POINTS, MOST_POINTS),
    "successful_calls": ((MAX_SEATS,), 0, MAX_ROUNDS),
    "known_cards": BY_SEAT_AND_CARD,
    "last_discards": BY_SEAT_AND_CARD,
}
LAYOUT = np.dtype([(name, np.float32, shape) for name, (shape, *_) in FIELDS.items()])
SIZE = LAYOUT.itemsize // np.float32().itemsize


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


def fields_of(numbers: NDArray[np.float32]) -> Any:
    """The same memory by name: `fields_of(seen["observation"])["hand"]`."""
    return numbers.view(LAYOUT)[0]


def observation_space() -> Dict:
    low, high = np.zeros((2, SIZE), np.float32)
    for name, (_shape, least, most) in FIELDS.items():
        fields_of(low)[name], fields_of(high)[name] = least, most
    return Dict({"observation": Box(low, high), "action_mask": Box(0, 1, (ACTION_COUNT,), np.int8)})


def observe(draft: Draft) -> Observation:
    numbers, mask = np.zeros(SIZE, np.float32), np.zeros(ACTION_COUNT, np.int8)
    fields, view, thrown = fields_of(numbers), draft.position.view, draft.thrown
    _count(fields["hand"], without(view.hand, thrown))
    _count(fields["thrown"], thrown)
    _count(fields["thrown_ends"], {*thrown[:1], *thrown[-1:]})
    _count(fields["discard"], view.discard)
    _count(fields["offered"], takeable(view.discard, view.rules))
    _count(fields["buried"], view.buried)
    fields["hand_total"], fields["stock_count"] = view.hand_total, view.stock_count
    fields["turns_played"], fields["rounds_played"] = len(view.turns), draft.position.rounds_played
    _describe_seats(fields, draft.position)
    mask[list(draft.actions)] = 1
    return {"observation": numbers, "action_mask": mask}


def _describe_seats(fields: Any, position: Position) -> None:
    """One's own is first, and then the others that are still in, in the order that they play."""
    view, own = position.view, position.seat
    last_turns = {turn.seat: turn for turn in view.turns[-len(view.seats_in) :]}
    seats = sorted({own, *view.seats_in}, key=lambda seat: (seat < own, seat))
    for place, seat in enumerate(seats):
        fields["is_in"][place] = seat in view.seats_in
        fields["may_take"][place] = may_take(view.rules, view.turns, seat)
        fields["card_counts"][place] = view.card_counts[seat]
        fields["totals"][place] = position.totals[seat]
        fields["successful_calls"][place] = position.successful_calls[seat]
        _count(fields["known_cards"][place], view.known_cards[seat])
        if turn := last_turns.get(seat):
            fields["drew_stock"][place] = turn.draw == STOCK
            _count(fields["last_discards"][place], turn.discard)


def _count(by_card: NDArray[np.float32], cards: Iterable[Card]) -> None:
    for card in cards:
        by_card[card] += 1
