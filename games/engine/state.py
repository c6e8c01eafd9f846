"""One round in full, secrets included, and how it is dealt."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Protocol

from games.engine.cards import STOCK, Card, Cards, full_deck, without
from games.engine.moves import PublicTurn
from scoring.rules import Impossible, Message, Rules, gettext_noop

MAX_SEATS = 10
MOST_SEATS_FOR_ONE_DECK = 5
SMALLEST_STOCK = 10
TURNS_PER_PLAYER = 50


class Shuffler(Protocol):
    """All the randomness that a round needs. Any `random.Random` will do."""

    def shuffle(self, cards: list[Card], /) -> None: ...


class RoundState(NamedTuple):
    rules: Rules
    decks: int
    # By seat, each sorted. None for a seat that is out; a slapdown can leave an empty hand.
    hands: tuple[Cards | None, ...]
    # The top card is first.
    stock: Cards
    # The latest discard as it lies, with any slapped card at its end.
    discard: Cards
    # Older discards, which make the next stock.
    buried: Cards
    # The hands of those who resigned.
    set_aside: Cards
    first_discard: Card
    # None once the round is over.
    turn_seat: int | None
    turn_limit: int
    turns: tuple[PublicTurn, ...]
    # The rest follows from the above, and is kept up to date because every view needs it.
    seats_in: tuple[int, ...]
    card_counts: tuple[int, ...]
    known_cards: tuple[Cards, ...]


def decks_for(rules: Rules, players: int) -> int:
    """The decks that a table plays with from start to end, or `Impossible` if they are too few."""
    decks = rules.decks or (1 if players <= MOST_SEATS_FOR_ONE_DECK else 2)
    if len(full_deck(rules, decks)) - players * rules.hand_size - 1 < SMALLEST_STOCK:
        template = gettext_noop(
            "Dealing %(hand_size)s cards each to %(players)s players would leave fewer than "
            "%(fewest)s in the stock: use two decks, smaller hands or fewer players."
        )
        values = {"hand_size": rules.hand_size, "players": players, "fewest": SMALLEST_STOCK}
        raise Impossible("stock_too_small", ("rules", "decks"), Message(template, **values))
    return decks


def deal(
    rules: Rules, decks: int, seats: int, seats_in: Collection[int], starter: int, rng: Shuffler
) -> RoundState:
    """Shuffle and deal to `seats_in`, at a table of `seats` seats."""
    cards = list(full_deck(rules, decks))
    rng.shuffle(cards)
    hands = tuple(
        tuple(sorted([cards.pop() for _ in range(rules.hand_size)])) if seat in seats_in else None
        for seat in range(seats)
    )
    turned_up = cards.pop()
    return RoundState(
        rules=rules,
        decks=decks,
        hands=hands,
        stock=tuple(cards),
        discard=(turned_up,),
        buried=(),
        set_aside=(),
        first_discard=turned_up,
        turn_seat=starter,
        turn_limit=TURNS_PER_PLAYER * len(seats_in),
        turns=(),
        seats_in=tuple(sorted(seats_in)),
        card_counts=tuple(len(hand or ()) for hand in hands),
        known_cards=((),) * seats,
    )


def redeal_unseen(state: RoundState, seat: int, rng: Shuffler) -> RoundState:
    """The same round as far as `seat` can tell, with every card that it cannot see moved."""
    rivals = [each for each in state.seats_in if each != seat]
    hidden = {each: without(state.hands[each] or (), state.known_cards[each]) for each in rivals}
    # Sorted, so that where they really are leaves no trace.
    pool = sorted(sum(hidden.values(), state.stock + state.set_aside))
    rng.shuffle(pool)

    def as_many_as(cards: Cards) -> Cards:
        return tuple(pool.pop() for _ in cards)

    hands = list(state.hands)
    for each in rivals:
        hands[each] = tuple(sorted(state.known_cards[each] + as_many_as(hidden[each])))
    stock, set_aside = as_many_as(state.stock), as_many_as(state.set_aside)
    return state._replace(hands=tuple(hands), stock=stock, set_aside=set_aside)


def may_take(rules: Rules, turns: Iterable[PublicTurn], seat: int) -> bool:
    """Whether a seat may take from the discard after these turns, whatever it throws."""
    return not rules.take_after_group or any(
        turn.seat == seat and len(turn.discard) > 1 for turn in turns
    )


def known_after(known: Cards, turn: PublicTurn) -> Cards:
    """From the public turn alone: a look at the hand would give away a twin card."""
    for card in turn.discard:
        if card in known:
            known = without(known, (card,))
    return known if turn.draw == STOCK else tuple(sorted((*known, turn.draw)))
