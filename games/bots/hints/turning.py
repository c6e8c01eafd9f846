"""Why this discard, and why this draw."""

from collections.abc import Iterator, Sequence

from games.bots.hints.aiming import Reduction, reductions_ahead
from games.bots.hints.reasons import Reason, faces, reason
from games.bots.plain import greedy_turn, groups_with
from games.bots.position import Position
from games.engine import (
    JOKER,
    STOCK,
    Card,
    Cards,
    Turn,
    card_values,
    hand_total,
    is_run,
    is_set,
    legal_discards,
    rank,
    takeable,
    without,
)
from scoring.rules import Rules


def turn_reasons(
    position: Position, turn: Turn, names: Sequence[str], aim: Reduction | None
) -> Iterator[Reason]:
    kept = without(position.view.hand, turn.discard)
    if aim:
        yield reason("aim", **aim._asdict())
    yield _shed(position, turn.discard)
    if held_back := _held_back(position, turn, names, aim):
        yield held_back
    if turn.draw == STOCK:
        yield _stock(position, kept)
        yield from _hopes(position, turn.discard, kept, aim)
    else:
        yield _take(position, turn.draw, kept, aim)
        yield from _prospects(position, hand_total((*kept, turn.draw), position.view.rules), aim)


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
    position: Position, turn: Turn, names: Sequence[str], aim: Reduction | None
) -> Reason | None:
    """Why not the discard that sheds most, which is the one that a player would expect."""
    rules, follower = position.view.rules, position.rivals[0]
    richest, kept = greedy_turn(position).discard, without(position.view.hand, turn.discard)

    def gifts(cards: Cards) -> list[Card]:
        known = position.view.known_cards[follower]
        return [card for card in takeable(cards, rules) if groups_with(card, known, rules)]

    withheld = [card for card in gifts(richest) if card in kept]
    if withheld and not gifts(turn.discard):
        return reason("deny_next", card=faces((withheld[0],)), name=names[follower])
    if hand_total(turn.discard, rules) == hand_total(richest, rules):
        return None
    if turn.draw != STOCK and (group := _best_group(turn.draw, kept, rules)):
        partners = without(group, [turn.draw])
        if set(partners) & set(richest) or rank(max(partners)) > rank(max(turn.discard)):
            return reason("keep_partner", cards=faces(partners))
    if len(richest) > 1 and richest in legal_discards(kept, rules):
        return reason("keep_group", cards=faces(richest))
    return None if aim else _long_game(position, turn.discard, richest, kept)


def _long_game(position: Position, discard: Cards, richest: Cards, kept: Cards) -> Reason | None:
    """Points that are kept in the hope of holding fewer cards."""
    card = max(richest)
    if len(discard) > len(richest):
        return reason("shorter_hand", cards=faces(richest))
    if card not in kept:
        return None
    if near_run := _near_run(position, card, kept):
        return reason("keep_near_run", cards=faces(near_run))
    offered = takeable(position.view.discard, position.view.rules)
    may_pair = rank(card) in map(rank, position.unseen) and rank(card) not in map(rank, offered)
    if len(richest) == 1 and may_pair and not _is_low(position, card):
        return reason("keep_for_pair", card=faces((card,)))
    return None


def _best_group(card: Card, kept: Cards, rules: Rules) -> Cards:
    groups = groups_with(card, kept, rules)
    return max(groups, key=lambda cards: (hand_total(cards, rules), -len(cards)), default=())


def _near_run(position: Position, card: Card, kept: Cards) -> Cards:
    """The card and a kept one, if a card that may still come would make them a run."""
    coming = set(position.unseen) - {JOKER}
    for partner in reversed(kept):
        if partner != JOKER and any(is_run((card, partner, third)) for third in coming):
            return tuple(sorted((card, partner)))
    return ()


def _take(position: Position, card: Card, kept: Cards, aim: Reduction | None) -> Reason:
    rules, face = position.view.rules, faces((card,))
    total = hand_total((*kept, card), rules)
    if aim and total == aim.points:
        return reason("take_known", card=face, total=total)
    if card == JOKER:
        return reason("take_joker")
    if group := _best_group(card, kept, rules):
        if not is_set(group, rules):
            return reason("take_run", card=face, cards=faces(group))
        pairs = len(group) == 2 and JOKER not in group
        return reason("take_pair" if pairs else "take_set", card=face, cards=faces(group))
    if _is_low(position, card):
        return reason("take_low", card=face, average=round(position.average_unseen))
    if near_run := _near_run(position, card, kept):
        return reason("take_near_run", card=face, cards=faces(near_run))
    return reason("take_known", card=face, total=total)


def _is_low(position: Position, card: Card) -> bool:
    return card_values(position.view.rules)[card] < round(position.average_unseen)


def _stock(position: Position, kept: Cards) -> Reason:
    rules = position.view.rules
    offered = takeable(position.view.discard, rules)
    if position.runs_long:
        return reason("draw_long_round")
    if any(_is_low(position, card) or groups_with(card, kept, rules) for card in offered):
        return reason("draw_better", cards=" / ".join(faces((card,)) for card in offered))
    return reason("draw_nothing_fits")


def _hopes(
    position: Position, discard: Cards, kept: Cards, aim: Reduction | None
) -> Iterator[Reason]:
    """What the right card from the stock would do. A joker is too long a shot to hope for."""
    rules = position.view.rules
    total, values = hand_total(kept, rules), card_values(rules)
    slapped = rank(max(discard)) if rules.slapdown else None
    drawable = {values[c] for c in position.unseen if c != JOKER and rank(c) != slapped}
    if any(total + value <= rules.yaniv_max for value in drawable):
        yield reason("may_call_next", value=rules.yaniv_max - total)
    for reduction in reductions_ahead(position):
        if (value := reduction.points - total) in drawable:
            code = "near_aim" if reduction == aim else "near_reduction"
            yield reason(code, value=value, at=reduction.at, to=reduction.to)


def _prospects(position: Position, total: int, aim: Reduction | None) -> Iterator[Reason]:
    if total <= position.view.rules.yaniv_max:
        yield reason("can_call_next", total=total)
    for reduction in reductions_ahead(position):
        if reduction.points == total and reduction != aim:
            yield reason("on_reduction", total=total, at=reduction.at, to=reduction.to)
