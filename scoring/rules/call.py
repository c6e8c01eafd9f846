"""What a call of Yaniv costs each hand, before any total is touched."""

from collections.abc import Sequence

from scoring.rules.record import Round
from scoring.rules.rules import Rules


def find_assafers(rules: Rules, played: Round) -> tuple[int, ...]:
    """On an Assaf, everyone at or below the caller. Every hand counts, even an out player's."""
    called = None if played.caller is None else played.hand(played.caller)
    if called is None:
        return ()
    low = {
        seat: hand
        for seat, hand in enumerate(played.hand_totals)
        if seat != played.caller and hand is not None and hand <= called
    }
    return tuple(low) if low and min(low.values()) <= rules.highest_catch(called) else ()


def points_by_seat(rules: Rules, played: Round, assafers: tuple[int, ...]) -> dict[int, int]:
    hands = {seat: hand for seat, hand in enumerate(played.hand_totals) if hand is not None}
    if (caller := played.caller) is None:
        return hands
    if assafers:
        spared = dict.fromkeys(_spared(rules, caller, hands, assafers), 0)
        return hands | spared | {caller: rules.caught_points(hands[caller])}
    if rules.tie == "shared":
        return hands | {seat: 0 for seat, hand in hands.items() if hand == hands[caller]}
    return hands | {caller: 0}


def _spared(
    rules: Rules, caller: int, hands: dict[int, int], assafers: tuple[int, ...]
) -> Sequence[int]:
    least = min(hands[seat] for seat in assafers)
    lowest = [seat for seat in assafers if hands[seat] == least]
    match rules.zero_on_assaf:
        case "nobody":
            return ()
        case "assafers":
            return assafers
        case "lowest":
            return lowest
        case "first_lowest":
            return [min(lowest, key=lambda seat: (seat < caller, seat))]
        case "everyone":
            return list(hands)


def next_starter(played: Round, seats_in: list[int], seating: Sequence[int] = ()) -> int:
    """The lowest hand still in. A tie goes round the table from whoever sits after the caller."""
    position = seating.index if seating else int
    first = 0 if played.caller is None else position(played.caller) + 1

    def order(seat: int) -> tuple[bool, int, bool, int]:
        hand = played.hand(seat)
        return (hand is None, hand or 0, position(seat) < first, position(seat))

    return min(seats_in, key=order)
