"""A position as someone at a real table describes it: no history, and perhaps not possible."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.bots import Position
from games.bots.hints.reasons import faces
from games.engine import (
    Card,
    Cards,
    IllegalDiscard,
    View,
    decks_for,
    full_deck,
    hand_total,
    lay,
)
from games.engine.view import legal_moves
from scoring.rules import Impossible, Message, Rules, gettext_noop

Path = tuple[str | int, ...]

FAULTS = {
    "too_many_cards": gettext_noop("A hand holds at most %(most)s cards under these rules."),
    "no_cards": gettext_noop("Only a slapdown can empty a hand, and these rules have none."),
    "too_many_known": gettext_noop("More cards are known than this rival holds."),
    "discard_too_long": gettext_noop("A discard has at most %(most)s cards under these rules."),
    "no_jokers": gettext_noop("These rules have no jokers."),
    "repeated_card": gettext_noop(
        "%(card)s is entered %(count)s times, but this table plays with only %(most)s."
    ),
    "no_stock": gettext_noop("So many cards are named or held that none is left for the stock."),
    "already_out": gettext_noop("A total of %(total)s is out, with a limit of %(limit)s."),
    "full_hand": gettext_noop("A set or run would have left you with fewer cards."),
    "thrown_group_needed": gettext_noop(
        "Say whether you have thrown a set or run: a slapdown also shortens a hand."
    ),
}


class Rival(NamedTuple):
    card_count: int
    known_cards: Cards = ()
    total: int = 0


class Description(NamedTuple):
    rules: Rules
    hand: Cards
    discard: Cards
    total: int
    # In the order that they play, starting with the next.
    rivals: tuple[Rival, ...]
    # Discarded earlier, and not yet shuffled back.
    seen: Cards
    # Whether the player has thrown a set or run in this round. None if they did not say.
    thrown_group: bool | None = None


def position_of(told: Description) -> Position:
    """The player has seat 0. Raises `Impossible`, with the place and the cause."""
    rules, rivals, hand = told.rules, told.rivals, tuple(sorted(told.hand))
    decks = decks_for(rules, 1 + len(rivals))
    deck = full_deck(rules, decks)
    _check_players(told)
    _check_copies(told, Counter(deck))
    discard, counts = _laid(told), (len(hand), *(rival.card_count for rival in rivals))
    stock_count = len(deck) - sum(counts) - len(discard) - len(told.seen)
    if stock_count < 1:
        raise _fault("no_stock", ("seen",))
    total = hand_total(hand, rules)
    view = View(
        rules=rules,
        decks=decks,
        seat=0,
        hand=hand,
        hand_total=total,
        seats_in=tuple(range(len(counts))),
        card_counts=counts,
        known_cards=((), *(tuple(sorted(rival.known_cards)) for rival in rivals)),
        turn_seat=0,
        stock_count=stock_count,
        discard=discard,
        buried=told.seen,
        first_discard=discard[0],
        turns=(),
        legal=legal_moves(rules, hand, total, discard, _may_take(told)),
    )
    return Position(view, (told.total, *(rival.total for rival in rivals)), (0,) * len(counts))


def _may_take(told: Description) -> bool:
    """A set or run leaves a hand short, and otherwise only a slapdown does."""
    is_short = len(told.hand) < told.rules.hand_size
    if told.thrown_group and not is_short:
        raise _fault("full_hand", ("thrown_group",))
    if not told.rules.take_after_group:
        return True
    if not (is_short and told.rules.slapdown):
        return is_short
    if told.thrown_group is None:
        raise _fault("thrown_group_needed", ("thrown_group",))
    return told.thrown_group


def _check_players(told: Description) -> None:
    _check_count(told.rules, len(told.hand), ("hand",))
    _check_total(told.rules, told.total, ("total",))
    for place, rival in enumerate(told.rivals):
        _check_count(told.rules, rival.card_count, ("rivals", place, "card_count"))
        _check_total(told.rules, rival.total, ("rivals", place, "total"))
        if len(rival.known_cards) > rival.card_count:
            raise _fault("too_many_known", ("rivals", place, "known_cards"))


def _check_count(rules: Rules, count: int, path: Path) -> None:
    if count > rules.hand_size:
        raise _fault("too_many_cards", path, most=rules.hand_size)
    if not count and not rules.slapdown:
        raise _fault("no_cards", path)


def _check_total(rules: Rules, total: int, path: Path) -> None:
    if rules.puts_out(total):
        raise _fault("already_out", path, total=total, limit=rules.limit)


def _check_copies(told: Description, deck: Counter[Card]) -> None:
    named: Counter[Card] = Counter()
    for path, card in _named_cards(told):
        named[card] += 1
        if not deck[card]:
            raise _fault("no_jokers", path)
        if named[card] > deck[card]:
            count = sum(each == card for _, each in _named_cards(told))
            raise _fault("repeated_card", path, card=faces((card,)), count=count, most=deck[card])


def _named_cards(told: Description) -> Iterator[tuple[Path, Card]]:
    piles: list[tuple[Path, Cards]] = [(("hand",), told.hand), (("discard",), told.discard)]
    piles += [(("rivals", n, "known_cards"), r.known_cards) for n, r in enumerate(told.rivals)]
    for path, cards in [*piles, (("seen",), told.seen)]:
        yield from (((*path, place), card) for place, card in enumerate(cards))


def _laid(told: Description) -> Cards:
    most = told.rules.hand_size + told.rules.slapdown
    if len(told.discard) > most:
        raise _fault("discard_too_long", ("discard",), most=most)
    try:
        return lay(told.discard, told.rules)
    except IllegalDiscard as error:
        raise Impossible(error.code, ("discard",), error.message) from None


def _fault(code: str, path: Path, **values: object) -> Impossible:
    return Impossible(code, path, Message(FAULTS[code], **values))
