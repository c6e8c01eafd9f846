"""Why to call, or why not yet."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from games.bots.hints.reasons import Reason, reason
from games.bots.position import Position
from games.engine import Yaniv

if TYPE_CHECKING:
    from games.bots.judgement.choice import Choice

# A chance below this is not worth a sentence.
NOTABLE = 0.1
LIKELY = 0.5


def call_reasons(position: Position, choice: "Choice", names: Sequence[str]) -> Iterator[Reason]:
    view, calls = position.view, isinstance(choice.move, Yaniv)
    if not view.hand:
        yield reason("only_move")
        return
    yield reason("call" if calls else "wait", total=view.hand_total)
    chance = choice.assaf_chance(view.hand_total)
    yield from _threat(position, choice, names)
    yield _chance(chance)
    caught = position.totals[position.seat] + view.hand_total + view.rules.assaf_penalty
    drops = view.rules.reductions_in_force
    if calls and caught in drops and caught > position.totals[position.seat]:
        yield reason("assaf_reduces", at=caught, to=drops[caught])
    if not calls and caught > view.rules.limit:
        yield reason("assaf_puts_out")
    elif not calls and chance >= NOTABLE and caught not in drops:
        yield reason("assaf_costs", points=view.hand_total + view.rules.assaf_penalty)
    yield from (_near_limit if calls else _may_reduce)(position, choice, names)


def _chance(chance: float) -> Reason:
    if chance < 0.01:
        return reason("assaf_unlikely")
    if chance > 0.99:
        return reason("assaf_likely")
    return reason("assaf_chance", percent=round(100 * chance))


def _threat(position: Position, choice: "Choice", names: Sequence[str]) -> Iterator[Reason]:
    total = position.view.hand_total
    chance, seat = max((choice.chance_between(seat, 0, total), seat) for seat in position.rivals)
    if chance >= NOTABLE:
        count = position.view.card_counts[seat]
        code = {0: "threat_no_cards", 1: "threat_one_card"}.get(count, "threat")
        yield reason(code, name=names[seat], count=count)


def _near_limit(position: Position, choice: "Choice", names: Sequence[str]) -> Iterator[Reason]:
    for seat in position.rivals:
        room = position.view.rules.limit - position.totals[seat]
        if choice.chance_between(seat, 0, room) < LIKELY:
            total = position.totals[seat]
            yield reason("rival_near_limit", name=names[seat], total=total, points=room + 1)


def _may_reduce(position: Position, choice: "Choice", names: Sequence[str]) -> Iterator[Reason]:
    for seat in position.rivals:
        for at, to in position.view.rules.reductions_in_force.items():
            hand = at - position.totals[seat]
            if hand > 0 and choice.chance_between(seat, hand, hand) >= NOTABLE:
                yield reason("rival_may_reduce", name=names[seat], at=at, to=to)
