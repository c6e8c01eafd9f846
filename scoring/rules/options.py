"""Each house rule: its default, what it may be set to, and what it means.

Requests, the schema, the pages' forms and the arena's flags all derive from this one list.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, get_args

from scoring.rules.messages import gettext_noop

MAX_LIMIT = 1000
MAX_REDUCTIONS = 20
MAX_ROUNDS = 1000


class Reduction(NamedTuple):
    at: int
    to: int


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
    label: str = ""
    # What each choice is called, and under "null" what no value means.
    value_labels: Mapping[str, str] = field(default_factory=dict, hash=False)


def _option(
    default: object,
    label: str,
    description: str,
    span: tuple[int, int] | tuple[None, None] = (None, None),
    *,
    affects_scoring: bool = True,
    **value_labels: str,
) -> Any:
    facts = {
        "label": label,
        "description": description,
        "minimum": span[0],
        "maximum": span[1],
        "affects_scoring": affects_scoring,
        "value_labels": value_labels,
    }
    return field(default=default, metadata=facts)


@dataclass(frozen=True, slots=True)
class Options:
    """A new one goes last. Matches stored without it get its default, so that must change none."""

    limit: int = _option(
        100, gettext_noop("Limit"), gettext_noop("A total above this is out."), (20, MAX_LIMIT)
    )
    yaniv_max: int = _option(
        5,
        gettext_noop("Highest call"),
        gettext_noop("The highest hand that may call Yaniv."),
        (0, 20),
    )
    assaf_penalty: int = _option(
        30,
        gettext_noop("Assaf penalty"),
        gettext_noop("Added to a caught caller's hand."),
        (0, 100),
    )
    zero_on_assaf: Literal["nobody", "assafers", "lowest", "first_lowest", "everyone"] = _option(
        "nobody",
        gettext_noop("Zero on Assaf"),
        gettext_noop("Who scores 0 when the caller is caught."),
        nobody=gettext_noop("Nobody"),
        assafers=gettext_noop("Every assafer"),
        lowest=gettext_noop("The lowest"),
        first_lowest=gettext_noop("Only the first of the lowest"),
        everyone=gettext_noop("Everyone else"),
    )
    halving: bool = _option(
        True,
        gettext_noop("Halving"),
        gettext_noop("Land exactly on the limit, or on half of it, and the total halves."),
    )
    reductions: tuple[Reduction, ...] = _option(
        (),
        gettext_noop("Other reductions"),
        gettext_noop("Your table's own exact totals that drop, such as 200 to 150."),
        (0, MAX_REDUCTIONS),
    )
    ending: Literal["last_standing", "first_out", "open"] = _option(
        "last_standing",
        gettext_noop("Ending"),
        gettext_noop("Play until one player is left, stop when anyone is out, or put nobody out."),
        last_standing=gettext_noop("Last one standing"),
        first_out=gettext_noop("First one out"),
        open=gettext_noop("No limit"),
    )
    third_yaniv_bonus: int = _option(
        0,
        gettext_noop("Third-Yaniv bonus"),
        gettext_noop("Taken off a player's total at every third successful call."),
        (0, 100),
    )
    hand_size: int = _option(
        5, gettext_noop("Hand size"), gettext_noop("Cards dealt to each player."), (3, 7)
    )
    jokers: int = _option(
        2,
        gettext_noop("Jokers"),
        gettext_noop("Jokers in each deck."),
        (0, 2),
        affects_scoring=False,
    )
    decks: int | None = _option(
        None,
        gettext_noop("Decks"),
        gettext_noop("Decks in play. Unless set: one for up to five players, two from six."),
        (1, 2),
        affects_scoring=False,
        null=gettext_noop("Automatic"),
    )
    face_cards: Literal["ten", "ranked"] = _option(
        "ten",
        gettext_noop("Face cards"),
        gettext_noop("J, Q and K count 10 each, or 11, 12 and 13."),
        ten=gettext_noop("10 each"),
        ranked=gettext_noop("11, 12, 13"),
    )
    jokers_in_sets: bool = _option(
        False,
        gettext_noop("Jokers in sets"),
        gettext_noop("A joker may stand in a set."),
        affects_scoring=False,
    )
    take_any_from_set: bool = _option(
        False,
        gettext_noop("Take any card of a set"),
        gettext_noop("Any card of a discarded set may be taken, not only its ends."),
        affects_scoring=False,
    )
    slapdown: bool = _option(
        False,
        gettext_noop("Slapdown"),
        gettext_noop("Draw the rank you just discarded from the stock, and it may follow at once."),
        affects_scoring=False,
    )
    assaf_adds_hand: bool = _option(
        True,
        gettext_noop("Assaf adds the hand"),
        gettext_noop("A caught caller scores their hand as well as the penalty."),
    )
    max_rounds: int | None = _option(
        None,
        gettext_noop("Number of rounds"),
        gettext_noop("Stop after this many rounds. The lowest total wins."),
        (1, MAX_ROUNDS),
        null=gettext_noop("Any"),
    )
    tie: Literal["assaf", "safe", "shared"] = _option(
        "assaf",
        gettext_noop("Tie"),
        gettext_noop("What happens when the lowest other hand equals the caller's."),
        assaf=gettext_noop("It is an Assaf"),
        safe=gettext_noop("The caller wins"),
        shared=gettext_noop("Both score 0"),
    )
    out_at_limit: bool = _option(
        False,
        gettext_noop("Out on the limit"),
        gettext_noop("Reaching the limit exactly is out too, unless that total drops."),
    )
    empty_stock: Literal["reshuffle", "end_round"] = _option(
        "reshuffle",
        gettext_noop("Empty stock"),
        gettext_noop("What happens when a turn takes the last card of the stock."),
        affects_scoring=False,
        reshuffle=gettext_noop("Reshuffle"),
        end_round=gettext_noop("The round ends"),
    )
    take_after_group: bool = _option(
        False,
        gettext_noop("Set or run before taking"),
        gettext_noop("Take from the discard only once you have thrown a set or run this round."),
        affects_scoring=False,
    )
    min_run: int = _option(
        3,
        gettext_noop("Shortest run"),
        gettext_noop("The fewest cards in a run. A run of two cannot hold a joker."),
        (2, 3),
        affects_scoring=False,
    )
    ace_high: bool = _option(
        False,
        gettext_noop("Ace after the king"),
        gettext_noop("An ace may also end a run above the king. It is still worth 1."),
        affects_scoring=False,
    )
    mixed_runs: bool = _option(
        False,
        gettext_noop("Mixed runs"),
        gettext_noop("A run needs no common suit."),
        affects_scoring=False,
    )


def _describe(name: str, annotation: object, default: object, facts: Mapping[str, Any]) -> Option:
    if isinstance(default, str):
        return Option(name, "choice", choices=get_args(annotation), **facts)
    if isinstance(default, bool):
        return Option(name, "boolean", **facts)
    if isinstance(default, tuple):
        return Option(name, "reductions", **facts)
    return Option(name, "integer", nullable=default is None, **facts)


OPTIONS = tuple(_describe(f.name, f.type, f.default, f.metadata) for f in fields(Options))
