"""Why this discard, and not one that sheds more."""

from collections.abc import Sequence

from games.bots.hints.aiming import Reduction
from games.bots.hints.fitting import best_group, gifts, is_low, near_run
from games.bots.hints.reasons import Reason, faces, reason
from games.bots.plain import greedy_turn
from games.bots.position import Position
from games.engine import (
    JOKER,
    STOCK,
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


def shed_reason(position: Position, discard: Cards) -> Reason:
    view, points = position.view, hand_total(discard, position.view.rules)
    if len(discard) == 1 or points <= 1:
        top = view.hand[-1]
        highest = len(discard) == 1 and 0 < points == card_values(view.rules)[top]
        if highest and rank(top) > rank(discard[0]):
            return reason("shed_as_high", cards=faces(discard), points=points, card=faces((top,)))
        code = "shed_highest" if highest else "shed_card"
    elif is_set(discard, view.rules):
        code = "shed_pair" if len(discard) == 2 else "shed_set"
    else:
        code = "shed_run"
    return reason(code, cards=faces(discard), points=points)


def kept_points(
    position: Position, turn: Turn, names: Sequence[str], aim: Reduction | None
) -> list[Reason]:
    """Why not the plain discard, nor any of the other cards that would shed more."""
    rules, expected = position.view.rules, greedy_turn(position).discard
    points, said = hand_total(turn.discard, rules), list[Reason]()
    rest = without(position.view.hand, expected)
    higher = [(card,) for card in reversed(rest) if card_values(rules)[card] > points]
    for cards in (expected, *higher):
        kept_for = held_back(position, turn, cards, names, aim)
        # One "may find a pair" speaks for every high card.
        if kept_for and not any(each.code == kept_for.code for each in said):
            said.append(kept_for)
    return said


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
    if turn.draw != STOCK and (group := best_group(turn.draw, kept, rules)):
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
    if JOKER in expected and JOKER in kept:
        return reason("keep_joker")
    if card not in kept:
        return None
    if cards := near_run(position, card, kept):
        return reason("keep_near_run", cards=faces(cards))
    offered = takeable(position.view.discard, position.view.rules)
    may_pair = rank(card) in map(rank, position.unseen) and rank(card) not in map(rank, offered)
    if len(expected) == 1 and may_pair and not is_low(position, card):
        return reason("keep_for_pair", card=faces((card,)))
    return None
