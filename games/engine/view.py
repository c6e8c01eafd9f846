"""What one seat, or a spectator, can see. Each field is put in by name, so no secret slips in."""

from typing import NamedTuple

from games.engine.cards import STOCK, Card, Cards, Draw, hand_total
from games.engine.discards import legal_discards, takeable
from games.engine.moves import PublicTurn
from games.engine.state import RoundState
from scoring.rules import Rules


class Legal(NamedTuple):
    """Any of the discards goes with any of the draws."""

    yaniv: bool
    discards: tuple[Cards, ...]
    draws: tuple[Draw, ...]


class View(NamedTuple):
    rules: Rules
    decks: int
    # None for a spectator.
    seat: int | None
    # Sorted. Empty for a spectator, and for a seat that is out.
    hand: Cards
    hand_total: int
    seats_in: tuple[int, ...]
    # By seat. A seat that is out holds no cards.
    card_counts: tuple[int, ...]
    known_cards: tuple[Cards, ...]
    turn_seat: int | None
    stock_count: int
    discard: Cards
    # Everything else discarded since the last shuffle.
    buried: Cards
    first_discard: Card
    turns: tuple[PublicTurn, ...]
    # None unless it is this seat's turn.
    legal: Legal | None


def view_of(state: RoundState, seat: int | None) -> View:
    hand = () if seat is None else state.hands[seat] or ()
    total = hand_total(hand, state.rules)
    to_move = seat is not None and seat == state.turn_seat
    return View(
        state.rules,
        state.decks,
        seat,
        hand,
        total,
        state.seats_in,
        state.card_counts,
        state.known_cards,
        state.turn_seat,
        len(state.stock),
        state.discard,
        state.buried,
        state.first_discard,
        state.turns,
        legal_moves(hand, total, state.discard, state.rules) if to_move else None,
    )


def legal_moves(hand: Cards, total: int, discard: Cards, rules: Rules) -> Legal:
    draws: tuple[Draw, ...] = (STOCK, *takeable(discard, rules)) if hand else ()
    return Legal(total <= rules.yaniv_max, legal_discards(hand, rules), draws)
