"""What kind of mistake a move was, from how it differs from the best one."""

from collections.abc import Collection

from games.bots import Position
from games.bots.plain import groups_with
from games.engine import JOKER, STOCK, Cards, Turn, hand_total, takeable, without
from games.review.judge.pricing import Priced, price_of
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


def kind_of_mistake(
    position: Position,
    played: Priced,
    moves: list[Priced],
    assaf_chance: float | None,
    reason_codes: Collection[str],
) -> str:
    move, best = played.move, moves[0].move
    if not isinstance(move, Turn):
        return "risky_call" if (assaf_chance or 0) >= RISKY else "early_call"
    if not isinstance(best, Turn):
        return "missed_call"
    if "aim" in reason_codes:
        return "missed_reduction"
    # The draw is at fault if no discard would have saved half of the loss.
    same_draw = (each for each in moves if getattr(each.move, "draw", None) == move.draw)
    least_with_draw = next(same_draw).error
    least_with_discard = price_of(Turn(move.discard, best.draw), moves).error
    if least_with_draw > min(played.error / 2, least_with_discard):
        return "poor_card" if best.draw == STOCK else "missed_card"
    return _kind_of_discard(position, move.discard, best.discard)


def _kind_of_discard(position: Position, thrown: Cards, better: Cards) -> str:
    view, rules = position.view, position.view.rules
    if _feeds(position, thrown) and not _feeds(position, better):
        return "fed_next_player"
    kept = tuple(card for card in without(view.hand, thrown) if card != JOKER)
    if any(groups_with(card, kept, rules) for card in thrown if card != JOKER):
        return "split_group"
    sheds_less = hand_total(thrown, rules) < hand_total(better, rules)
    return "kept_points" if sheds_less else "wrong_discard"


def _feeds(position: Position, discard: Cards) -> bool:
    """Whether it offers a joker, or a card that goes with those the next player picked up."""
    rules, known = position.view.rules, position.view.known_cards[position.rivals[0]]
    return any(
        card == JOKER or groups_with(card, known, rules) for card in takeable(discard, rules)
    )
