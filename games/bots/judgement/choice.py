"""From the engine's view to an appraisal, and from the appraisal back to a move."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.judgement.appraisal import appraise
from games.bots.judgement.beliefs import safety_of
from games.bots.judgement.house import HAND_TOTALS, ZERO_ROW, House, house_of
from games.bots.judgement.memory import FROM_STOCK, Memory, Sight, blank_memory, observe
from games.bots.judgement.network import Floats, load
from games.bots.judgement.shapes import CARD_SLOTS, sheds
from games.bots.judgement.stakes import Stakes, stakes_of
from games.bots.position import Position
from games.engine import (
    JOKER,
    STOCK,
    Cards,
    Move,
    Turn,
    View,
    Yaniv,
    is_set,
    takeable,
)
from scoring.rules import Rules


class Choice(NamedTuple):
    move: Move
    rivals: list[int]
    # By rival and hand total.
    beliefs: Floats

    def assaf_chance(self, total: int) -> float:
        return 1 - float(safety_of(self.beliefs)[total])

    def expected_total(self, seat: int) -> float:
        return float(self.beliefs[self.rivals.index(seat)] @ np.arange(HAND_TOTALS))

    def chance_between(self, seat: int, lowest: int, highest: int) -> float:
        return float(self.beliefs[self.rivals.index(seat), lowest : highest + 1].sum())


def choose(position: Position) -> Choice:
    view, legal = position.view, position.legal
    house = house_of(view.rules, view.decks)
    wanted = sheds(house, list(view.known_cards[position.rivals[0]]))[1]
    discards = [arranged(discard, view.rules, wanted) for discard in legal.discards]
    stakes, sight = _stakes(position), sight_from(house, position)
    appraisal = appraise(load(), house, stakes, sight, [list(each) for each in discards])
    worths = appraisal.turns[:, :1] if position.runs_long else appraisal.turns
    if not discards or appraisal.call >= worths.max():
        return Choice(Yaniv(), sight.rivals, appraisal.beliefs)
    discard, draw = divmod(int(worths.argmax()), worths.shape[1])
    return Choice(Turn(discards[discard], legal.draws[draw]), sight.rivals, appraisal.beliefs)


def sight_from(house: House, position: Position) -> Sight:
    view, rivals = position.view, position.rivals
    return Sight(
        hand=list(view.hand),
        takeable=list(takeable(view.discard, view.rules)),
        rivals=rivals,
        card_counts=[view.card_counts[seat] for seat in rivals],
        unseen=np.bincount(position.unseen, minlength=CARD_SLOTS).astype(np.float32),
        stock_count=view.stock_count,
        memory=_recall(house, view),
    )


def _recall(house: House, view: View) -> Memory:
    memory = blank_memory(house, len(view.card_counts))
    lying: Cards = (view.first_discard,)
    for turn in view.turns:
        thrown = turn.discard if turn.slapped is None else (*turn.discard, turn.slapped)
        if turn.seat != view.seat:
            taken = FROM_STOCK if turn.draw == STOCK else turn.draw
            observe(
                house, memory, turn.seat, list(takeable(lying, view.rules)), list(thrown), taken
            )
        lying = thrown
    return memory


def arranged(discard: Cards, rules: Rules, wanted: list[int]) -> Cards:
    """Lay a set with its jokers, and what the next player could use, away from the ends."""
    if len(discard) < 3 or not is_set(discard, rules):
        return discard
    first, last, *middle = sorted(discard, key=lambda card: (card == JOKER, wanted[card]))
    return (first, *middle, last)


def _stakes(position: Position) -> Stakes:
    totals = [position.totals[seat] for seat in (position.seat, *position.rivals)]
    # With no limit only the gaps matter, so totals that have passed it are moved back under it.
    excess = max(0, max(totals) - position.view.rules.limit)
    rows = tuple(max(0, ZERO_ROW + total - excess) for total in totals)
    bonus_due = position.successful_calls[position.seat] % 3 == 2
    return _stakes_for(position.view.rules, position.view.decks, rows, bonus_due)


@lru_cache(maxsize=256)
def _stakes_for(rules: Rules, decks: int, rows: tuple[int, ...], bonus_due: bool) -> Stakes:
    return stakes_of(house_of(rules, decks), rows[0], bonus_due, np.array(rows[1:]))
