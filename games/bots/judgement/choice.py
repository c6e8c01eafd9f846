"""From the engine's view to an appraisal, and from the appraisal back to a move."""

from itertools import islice
from operator import index
from typing import NamedTuple

import numpy as np

from games.bots.judgement.appraisal import appraise
from games.bots.judgement.counting import hidden_hands
from games.bots.judgement.deduction import (
    all_can_hold_more,
    card_counts,
    possible_after_reshuffle,
)
from games.bots.judgement.endings import OPEN_ROOM, ZERO_ROW, last_landmark
from games.bots.judgement.house import HAND_TOTALS, House, house_of
from games.bots.judgement.last_cards import near_the_end
from games.bots.judgement.memory import FROM_STOCK, Memory, Sight, blank_memory, observe
from games.bots.judgement.network import Floats, load
from games.bots.judgement.shapes import sheds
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
    lay,
    takeable,
)
from games.engine.discards import invites_slap
from games.engine.state import may_take
from scoring.rules import MAX_ROUNDS, Rules

# How near to 0 or 1 a chance may come when the cards leave any doubt.
DOUBT = 1e-6


class Choice(NamedTuple):
    position: Position
    stakes: Stakes
    discards: list[Cards]
    # The worths: by discard and draw, even a draw that the discard does not allow; and of a call.
    turns: Floats
    call: float
    # By rival and hand total.
    beliefs: Floats

    @property
    def move(self) -> Move:
        return best_move(self.position, self.discards, self.turns, self.call)

    def win_chance(self, worth: float) -> float:
        return min(max(self.stakes.par + self.stakes.scale * worth, 0.0), 1.0)

    def worth_of(self, move: Move) -> float:
        """For any legal move. One that the bot did not consider is appraised now."""
        if isinstance(move, Yaniv):
            return self.call
        rules = self.position.view.rules
        laid = lay(tuple(map(index, move.discard)), rules)
        draw = self.position.legal.draws_with(laid).index(move.draw)
        declines = not move.slapdown and not draw and invites_slap(laid, rules)
        for discard, worths in zip(self.discards, self.turns, strict=True):
            if laid in (discard, discard[::-1]) and not declines:
                return float(worths[draw])
        return float(_consider(self.position, [laid], slaps=not declines).turns[0, draw])

    def assaf_chance(self) -> float:
        """Exactly 0 or 1 if, and only if, the cards settle it."""
        total = self.position.highest_catch
        lower, higher = (
            part.sum(axis=1, dtype=float) for part in np.hsplit(self.beliefs, [total + 1])
        )
        if not lower.any():
            return 0.0
        if not higher.all() or not all_can_hold_more(self.position, total):
            return 1.0
        return float(np.clip(1 - np.prod(higher / (lower + higher)), DOUBT, 1 - DOUBT))

    def expected_total(self, seat: int) -> float:
        return float(self.beliefs[self.position.rivals.index(seat)] @ np.arange(HAND_TOTALS))

    def chance_between(self, seat: int, lowest: int, highest: int) -> float:
        return float(self.beliefs[self.position.rivals.index(seat), lowest : highest + 1].sum())


def choose(position: Position) -> Choice:
    return _consider(position, discards_of(position), slaps=True)


def _consider(position: Position, discards: list[Cards], slaps: bool) -> Choice:
    house = house_for(position)
    stakes, sight = stakes_in(house, position), sight_from(house, position)
    listed = [list(each) for each in discards]
    turns, call, beliefs, *_ = appraise(load(), house, stakes, sight, listed, slaps)
    if position.stock_may_run_out:
        turns = near_the_end(house, stakes, sight, beliefs, listed, turns)
    return Choice(position, stakes, discards, turns, call, beliefs.totals)


def best_move(position: Position, discards: list[Cards], turns: Floats, call: float) -> Move:
    worths = turns.copy()
    for row, cards in zip(worths, discards, strict=True):
        if position.runs_long or not position.legal.takeable_with(cards):
            row[1:] = -np.inf
    if not discards or call >= worths.max():
        return Yaniv()
    discard, draw = divmod(int(worths.argmax()), worths.shape[1])
    return Turn(discards[discard], position.legal.draws_with(discards[discard])[draw])


def discards_of(position: Position) -> list[Cards]:
    view = position.view
    wanted = sheds(house_for(position), list(view.known_cards[position.rivals[0]]))[1]
    return [arranged(discard, view.rules, wanted) for discard in position.legal.discards]


def sight_from(house: House, position: Position) -> Sight:
    view, rivals, unseen = position.view, position.rivals, card_counts(position.unseen)
    hands = hidden_hands(house, unseen, [position.hidden_count(seat) for seat in rivals])
    if any(turn.reshuffled for turn in view.turns):
        hands *= possible_after_reshuffle(house, position)
    return Sight(
        hand=list(view.hand),
        takeable=list(takeable(view.discard, view.rules)),
        rivals=rivals,
        card_counts=[view.card_counts[seat] for seat in rivals],
        unseen=unseen,
        hidden_hands=hands,
        stock_count=view.stock_count,
        memory=_recall(house, view),
    )


def _recall(house: House, view: View) -> Memory:
    memory = blank_memory(house, len(view.card_counts))
    lying: Cards = (view.first_discard,)
    for played, turn in enumerate(view.turns, start=1):
        thrown = turn.discard if turn.slapped is None else (*turn.discard, turn.slapped)
        if turn.seat != view.seat:
            taken = FROM_STOCK if turn.draw == STOCK else turn.draw
            # A card that could not be taken was not passed up.
            is_free = may_take(view.rules, islice(view.turns, played), turn.seat)
            offered = takeable(lying, view.rules) if is_free else ()
            observe(house, memory, turn.seat, list(offered), list(thrown), taken)
        lying = thrown
    # A position that was typed in has known cards but no turns.
    for seat, known in enumerate(view.known_cards):
        memory.known[seat] = card_counts(known)
    return memory


def arranged(discard: Cards, rules: Rules, wanted: list[int]) -> Cards:
    """Lay a set with its jokers, and what the next player could use, away from the ends."""
    if len(discard) < 3 or not is_set(discard, rules):
        return discard
    first, last, *middle = sorted(discard, key=lambda card: (card == JOKER, wanted[card]))
    return (first, *middle, last)


def house_for(position: Position) -> House:
    view, last_round = position.view, position.view.rules.max_rounds
    rounds_left = max(0, last_round - position.rounds_played - 1) if last_round else MAX_ROUNDS
    return house_of(view.rules, view.decks, len(view.seats_in) == 2, rounds_left)


def stakes_in(house: House, position: Position) -> Stakes:
    rules = position.view.rules
    totals = np.array([position.totals[seat] for seat in (position.seat, *position.rivals)])
    if rules.ending == "open":
        # Once everyone is past the reductions only the gaps matter, and one this wide is decisive.
        landmark = last_landmark(rules)
        totals -= max(0, totals.min() - landmark - 1)
        totals = np.minimum(totals, landmark + OPEN_ROOM // 2)
    rows = np.clip(ZERO_ROW + totals, 0, house.reduced[-1] - 1)
    return stakes_of(
        house, int(rows[0]), position.successful_calls[position.seat] % 3 == 2, rows[1:]
    )
