"""Why this discard, and why this draw."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from games.bots.hints.reasons import Reason, faces, reason
from games.bots.plain import LOW_CARD, greedy_turn, groups_with
from games.bots.position import Position
from games.engine import (
    JOKER,
    STOCK,
    Card,
    Cards,
    Turn,
    card_values,
    hand_total,
    is_set,
    legal_discards,
    rank,
    takeable,
    without,
)

# A hand this near to a reduction can get there by swapping one card.
WITHIN_REACH = 5


def turn_reasons(position: Position, turn: Turn, names: Sequence[str]) -> Iterator[Reason]:
    kept = without(position.view.hand, turn.discard)
    yield _shed(position, turn.discard)
    yield from _held_back(position, turn.discard, kept, names)
    if turn.draw == STOCK:
        yield _stock(position, kept)
        yield from _hopes(position, turn.discard, kept)
    else:
        yield _take(position, turn.draw, kept)
        yield from _prospects(position, hand_total((*kept, turn.draw), position.view.rules))


def _shed(position: Position, discard: Cards) -> Reason:
    view, points = position.view, hand_total(discard, position.view.rules)
    if len(discard) == 1 or points <= 1:
        highest = len(discard) == 1 and 0 < points == card_values(view.rules)[view.hand[-1]]
        code = "shed_highest" if highest else "shed_card"
    elif is_set(discard, view.rules):
        code = "shed_pair" if len(discard) == 2 else "shed_set"
    else:
        code = "shed_run"
    return reason(code, cards=faces(discard), points=points)


def _held_back(
    position: Position, discard: Cards, kept: Cards, names: Sequence[str]
) -> Iterator[Reason]:
    """Why not the discard that sheds most, which is the one that a player would expect."""
    rules, follower = position.view.rules, position.rivals[0]
    richest = greedy_turn(position).discard

    def gifts(cards: Cards) -> list[Card]:
        known = position.view.known_cards[follower]
        return [card for card in takeable(cards, rules) if groups_with(card, known, rules)]

    withheld = [card for card in gifts(richest) if card in kept]
    if withheld and not gifts(discard):
        yield reason("deny_next", card=faces((withheld[0],)), name=names[follower])
    elif len(richest) > 1 and richest in legal_discards(kept, rules):
        yield reason("keep_group", cards=faces(richest))


def _take(position: Position, card: Card, kept: Cards) -> Reason:
    rules, face = position.view.rules, faces((card,))
    if card == JOKER:
        return reason("take_joker")
    if groups := groups_with(card, kept, rules):
        group = max(groups, key=lambda cards: (hand_total(cards, rules), -len(cards)))
        if not is_set(group, rules):
            return reason("take_run", card=face, cards=faces(group))
        pairs = len(group) == 2 and JOKER not in group
        return reason("take_pair" if pairs else "take_set", card=face, cards=faces(group))
    values = card_values(rules)
    average = round(fmean(values[each] for each in position.unseen))
    if values[card] < average:
        return reason("take_low", card=face, average=average)
    return reason("take_known", card=face, total=hand_total((*kept, card), rules))


def _stock(position: Position, kept: Cards) -> Reason:
    rules = position.view.rules
    offered = takeable(position.view.discard, rules)
    if position.runs_long:
        return reason("draw_long_round")
    if any(card_values(rules)[c] <= LOW_CARD or groups_with(c, kept, rules) for c in offered):
        return reason("draw_better", cards=" / ".join(faces((card,)) for card in offered))
    return reason("draw_nothing_fits")


def _hopes(position: Position, discard: Cards, kept: Cards) -> Iterator[Reason]:
    """What the right card from the stock would do, if such a card is still unseen."""
    rules = position.view.rules
    total, values = hand_total(kept, rules), card_values(rules)
    slapped = rank(max(discard)) if rules.slapdown else None
    drawable = {values[card] for card in position.unseen if rank(card) != slapped}
    if any(total + value <= rules.yaniv_max for value in drawable):
        yield reason("may_call_next", value=rules.yaniv_max - total)
    for at, to in rules.reductions_in_force.items():
        points = at - position.totals[position.seat]
        if points > 0 and points - total in drawable:
            yield reason("near_reduction", value=points - total, at=at, to=to)


def _prospects(position: Position, total: int) -> Iterator[Reason]:
    rules = position.view.rules
    if total <= rules.yaniv_max:
        yield reason("can_call_next", total=total)
    for at, to in rules.reductions_in_force.items():
        points = at - position.totals[position.seat]
        if 0 < points == total:
            yield reason("on_reduction", total=total, at=at, to=to)
        elif points > rules.yaniv_max and abs(points - total) <= WITHIN_REACH:
            yield reason("reduction_in_reach", points=points, at=at, to=to)
