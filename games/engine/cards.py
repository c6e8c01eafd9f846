"""A card is a small integer, four times its rank plus its suit, so a sorted hand reads well."""

from collections.abc import Iterable
from typing import Final, Literal

from scoring.rules import Rules

Card = int
Cards = tuple[Card, ...]
Draw = Card | Literal["stock"]

STOCK: Final = "stock"
JOKER: Final = 0
ACE: Final = 1
KING: Final = 13
RANK_NAMES = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_LETTERS = "CDHS"
SUITED_CARDS: Cards = tuple(range(4 * ACE, 4 * KING + 4))


def rank(card: Card) -> int:
    """From 1 for an ace to 13 for a king, and 0 for a joker."""
    return card >> 2


def suit(card: Card) -> int:
    return card & 3


CODES = {JOKER: "JK"} | {c: RANK_NAMES[rank(c)] + SUIT_LETTERS[suit(c)] for c in SUITED_CARDS}
CARDS = {code: card for card, code in CODES.items()}
_VALUES = {
    "ten": tuple(min(rank(card), 10) for card in range(max(CODES) + 1)),
    "ranked": tuple(rank(card) for card in range(max(CODES) + 1)),
}


def parse_card(code: str) -> Card:
    """Read an exact code such as `10H` or `JK`. Anything else raises `KeyError`."""
    return CARDS[code]


def parse_cards(text: str) -> Cards:
    """Read codes with spaces between them: `4S JK 6S`."""
    return tuple(map(CARDS.__getitem__, text.split()))


def parse_draw(code: str) -> Draw:
    return STOCK if code == STOCK else CARDS[code]


def card_code(card: Draw) -> str:
    return STOCK if card == STOCK else CODES[card]


def card_codes(cards: Iterable[Card]) -> list[str]:
    return [CODES[card] for card in cards]


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(card_codes(cards))


def card_values(rules: Rules) -> tuple[int, ...]:
    """The points of each card, indexed by card."""
    return _VALUES[rules.face_cards]


def hand_total(cards: Iterable[Card], rules: Rules) -> int:
    values, total = _VALUES[rules.face_cards], 0
    for card in cards:
        total += values[card]
    return total


def full_deck(rules: Rules, decks: int) -> Cards:
    return ((JOKER,) * rules.jokers + SUITED_CARDS) * decks


def without(cards: Cards, removed: Iterable[Card]) -> Cards:
    """Take away one copy of each removed card. A card that is not there raises `ValueError`."""
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)
