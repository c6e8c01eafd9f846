"""Why this discard, and why this draw."""

from collections.abc import Iterator, Sequence

from games.bots.hints.aiming import Reduction, drawable_values, reductions_ahead, swap_for
from games.bots.hints.reasons import Reason, faces, reason
from games.bots.plain import greedy_turn
from games.bots.position import Position
from games.engine import (
    JOKER,
    STOCK,
    Card,
    Cards,
    Turn,
    card_values,
    goes_with,
    hand_total,
    is_run,
    is_set,
    legal_discards,
    rank,
    takeable,
    without,
)
from scoring.rules import Rules

# Anyone would call such a card low, whatever is left in the stock.
PLAINLY_LOW = 5


def turn_reasons(
    position: Position, turn: Turn, names: Sequence[str], aim: Reduction | None
) -> Iterator[Reason]:
    kept = without(position.view.hand, turn.discard)
    stock_left = position.view.stock_count - (turn.draw == STOCK)
    if aim:
        yield reason("aim", **aim._asdict())
    yield shed_reason(position, turn.discard)
    if kept_for := held_back(position, turn, greedy_turn(position).discard, names, aim):
        yield kept_for
    if turn.draw == STOCK:
        yield _stock(position, turn)
        yield from hopes(position, turn, aim)
    else:
        yield take_reason(position, turn.draw, kept, aim)
        yield from _prospects(position, (*kept, turn.draw), aim)
    if position.stock_may_run_out and 0 < stock_left <= len(position.rivals):
        yield reason("stock_runs_out")


def shed_reason(position: Position, discard: Cards) -> Reason:
    view, points = position.view, hand_total(discard, position.view.rules)
    if len(discard) == 1 or points <= 1:
        highest = len(discard) == 1 and 0 < points == card_values(view.rules)[view.hand[-1]]
        code = "shed_highest" if highest else "shed_card"
    elif is_set(discard, view.rules):
        code = "shed_pair" if len(discard) == 2 else "shed_set"
    else:
        code = "shed_run"
    return reason(code, cards=faces(discard), points=points)


def gifts(position: Position, discard: Cards) -> list[Card]:
    """The cards that it offers which go with those that the next player is known to hold."""
    rules, known = position.view.rules, position.view.known_cards[position.rivals[0]]
    return [card for card in takeable(discard, rules) if goes_with(card, known, rules)]


def held_back(
    position: Position, turn: Turn, expected: Cards, names: Sequence[str], aim: Reduction | None
) -> Reason | None:
    """Why not the discard that a player would expect, which sheds at least as much."""
    rules, kept = position.view.rules, without(position.view.hand, turn.discard)
    withheld = [card for card in gifts(position, expected) if card in kept]
    if withheld and not gifts(position, turn.discard) and not position.ends_round(turn):
        return reason("deny_next", card=faces((withheld[0],)), name=names[position.rivals[0]])
    if hand_total(turn.discard, rules) == hand_total(expected, rules) or not position.has_next_turn:
        return None
    if turn.draw != STOCK and (group := _best_group(turn.draw, kept, rules)):
        partners = without(group, [turn.draw])
        if set(partners) & set(expected) or rank(max(partners)) > rank(max(turn.discard)):
            return reason("keep_partner", cards=faces(partners))
    if len(expected) > 1 and expected in legal_discards(kept, rules):
        return reason("keep_group", cards=faces(expected))
    return None if aim else _long_game(position, turn.discard, expected, kept)


def _long_game(position: Position, discard: Cards, expected: Cards, kept: Cards) -> Reason | None:
    """Points that are kept in the hope of holding fewer cards."""
    card = max(expected)
    if len(discard) > len(expected):
        return reason("shorter_hand", cards=faces(expected))
    if card not in kept:
        return None
    if near_run := _near_run(position, card, kept):
        return reason("keep_near_run", cards=faces(near_run))
    offered = takeable(position.view.discard, position.view.rules)
    may_pair = rank(card) in map(rank, position.unseen) and rank(card) not in map(rank, offered)
    if len(expected) == 1 and may_pair and not _is_low(position, card):
        return reason("keep_for_pair", card=faces((card,)))
    return None


def _best_group(card: Card, kept: Cards, rules: Rules) -> Cards:
    groups = [
        each for each in legal_discards((*kept, card), rules) if len(each) > 1 and card in each
    ]
    return max(groups, key=lambda cards: (hand_total(cards, rules), -len(cards)), default=())


def _near_run(position: Position, card: Card, kept: Cards) -> Cards:
    """The card and a kept one, if a card that may still come would make them a run."""
    rules, coming = position.view.rules, set(position.unseen) - {JOKER}
    for partner in reversed(kept):
        is_short = partner != JOKER and not is_run((card, partner), rules)
        if is_short and any(is_run((card, partner, third), rules) for third in coming):
            return tuple(sorted((card, partner)))
    return ()


def take_reason(position: Position, card: Card, kept: Cards, aim: Reduction | None) -> Reason:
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
    return reason("take_sure", card=face, total=total)


def _is_low(position: Position, card: Card) -> bool:
    return card_values(position.view.rules)[card] < round(position.average_unseen)


def _stock(position: Position, turn: Turn) -> Reason:
    rules, kept = position.view.rules, without(position.view.hand, turn.discard)
    if position.ends_round(turn):
        return reason("ends_round")
    if not (offered := position.legal.takeable_with(turn.discard)):
        return reason("draw_only")
    if position.runs_long:
        return reason("draw_long_round")
    is_low = card_values(rules)[min(offered)] <= PLAINLY_LOW or _is_low(position, min(offered))
    if is_low or any(goes_with(card, kept, rules) for card in offered):
        return reason("draw_better", cards=" / ".join(faces((card,)) for card in offered))
    return reason("draw_nothing_fits")


def hopes(position: Position, turn: Turn, aim: Reduction | None) -> Iterator[Reason]:
    """What the right card from the stock would do."""
    rules = position.view.rules
    total = position.view.hand_total - hand_total(turn.discard, rules)
    drawable = drawable_values(position, turn.discard)
    if any(total + value <= rules.yaniv_max for value in drawable) and position.has_next_turn:
        yield reason("may_call_next", value=rules.yaniv_max - total)
    for reduction in reductions_ahead(position):
        if (value := reduction.points - total) in drawable:
            code = "near_aim" if reduction == aim else "near_reduction"
            yield reason(code, value=value, at=reduction.at, to=reduction.to)


def _prospects(position: Position, hand: Cards, aim: Reduction | None) -> Iterator[Reason]:
    total = hand_total(hand, position.view.rules)
    if aim and total != aim.points and (swap := swap_for(position, hand, aim.points)):
        yield reason("aim_next_turn", cards=faces(swap[0]), value=swap[1])
    if total <= position.view.rules.yaniv_max and position.has_next_turn:
        yield reason("can_call_next", total=total)
    for reduction in reductions_ahead(position):
        if reduction.points == total and reduction != aim:
            yield reason("on_reduction", total=total, at=reduction.at, to=reduction.to)
