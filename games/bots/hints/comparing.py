"""Facts that speak for one turn against another."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.bots.hints.aiming import reductions_ahead
from games.bots.hints.drawing import hopes, take_reason
from games.bots.hints.fitting import gifts
from games.bots.hints.reasons import Reason, faces, reason
from games.bots.hints.shedding import held_back, shed_reason
from games.bots.plain import LOW_CARD
from games.bots.position import Position
from games.engine import (
    STOCK,
    Cards,
    Turn,
    card_values,
    goes_with,
    hand_total,
    lay,
    takeable,
    without,
)
from games.engine.discards import invites_slap


def turn_contrasts(
    position: Position, better: Turn, worse: Turn, names: Sequence[str]
) -> Iterator[Reason]:
    """The weightiest first."""
    rules = position.view.rules
    better, worse = (turn._replace(discard=lay(turn.discard, rules)) for turn in (better, worse))
    same_cards = sorted(better.discard) == sorted(worse.discard)
    yield from _outcomes(position, better, worse)
    if position.ends_round(better) != position.ends_round(worse):
        yield reason("ends_round" if position.ends_round(better) else "stock_runs_out")
    if not position.ends_round(worse):
        yield from _offers(position, better.discard, worse.discard, names[position.rivals[0]])
    if not same_cards:
        yield from _discards(position, better, worse, names)
    if better.draw != worse.draw:
        yield from _draws(position, better, worse)
    elif same_cards:
        may_slap = better.draw == STOCK and invites_slap(better.discard, rules)
        slaps = may_slap and better.slapdown and not worse.slapdown
        yield reason("slap") if slaps else reason("lay", cards=faces(better.discard))


def _hand_after(position: Position, turn: Turn) -> int:
    """Without any card from the stock."""
    taken = () if turn.draw == STOCK else (turn.draw,)
    return hand_total(without(position.view.hand, turn.discard) + taken, position.view.rules)


def _outcomes(position: Position, better: Turn, worse: Turn) -> Iterator[Reason]:
    calling = position.view.rules.yaniv_max
    total, other = _hand_after(position, better), _hand_after(position, worse)
    if better.draw == STOCK:
        theirs = list(hopes(position, worse, None)) if worse.draw == STOCK else []
        for hope in hopes(position, better, None):
            if hope.code == "may_call_next" and other > (total if theirs else calling):
                yield hope
            if hope.code == "near_reduction" and total > other and hope.code not in dict(theirs):
                yield hope
        return
    card, is_gamble = faces((better.draw,)), worse.draw == STOCK
    if is_gamble:
        other += max(card_values(position.view.rules)[each] for each in position.unseen)
    if total <= calling < other and position.has_next_turn:
        yield reason("misses_call", card=card, total=total)
    for points, at, to in reductions_ahead(position):
        if points == total and (is_gamble or other != total):
            yield reason("misses_reduction", card=card, total=total, at=at, to=to)


def _offers(position: Position, better: Cards, worse: Cards, name: str) -> Iterator[Reason]:
    rules = position.view.rules
    values, fed = card_values(rules), gifts(position, worse)
    lowest, instead = min(takeable(worse, rules)), min(takeable(better, rules))
    if fed and not gifts(position, better):
        yield reason("feeds_next", card=faces((fed[0],)), name=name)
    elif values[lowest] <= LOW_CARD and values[lowest] < values[instead]:
        yield reason("gives_low_card", card=faces((lowest,)), name=name)


def _discards(
    position: Position, better: Turn, worse: Turn, names: Sequence[str]
) -> Iterator[Reason]:
    hand, rules = position.view.hand, position.view.rules

    def splits(discard: Cards, group: Cards) -> bool:
        return not any(
            Counter(group) <= Counter(part) for part in (discard, without(hand, discard))
        )

    broken = [
        group
        for group in position.legal.discards
        if splits(worse.discard, group) and not splits(better.discard, group)
    ]
    if broken and (position.has_next_turn or better.discard in broken):
        group = max(broken, key=lambda cards: hand_total(cards, rules))
        yield reason("breaks_group", other=faces(worse.discard), cards=faces(group))
    points, fewer = hand_total(better.discard, rules), hand_total(worse.discard, rules)
    if points > fewer:
        cards, other = faces(better.discard), faces(worse.discard)
        yield reason("sheds_more", cards=cards, points=points, other=other, fewer=fewer)
        return
    yield shed_reason(position, better.discard)
    kept_for = held_back(position, better, worse.discard, names, None)
    if kept_for and kept_for.code != "deny_next":
        yield kept_for


def _draws(position: Position, better: Turn, worse: Turn) -> Iterator[Reason]:
    hand, rules = position.view.hand, position.view.rules
    if worse.draw != STOCK:
        average = round(position.average_unseen)
        fits = goes_with(worse.draw, without(hand, worse.discard), rules)
        if card_values(rules)[worse.draw] > average and not fits:
            yield reason("takes_high_card", card=faces((worse.draw,)), average=average)
    if better.draw != STOCK:
        yield take_reason(position, better.draw, without(hand, better.discard), None)
    elif worse.draw != STOCK:
        yield reason("draw_instead", card=faces((worse.draw,)))
