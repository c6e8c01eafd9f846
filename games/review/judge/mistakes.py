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
    "split_group": gettext_noop("Breaking up a set or run"),
    "kept_points": gettext_noop("Holding on to points"),
    "wrong_discard": gettext_noop("Throwing a card worth keeping"),
}
RISKY = 0.1
# The kind that each of the bot's reasons shows a discard to be, the most telling first.
DISCARD_FAULTS = {
    "feeds_next": "fed_next_player",
    "breaks_group": "split_group",
    "sheds_more": "kept_points",
    "gives_low_card": "fed_next_player",
    "lay": "fed_next_player",
}


def kind_of_mistake(position: Position, prices: Prices, reason_codes: Collection[str]) -> str:
    move, best = prices.played.move, prices.moves[0].move
    if not isinstance(move, Turn):
        return "risky_call" if (prices.assaf_chance or 0) >= RISKY else "early_call"
    if not isinstance(best, Turn):
        return "missed_call"
    if "misses_reduction" in reason_codes or aim_of(position, best):
        return "missed_reduction"
    # The draw is at fault if no discard to go with it would have saved half of the loss.
    same_draw = (each for each in prices.moves if getattr(each.move, "draw", None) == move.draw)
    if next(same_draw).error > prices.played.error / 2:
        return "poor_card" if best.draw == STOCK else "missed_card"
    kinds = (kind for code, kind in DISCARD_FAULTS.items() if code in reason_codes)
    return next(kinds, "wrong_discard")
