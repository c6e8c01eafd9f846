"""What follows for certain from the cards. These cases are rare, so practice leaves them out."""

from collections import Counter
from functools import cache

import numpy as np

from games.bots.judgement.counting import HIDDEN_TOTALS, fold_totals, ways_to_hold
from games.bots.judgement.house import House
from games.bots.judgement.network import Floats
from games.bots.judgement.shapes import CARD_SLOTS
from games.bots.position import Position
from games.engine import STOCK, Card, Cards, View, card_values, full_deck, hand_total, without

# The points that a rival still needs, and the hidden cards that they have to make them with.
Need = tuple[int, int]


def card_counts(cards: Cards) -> Floats:
    return np.bincount(np.array(cards, np.int64), minlength=CARD_SLOTS).astype(np.float32)


def possible_after_reshuffle(house: House, position: Position) -> Floats:
    """By rival and hidden total: 0 if it takes more of the new stock than they can have drawn."""
    view, unseen = position.view, card_counts(position.unseen)
    stock, draws = _last_reshuffle(view)
    # A twin may be in either, so both are upper bounds.
    new = np.minimum(unseen, card_counts(stock))
    old = np.minimum(unseen, card_counts(without(full_deck(view.rules, view.decks), stock)))
    from_new, from_old = (ways_to_hold(house, cards, house.hand_size) for cards in (new, old))
    ways = np.zeros((len(position.rivals), HIDDEN_TOTALS), np.float32)
    for row, seat in zip(ways, position.rivals, strict=True):
        hidden = position.hidden_count(seat)
        for drawn in range(min(hidden, draws[seat], int(new.sum()) - view.stock_count) + 1):
            fold_totals(np.convolve(from_new[drawn], from_old[hidden - drawn]), row)
    return np.sign(ways)


def _last_reshuffle(view: View) -> tuple[Cards, Counter[int]]:
    """The cards that went into the stock, and how many of them each seat has drawn and kept."""
    stock: Cards = ()
    buried: list[Card] = []
    lying: Cards = (view.first_discard,)
    draws: Counter[int] = Counter()
    for turn in view.turns:
        buried += lying if turn.draw == STOCK else without(lying, [turn.draw])
        lying = turn.discard if turn.slapped is None else (*turn.discard, turn.slapped)
        draws[turn.seat] += turn.draw == STOCK and turn.slapped is None
        if turn.reshuffled:
            stock, buried, draws = tuple(buried), [], Counter()
    return stock, draws


def all_can_hold_more(position: Position, total: int) -> bool:
    """Whether there are high cards enough to put every rival above `total` at the same time."""
    view, values = position.view, card_values(position.view.rules)
    highest = sorted((values[card] for card in position.unseen), reverse=True)

    @cache
    def can_meet(needs: tuple[Need, ...], dealt: int) -> bool:
        if not needs:
            return True
        together = (sum(points for points, _ in needs), sum(count for _, count in needs))
        if any(
            sum(highest[dealt : dealt + count]) < points for points, count in (*needs, together)
        ):
            return False
        return any(
            can_meet(
                _unmet([*needs[:place], (points - highest[dealt], count - 1), *needs[place + 1 :]]),
                dealt + 1,
            )
            for place, (points, count) in enumerate(needs)
        )

    needs = [
        (total + 1 - hand_total(view.known_cards[seat], view.rules), position.hidden_count(seat))
        for seat in position.rivals
    ]
    return can_meet(_unmet(needs), 0)


def _unmet(needs: list[Need]) -> tuple[Need, ...]:
    return tuple(sorted((need for need in needs if need[0] > 0), reverse=True))
