"""A state and a move give a new state and its events, or an `IllegalMove`."""

from bisect import insort
from operator import index
from typing import TypeVar

from games.engine.cards import CODES, STOCK, Card, Cards, format_cards, hand_total, without
from games.engine.discards import can_slap, lay, takeable
from games.engine.errors import HandTooHigh, IllegalDiscard, IllegalDraw, NotYourTurn
from games.engine.moves import (
    Event,
    Move,
    PublicTurn,
    RoundEnded,
    SeatResigned,
    StockReshuffled,
    Turn,
    TurnPlayed,
    Yaniv,
)
from games.engine.state import RoundState, Shuffler, known_after, may_take
from scoring.rules import Message, gettext_noop

T = TypeVar("T")
Outcome = tuple[RoundState, tuple[Event, ...]]


def play(state: RoundState, seat: int, move: Move, rng: Shuffler) -> Outcome:
    hand = state.hands[seat] if seat == state.turn_seat else None
    if hand is None:
        raise NotYourTurn(Message(gettext_noop("It is not your turn.")))
    if isinstance(move, Yaniv):
        return _call(state, seat, hand)
    state, events = _take_turn(state, seat, hand, move, rng)
    if len(state.turns) >= state.turn_limit or not state.stock:
        return state._replace(turn_seat=None), (*events, _showdown(state, None))
    return state, events


def may_end_round(state: RoundState) -> bool:
    """Whether the next turn could be the round's last, with no call."""
    is_last_card = len(state.stock) == 1 and state.rules.empty_stock == "end_round"
    return is_last_card or len(state.turns) + 1 >= state.turn_limit


def resign(state: RoundState, seat: int) -> Outcome:
    """Set a seat's cards aside. With one player left the round stops, and is not scored."""
    hand = state.hands[seat]
    if hand is None:
        return state, ()
    seats_in = tuple(each for each in state.seats_in if each != seat)
    turn_seat = _next_seat(state.seats_in, seat) if state.turn_seat == seat else state.turn_seat
    state = state._replace(
        hands=_with(state.hands, seat, None),
        set_aside=state.set_aside + hand,
        turn_seat=turn_seat if len(seats_in) > 1 else None,
        seats_in=seats_in,
        card_counts=_with(state.card_counts, seat, 0),
        known_cards=_with(state.known_cards, seat, ()),
    )
    return state, (SeatResigned(seat),)


def _call(state: RoundState, seat: int, hand: Cards) -> Outcome:
    total, highest = hand_total(hand, state.rules), state.rules.yaniv_max
    if total > highest:
        template = gettext_noop("Your hand is %(total)s: calling Yaniv needs %(highest)s or less.")
        raise HandTooHigh(Message(template, total=total, highest=highest))
    return state._replace(turn_seat=None), (_showdown(state, seat),)


def _showdown(state: RoundState, caller: int | None) -> RoundEnded:
    totals = tuple(None if hand is None else hand_total(hand, state.rules) for hand in state.hands)
    return RoundEnded(caller, state.hands, totals)


def _take_turn(state: RoundState, seat: int, hand: Cards, move: Turn, rng: Shuffler) -> Outcome:
    rules, stock, (discard, draw, slaps) = state.rules, state.stock, move
    kept, thrown = _split(hand, discard)
    laid, slapped = lay(thrown, rules), None
    if draw == STOCK:
        drawn, stock, buried = stock[0], stock[1:], state.buried + state.discard
        if slaps and can_slap(laid, drawn, rules):
            slapped = drawn
    else:
        draw = drawn = index(draw)
        _check_draw(state, drawn)
        _check_may_take(state, seat, laid)
        buried = state.buried + without(state.discard, [drawn])

    reshuffles = not stock and rules.empty_stock == "reshuffle"
    turn = PublicTurn(seat, laid, draw, slapped, reshuffles)
    events: tuple[Event, ...] = (TurnPlayed(turn, drawn),)
    if reshuffles:
        cards = list(buried)
        rng.shuffle(cards)
        stock, buried = tuple(cards), ()
        events += (StockReshuffled(stock),)

    if slapped is None:
        insort(kept, drawn)
    known = state.known_cards
    # By position, since `_replace` is several times slower.
    state = RoundState(
        rules,
        state.decks,
        _with(state.hands, seat, tuple(kept)),
        stock,
        laid if slapped is None else (*laid, slapped),
        buried,
        state.set_aside,
        state.first_discard,
        _next_seat(state.seats_in, seat),
        state.turn_limit,
        (*state.turns, turn),
        state.seats_in,
        _with(state.card_counts, seat, len(kept)),
        _with(known, seat, known_after(known[seat], turn)),
    )
    return state, events


def _split(hand: Cards, discard: Cards) -> tuple[list[Card], Cards]:
    """The cards kept, and those thrown: the hand's own, even if NumPy's integers named them."""
    if not hand:
        raise IllegalDiscard(Message(gettext_noop("You have no cards left: call Yaniv.")))
    kept, thrown = list(hand), []
    for card in discard:
        if card not in kept:
            template = (
                gettext_noop("You named %(card)s more often than you hold it.")
                if card in hand
                else gettext_noop("%(card)s is not in your hand.")
            )
            raise IllegalDiscard(Message(template, card=CODES.get(card, card)))
        thrown.append(kept.pop(kept.index(card)))
    return kept, tuple(thrown)


def _check_draw(state: RoundState, card: Card) -> None:
    if card in takeable(state.discard, state.rules):
        return
    template = (
        gettext_noop("%(card)s is in the middle of %(discard)s: only an end card can be taken.")
        if card in state.discard
        else gettext_noop("%(card)s cannot be taken: it is not in the last discard, %(discard)s.")
    )
    values = {"card": CODES.get(card, card), "discard": format_cards(state.discard)}
    raise IllegalDraw(Message(template, **values))


def _check_may_take(state: RoundState, seat: int, discard: Cards) -> None:
    if len(discard) == 1 and not may_take(state.rules, state.turns, seat):
        template = gettext_noop(
            "Draw from the stock: you may take a discard only once you have thrown a set or run."
        )
        raise IllegalDraw(Message(template))


def _next_seat(seats_in: tuple[int, ...], seat: int) -> int:
    return seats_in[(seats_in.index(seat) + 1) % len(seats_in)]


def _with(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    if by_seat[seat] == value:
        return by_seat
    changed = list(by_seat)
    changed[seat] = value
    return tuple(changed)
