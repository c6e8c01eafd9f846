"""Why to call, or why not yet."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from games.bots.hints.reasons import Reason, priced_reason, reason
from games.bots.position import Position
from games.bots.verdict import loss_between
from games.engine import STOCK, Move, Turn, hand_total

if TYPE_CHECKING:
    from games.bots.judgement.choice import Choice

NEGLIGIBLE = 0.01
# A chance below this is not worth a sentence.
NOTABLE = 0.1
LIKELY = 0.5
# Beliefs lump the totals above this together.
HIGHEST_TOLD_APART = 46


def call_reasons(
    position: Position, choice: "Choice", move: Move, names: Sequence[str]
) -> Iterator[Reason]:
    view = position.view
    if not view.hand:
        yield reason("only_move")
        return
    if isinstance(move, Turn):
        gain = loss_between(*map(choice.win_chance, (choice.worth_of(move), choice.call)))
        yield priced_reason("wait", "wait.barely", gain, total=view.hand_total)
    else:
        yield reason("call", total=view.hand_total)
    chance = choice.assaf_chance()
    yield from _threat(position, choice, names)
    yield _chance(chance)
    cost = view.rules.caught_points(view.hand_total)
    caught = position.totals[position.seat] + cost
    drops = view.rules.reductions_in_force
    if isinstance(move, Turn):
        if chance >= NEGLIGIBLE and view.rules.puts_out(drops.get(caught, caught)):
            yield reason("assaf_puts_out")
        elif chance >= NOTABLE and cost and caught not in drops:
            yield reason("assaf_costs", points=cost)
        if chance < NOTABLE and not position.ends_round(move):
            yield from _purpose(position, choice, move, names)
        yield from _may_reduce(position, choice, names)
    else:
        if chance and cost and caught in drops:
            yield reason("assaf_reduces", at=caught, to=drops[caught])
        if view.rules.ending != "open":
            yield from _near_limit(position, choice, names)


def _chance(chance: float) -> Reason:
    if chance in (0, 1):
        return reason("assaf_certain" if chance else "assaf_impossible")
    if chance < NEGLIGIBLE:
        return reason("assaf_unlikely")
    if chance > 1 - NEGLIGIBLE:
        return reason("assaf_likely")
    return reason("assaf_chance", percent=round(100 * chance))


def _threat(position: Position, choice: "Choice", names: Sequence[str]) -> Iterator[Reason]:
    total = position.highest_catch
    chance, seat = max((choice.chance_between(seat, 0, total), seat) for seat in position.rivals)
    if chance >= NOTABLE:
        count = position.view.card_counts[seat]
        code = {0: "threat_no_cards", 1: "threat_one_card"}.get(count, "threat")
        yield reason(code, name=names[seat], count=count)


def _purpose(
    position: Position, choice: "Choice", turn: Turn, names: Sequence[str]
) -> Iterator[Reason]:
    """Why to pass up a safe call: to catch a rival's, now or with a lower hand."""
    view, rules = position.view, position.view.rules
    taken = 0 if turn.draw == STOCK else hand_total([turn.draw], rules)
    after = view.hand_total - hand_total(turn.discard, rules) + taken
    if after <= rules.highest_catch(rules.yaniv_max) and (penalty := rules.assaf_penalty):
        points, seat = min((round(choice.expected_total(seat)), seat) for seat in position.rivals)
        if 1 < points < penalty:
            yield reason("lie_in_wait", name=names[seat], points=points, penalty=penalty)
        else:
            yield reason("lie_in_wait.anyone", penalty=penalty)
    elif view.hand_total and position.has_next_turn:
        yield reason("wait_for_lower")


def _near_limit(position: Position, choice: "Choice", names: Sequence[str]) -> Iterator[Reason]:
    rules = position.view.rules
    highest = max([rules.highest_total, *rules.reductions_in_force])
    for seat in position.rivals:
        room = highest - position.totals[seat]
        if choice.chance_between(seat, 0, room) < LIKELY:
            total = position.totals[seat]
            yield reason("rival_near_limit", name=names[seat], total=total, points=room + 1)


def _may_reduce(position: Position, choice: "Choice", names: Sequence[str]) -> Iterator[Reason]:
    rules = position.view.rules
    # Whoever is spared lands nowhere.
    if rules.zero_on_assaf == "everyone" and choice.assaf_chance() > LIKELY:
        return
    spares = rules.zero_on_assaf != "nobody" or rules.tie == "shared"
    lowest = position.view.hand_total + 1 if spares else 1
    for seat in position.rivals:
        for at, to in rules.reductions_in_force.items():
            hand = at - position.totals[seat]
            if (
                lowest <= hand <= HIGHEST_TOLD_APART
                and choice.chance_between(seat, hand, hand) >= NOTABLE
            ):
                yield reason("rival_may_reduce", name=names[seat], at=at, to=to)
