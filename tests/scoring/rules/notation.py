"""Matches written as text: `4* 3 -` is a call with 4, a hand of 3, and no hand.

Adjustments follow a bar, as in `4* 3 | - 10`.
"""

from scoring.rules import OPTIONS, Player, Record, Round, Rules


def played(text, sat_out=()):
    hands, adjustments = (part.split() for part in text.partition("|")[::2])
    caller = next((seat for seat, hand in enumerate(hands) if hand.endswith("*")), None)
    return Round(caller, _numbers(hands), tuple(sat_out), _numbers(adjustments))


def _numbers(words):
    return tuple(None if word == "-" else int(word.rstrip("*")) for word in words)


def record(before, *rounds, **options):
    players = tuple(Player(f"P{seat}", int(total)) for seat, total in enumerate(before.split()))
    return Record(Rules().changed(options), players, tuple(map(played, rounds)))


def few_values(option):
    """Every value of a switch, a choice or a short range. None for any other option."""
    if option.type == "integer" and option.maximum - option.minimum < 5:
        return range(option.minimum, option.maximum + 1)
    return (False, True) if option.type == "boolean" else option.choices or None


def any_switches(rng):
    """A random value for each such option, so that property tests take in a new one unasked."""
    return {each.name: rng.choice(values) for each in OPTIONS if (values := few_values(each))}


def totals(sheet):
    return " ".join(str(standing.total) for standing in sheet.standings)


def places(sheet):
    return [standing.place for standing in sheet.standings]
