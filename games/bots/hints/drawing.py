"""Why this draw, and what it may lead to."""

from collections.abc import Iterator

from games.bots.hints.aiming import Reduction, drawable_values, reductions_ahead, swap_for
from games.bots.hints.fitting import best_group, is_low, near_run
from games.bots.hints.reasons import Reason, faces, reason
from games.bots.position import Position
from games.engine import (
    JOKER,
    Card,
    Cards,
    Turn,
    card_values,
    goes_with,
    hand_total,
    is_set,
    without,
)

# Anyone would call such a card low, whatever is left in the stock.
PLAINLY_LOW = 5


def take_reason(position: Position, card: Card, kept: Cards, aim: Reduction | None) -> Reason:
    rules, face = position.view.rules, faces((card,))
    total = hand_total((*kept, card), rules)
    if aim and total == aim.points:
        return reason("take_known", card=face, total=total)
    if card == JOKER:
        return reason("take_joker")
    if group := best_group(card, kept, rules):
        if not is_set(group, rules):
            return reason("take_run", card=face, cards=faces(group))
        pairs = len(group) == 2 and JOKER not in group
        return reason("take_pair" if pairs else "take_set", card=face, cards=faces(group))
    if is_low(position, card):
        return reason("take_low", card=face, average=round(position.average_unseen))
    if cards := near_run(position, card, kept):
        return reason("take_near_run", card=face, cards=faces(cards))
    return reason("take_sure", card=face, total=total)


def stock_reason(position: Position, turn: Turn) -> Reason:
    rules, kept = position.view.rules, without(position.view.hand, turn.discard)
    if position.ends_round(turn):
        return reason("ends_round")
    if not (offered := position.legal.takeable_with(turn.discard)):
        return reason("draw_only")
    if position.runs_long:
        return reason("draw_long_round")
    lowest = min(offered)
    fits = any(goes_with(card, kept, rules) for card in offered)
    if not (fits or card_values(rules)[lowest] <= PLAINLY_LOW or is_low(position, lowest)):
        return reason("draw_nothing_fits")
    total, drawable = hand_total((*kept, lowest), rules), drawable_values(position, turn.discard)
    if total > rules.yaniv_max and _may_call_next(position, hand_total(kept, rules), drawable):
        return reason("draw_to_call", card=faces((lowest,)), total=total)
    unseen = position.unseen
    if not fits and (count := sum(goes_with(card, kept, rules) for card in unseen)) > 1:
        return reason("draw_for_group", card=faces((lowest,)), count=count, unseen=len(unseen))
    return reason("draw_better", cards=" / ".join(faces((card,)) for card in offered))


def _may_call_next(position: Position, kept_points: int, drawable: set[int]) -> bool:
    room = position.view.rules.yaniv_max - kept_points
    return any(value <= room for value in drawable) and position.has_next_turn


def hopes(position: Position, turn: Turn, aim: Reduction | None) -> Iterator[Reason]:
    """What the right card from the stock would do."""
    rules = position.view.rules
    total = position.view.hand_total - hand_total(turn.discard, rules)
    drawable = drawable_values(position, turn.discard)
    if _may_call_next(position, total, drawable):
        yield reason("may_call_next", value=rules.yaniv_max - total)
    for reduction in reductions_ahead(position):
        if (value := reduction.points - total) in drawable:
            code = "near_aim" if reduction == aim else "near_reduction"
            yield reason(code, value=value, at=reduction.at, to=reduction.to)


def prospects(position: Position, hand: Cards, aim: Reduction | None) -> Iterator[Reason]:
    total = hand_total(hand, position.view.rules)
    if aim and total != aim.points and (swap := swap_for(position, hand, aim.points)):
        yield reason("aim_next_turn", cards=faces(swap[0]), value=swap[1])
    if total <= position.view.rules.yaniv_max and position.has_next_turn:
        yield reason("can_call_next", total=total)
    for reduction in reductions_ahead(position):
        if reduction.points == total and reduction != aim:
            yield reason("on_reduction", total=total, at=reduction.at, to=reduction.to)
