"""A record from an export's rows. They give the limit, and their scores tell the other rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, pairwise, product
from typing import Any, NamedTuple

from scoring.rules import OPTIONS, Impossible, Player, Record, Round, Rules, Sheet, check_and_score
from scoring.transfer.sheets.reading.matches import score_lines

STANDARD = Rules()
LARGEST_HANDS = {"hand_size": 7, "face_cards": "ranked"}
CHOICES = {option.name: option.choices for option in OPTIONS}


class ExportedResult(NamedTuple):
    """One seat in one round."""

    counted: int
    place: int
    hand_total: int | None
    called: int
    caught: int
    points: int
    reduction: int
    bonus: int
    adjustment: int | None
    starting_total: int | None
    total: int
    out: int
    note: str

    @property
    def landed_on(self) -> int:
        return self.total - (self.adjustment or 0) + self.bonus + self.reduction


# By round, then by seat.
Rounds = Sequence[Sequence[ExportedResult]]


def with_hands(names: Sequence[str], rounds: Rounds, limit: int, finished: bool) -> Sheet | None:
    """None if no rules lead from these hands to these totals, as when one was edited."""
    if not rounds:
        return None
    results = list(chain(*rounds))
    is_open = any(
        (each.total > limit and not each.out) or (each.reduction and each.landed_on > limit)
        for each in results
    )
    on_the_limit = [each for each in results if each.total == limit]
    known = Rules(
        limit=limit,
        ending="open" if is_open else STANDARD.ending,
        # Someone who left on that total was still in when they reached it.
        out_at_limit=bool(on_the_limit) and all(each.out for each in on_the_limit),
    )
    players = tuple(
        Player(name, _start(rounds[0][seat]), 0, _left(rounds, seat, known))
        for seat, name in enumerate(names)
    )
    played = tuple(map(_round, rounds))
    for options in _possible_options(results, limit):
        with suppress(Impossible):
            rules = known.changed(options)
            sheet = check_and_score(Record(rules, players, played), new_rounds=())
            if list(_outcomes(sheet)) == [(each.total, each.caught) for each in results]:
                if finished and not sheet.finished:
                    return check_and_score(Record(rules, players, played, True), new_rounds=())
                return sheet
    return None


def _outcomes(sheet: Sheet) -> Iterator[tuple[int, bool]]:
    """For each seat in each round: the total, and whether it was caught."""
    for scored in sheet.rounds:
        for each in scored.results:
            yield each.total, scored.assaf and each.seat == scored.caller


def as_lines(names: Sequence[str], rounds: Rounds, limit: int) -> Sheet:
    totals = [[0] * len(names), *([each.total for each in results] for results in rounds)]
    lines = tuple(
        Round(None, (), (), tuple(now - then for then, now in zip(*pair, strict=True)))
        for pair in pairwise(totals)
    )
    return score_lines(Record(Rules(limit=limit), tuple(map(Player, names)), lines))


def _start(first: ExportedResult) -> int:
    return first.landed_on - first.points if first.starting_total is None else first.starting_total


def _left(rounds: Rounds, seat: int, rules: Rules) -> int | None:
    """Someone left if they are out within the limit, or placed below a total that is no better."""
    for before, results in enumerate(rounds):
        if results[seat].out:
            return None if rules.puts_out(results[seat].total) else before
    own = rounds[-1][seat]
    passed = (each.place < own.place and each.total >= own.total for each in rounds[-1])
    return len(rounds) if any(passed) else None


def _round(results: Sequence[ExportedResult]) -> Round:
    hands = tuple(each.hand_total for each in results)
    adjustments = tuple(each.adjustment for each in results)
    if adjustments.count(None) == len(adjustments):
        adjustments = ()
    if hands.count(None) == len(hands):
        return Round(None, (), (), adjustments, results[0].note)
    caller = next((seat for seat, each in enumerate(results) if each.called), None)
    sat_out = tuple(
        seat
        for seat, each in enumerate(results)
        if each.hand_total is None and (not each.out or each.adjustment is not None)
    )
    return Round(caller, hands, sat_out, adjustments, results[0].note)


def _possible_options(results: Sequence[ExportedResult], limit: int) -> Iterator[dict[str, Any]]:
    """The most usual first."""
    calls = [each.hand_total or 0 for each in results if each.called]
    seen: dict[str, Any] = {
        "yaniv_max": max([STANDARD.yaniv_max, *calls]),
        "third_yaniv_bonus": max(each.bonus for each in results),
    }
    if max(each.hand_total or 0 for each in results) > STANDARD.highest_hand:
        seen |= LARGEST_HANDS
    penalties: list[dict[str, Any]] = [{}]
    if caught := next((each for each in results if each.caught and each.points), None):
        penalties += [
            {"assaf_penalty": caught.points - (caught.hand_total or 0)},
            {"assaf_penalty": caught.points, "assaf_adds_hand": False},
        ]
    penalties.append({"assaf_penalty": 0, "assaf_adds_hand": False})
    drops = {each.landed_on: each.landed_on - each.reduction for each in results if each.reduction}
    ways = product(CHOICES["tie"], (True, False), penalties, CHOICES["zero_on_assaf"])
    for tie, halving, penalty, sparing in ways:
        halves = Rules(limit=limit, halving=halving).reductions_in_force
        own = [{"at": at, "to": to} for at, to in sorted(drops.items()) if halves.get(at) != to]
        choices = {"tie": tie, "halving": halving, "reductions": own, "zero_on_assaf": sparing}
        yield seen | penalty | choices
