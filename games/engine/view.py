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
        rules=state.rules,
        decks=state.decks,
        seat=seat,
        hand=hand,
        hand_total=total,
        seats_in=tuple(each for each, held in enumerate(state.hands) if held is not None),
        card_counts=tuple(len(held or ()) for held in state.hands),
        known_cards=_known_cards(state),
        turn_seat=state.turn_seat,
        stock_count=len(state.stock),
        discard=state.discard,
        buried=state.buried,
        first_discard=state.first_discard,
        turns=state.turns,
        legal=_legal(state, hand, total) if to_move else None,
    )


def _legal(state: RoundState, hand: Cards, total: int) -> Legal:
    rules = state.rules
    draws: tuple[Draw, ...] = (STOCK, *takeable(state.discard, rules)) if hand else ()
    return Legal(total <= rules.yaniv_max, legal_discards(hand, rules), draws)


def _known_cards(state: RoundState) -> tuple[Cards, ...]:
    """From the public turns alone: a look at the hand would give away a twin card."""
    known: list[list[Card]] = [[] for _ in state.hands]
    for turn in state.turns:
        held = known[turn.seat]
        for card in turn.discard:
            if card in held:
                held.remove(card)
        if turn.draw != STOCK:
            held.append(turn.draw)
    return tuple(
        () if hand is None else tuple(sorted(held))
        for held, hand in zip(known, state.hands, strict=True)
    )
