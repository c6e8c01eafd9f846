"""What each house rule may be set to, and what it means."""

from dataclasses import dataclass
from typing import Literal

from scoring.rules.messages import gettext_noop

MAX_REDUCTIONS = 20


@dataclass(frozen=True)
class Option:
    name: str
    type: Literal["integer", "boolean", "choice", "reductions"]
    description: str
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str, ...] = ()
    nullable: bool = False
    affects_scoring: bool = True


OPTIONS = (
    Option("limit", "integer", gettext_noop("A total above this is out."), 20, 1000),
    Option("yaniv_max", "integer", gettext_noop("The highest hand that may call Yaniv."), 0, 20),
    Option("assaf_penalty", "integer", gettext_noop("Added to a caught caller's hand."), 0, 100),
    Option(
        "zero_on_assaf",
        "choice",
        gettext_noop("Who scores 0 when the caller is caught."),
        choices=("nobody", "assafers", "lowest"),
    ),
    Option(
        "halving",
        "boolean",
        gettext_noop("Land exactly on the limit, or on half of it, and the total halves."),
    ),
    Option(
        "reductions",
        "reductions",
        gettext_noop("Your table's own exact totals that drop, such as 200 to 150."),
        0,
        MAX_REDUCTIONS,
    ),
    Option(
        "ending",
        "choice",
        gettext_noop("Play until one player is left, or stop when anyone is out."),
        choices=("last_standing", "first_out"),
    ),
    Option(
        "third_yaniv_bonus",
        "integer",
        gettext_noop("Taken off a player's total at every third successful call."),
        0,
        100,
    ),
    Option("hand_size", "integer", gettext_noop("Cards dealt to each player."), 3, 7),
    Option("jokers", "integer", gettext_noop("Jokers in each deck."), 0, 2, affects_scoring=False),
    Option(
        "decks",
        "integer",
        gettext_noop("Decks in play. Unless set: one for up to five players, two from six."),
        1,
        2,
        nullable=True,
        affects_scoring=False,
    ),
    Option(
        "face_cards",
        "choice",
        gettext_noop("J, Q and K count 10 each, or 11, 12 and 13."),
        choices=("ten", "ranked"),
    ),
    Option(
        "jokers_in_sets",
        "boolean",
        gettext_noop("A joker may stand in a set."),
        affects_scoring=False,
    ),
    Option(
        "take_any_from_set",
        "boolean",
        gettext_noop("Any card of a discarded set may be taken, not only its ends."),
        affects_scoring=False,
    ),
    Option(
        "slapdown",
        "boolean",
        gettext_noop("Draw the rank you just discarded from the stock, and it may follow at once."),
        affects_scoring=False,
    ),
)
