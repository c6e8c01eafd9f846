"""What kind of mistake a move was, from how it differs from the best one."""

from collections.abc import Collection

from games.bots import Position
from games.bots.hints.aiming import aim_of
from games.engine import STOCK, Turn
from games.review.judge.pricing import Prices
from scoring.rules import gettext_noop

MISTAKES = {
    "risky_call": gettext_noop("Calling into a short hand"),
    "early_call": gettext_noop("Calling too soon"),
    "missed_call": gettext_noop("Not calling Yaniv"),
    "missed_reduction": gettext_noop("Not aiming for an exact total"),
    "fed_next_player": gettext_noop("Feeding the next player"),
    "missed_card": gettext_noop("Passing up a useful card"),
    "poor_card": gettext_noop("Taking a poor card"),
    "split_group": gettext_noop("Missing a set or run"),
    "kept_points": gettext_noop("Holding on to points"),
    "wrong_discard": gettext_noop("Throwing a card worth keeping"),
}
RISKY = 0.1
# Reasons to take a card that hold whatever the totals are.
USEFUL_ANYWAY = {"take_joker", "take_low", "take_pair", "take_set", "take_run"}


def kind_of_mistake(position: Position, prices: Prices, reason_codes: Collection[str]) -> str:
    move, best = prices.played.move, prices.moves[0].move
    if not isinstance(move, Turn):
        return "risky_call" if (prices.assaf_chance or 0) >= RISKY else "early_call"
    if not isinstance(best, Turn):
        return "missed_call"
    return _kind_of_turn(position, prices, move, best, {*reason_codes})


def _kind_of_turn(
    position: Position, prices: Prices, turn: Turn, best: Turn, said: set[str]
) -> str:
    # Nothing else explains a gift that also sheds less.
    if {"feeds_next", "sheds_more"} <= said:
        return "fed_next_player"
    # The draw is at fault if no discard to go with it would have saved half of the loss.
    same_draw = (each for each in prices.moves if getattr(each.move, "draw", None) == turn.draw)
    is_the_draw = next(same_draw).error > prices.played.error / 2
    if is_the_draw and turn.draw == STOCK and USEFUL_ANYWAY & said:
        return "missed_card"
    if "misses_reduction" in said or aim_of(position, best):
        return "missed_reduction"
    if is_the_draw:
        return "poor_card" if best.draw == STOCK else "missed_card"
    return _kind_of_discard(said, len(best.discard) > len(turn.discard))


def _kind_of_discard(said: set[str], is_shorter: bool) -> str:
    if "feeds_next" in said:
        return "fed_next_player"
    if "breaks_group" in said or is_shorter:
        return "split_group"
    if "sheds_more" in said:
        return "kept_points"
    return "fed_next_player" if {"gives_low_card", "lay"} & said else "wrong_discard"
