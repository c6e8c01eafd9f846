"""Matches written as text: `4* 3 -` is a call with 4, a hand of 3, and no hand."""

from scoring.rules import Player, Record, Round, Rules


def played(text, sat_out=()):
    hands = text.split()
    caller = next((seat for seat, hand in enumerate(hands) if hand.endswith("*")), None)
    totals = tuple(None if hand == "-" else int(hand.rstrip("*")) for hand in hands)
    return Round(caller, totals, tuple(sat_out))


def record(before, *rounds, **options):
    players = tuple(Player(f"P{seat}", int(total)) for seat, total in enumerate(before.split()))
    return Record(Rules().changed(options), players, tuple(map(played, rounds)))


def totals(sheet):
    return " ".join(str(standing.total) for standing in sheet.standings)


def places(sheet):
    return [standing.place for standing in sheet.standings]
