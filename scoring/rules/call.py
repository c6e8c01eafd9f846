"""What a call of Yaniv costs each hand, before any total is touched."""

from scoring.rules.record import Round
from scoring.rules.rules import Rules


def find_assafers(played: Round) -> tuple[int, ...]:
    """Everyone at or below the caller. Every recorded hand counts, even an out player's."""
    called = None if played.caller is None else played.hand(played.caller)
    if called is None:
        return ()
    return tuple(
        seat
        for seat, hand in enumerate(played.hand_totals)
        if seat != played.caller and hand is not None and hand <= called
    )


def points_by_seat(rules: Rules, played: Round, assafers: tuple[int, ...]) -> dict[int, int]:
    points = {seat: hand for seat, hand in enumerate(played.hand_totals) if hand is not None}
    if played.caller is None:
        return points
    if not assafers:
        return points | {played.caller: 0}
    points[played.caller] += rules.assaf_penalty
    if rules.zero_on_assaf == "nobody":
        return points
    lowest = min(points[seat] for seat in assafers)
    spared = [s for s in assafers if rules.zero_on_assaf == "assafers" or points[s] == lowest]
    return points | dict.fromkeys(spared, 0)


def next_starter(played: Round, seats_in: list[int]) -> int:
    """The lowest hand still in. A tie goes round the table from the seat after the caller."""
    first = 0 if played.caller is None else played.caller + 1

    def order(seat: int) -> tuple[bool, int, bool, int]:
        hand = played.hand(seat)
        return (hand is None, hand or 0, seat < first, seat)

    return min(seats_in, key=order)
