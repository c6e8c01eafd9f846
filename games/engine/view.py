"""What one seat, or a spectator, can see. Each field is put in by name, so no secret slips in."""

from typing import NamedTuple

from games.engine.cards import STOCK, Card, Cards, Draw, hand_total
from games.engine.discards import discards_in, takeable
from games.engine.moves import PublicTurn, Turn
from games.engine.state import RoundState, may_take
from scoring.rules import Rules


class Legal(NamedTuple):
    """Any of the discards goes with any of the `draws`."""

    yaniv: bool
    discards: tuple[Cards, ...]
    draws: tuple[Draw, ...]
    # While `take_after_group` holds a seat back: the cards that only a set or run lets it take.
    draws_after_group: Cards = ()

    def draws_with(self, discard: Cards) -> tuple[Draw, ...]:
        """The stock is first."""
        return (STOCK, *self.takeable_with(discard))

    def takeable_with(self, discard: Cards) -> Cards:
        offered: Cards = self.draws[1:]  # type: ignore[assignment]
        return offered + self.draws_after_group if len(discard) > 1 else offered

    def turns(self) -> list[Turn]:
        """Each discard with each draw that goes with it."""
        return [Turn(cards, draw) for cards in self.discards for draw in self.draws_with(cards)]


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
    rules, hand = state.rules, () if seat is None else state.hands[seat] or ()
    total, legal = hand_total(hand, rules), None
    if seat is not None and seat == state.turn_seat:
        legal = legal_moves(rules, hand, total, state.discard, may_take(rules, state.turns, seat))
    return View(
        rules,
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
        legal,
    )


def legal_moves(rules: Rules, hand: Cards, total: int, discard: Cards, is_free: bool) -> Legal:
    """`is_free` says whether the seat may take a discard whatever it throws."""
    if not hand:
        return Legal(True, (), ())
    calls, discards = total <= rules.yaniv_max, discards_in(hand, rules)
    offered = takeable(discard, rules)
    if is_free:
        return Legal(calls, discards, (STOCK, *offered))
    return Legal(calls, discards, (STOCK,), offered)
