"""Columns of running totals that stand beside a player's points."""

from collections.abc import Sequence
from functools import lru_cache

from scoring.transfer.sheets.reading import patterns
from scoring.transfer.sheets.reading.choices import Choices
from scoring.transfer.sheets.reading.columns import Column, as_name
from scoring.transfer.sheets.reading.patterns import ROWS_TO_BE_SURE
from scoring.transfer.sheets.reading.words import LONGEST_LABEL, TOTAL, UNITS, Role, label, role_of
from yaniv_api.core.text import fold

# Min is taken for a summary at first.
MAY_PLAY = (Role.PLAYER, Role.IGNORE)


def pair_totals(columns: Sequence[Column], choices: Choices) -> None:
    """Such as "Ana" and "Ana total". Under a merged heading, the second has none."""
    for position, total in enumerate(columns):
        if total.is_chosen or total.role not in MAY_PLAY:
            continue
        for points in reversed([it for it in columns[:position] if it.role in MAY_PLAY]):
            if not points.running_total and _is_total_of(total, points, choices):
                total.role, points.running_total = Role.IGNORE, total
                points.role = points.role if points.is_chosen else Role.PLAYER
                points.name = _without(UNITS, points.name) or points.name
                break


def _is_total_of(total: Column, points: Column, choices: Choices) -> bool:
    name = fold(_without(UNITS, points.name) or points.name)
    if name and fold(total.name) != name and fold(_without(TOTAL, total.name)) == name:
        return True
    is_named_for_it = bool(name) and name in fold(total.name)
    is_beside_it = total.index == points.index + 1 and (not total.name or role_of(total.name))
    is_long = total.index == points.index + 1 and len(total.texts) > 2 * ROWS_TO_BE_SURE
    return bool(is_named_for_it or is_beside_it or is_long) and patterns.is_running_total(
        total.numbers, points.numbers, choices
    )


@lru_cache(maxsize=1024)
def _without(words: frozenset[str], heading: str) -> str:
    """What is left without one of these at either end. Only Japanese needs no space before it."""
    for cut in range(1, min(len(heading), LONGEST_LABEL)):
        start, end = heading[:cut], heading[cut:]
        if not (start[-1].isalpha() and end[0].isalpha() and end[0] < "\u3000"):
            for word, rest in ((end, start), (start, end)):
                if label(word.strip(" ()_-")) in words:
                    return as_name(rest.strip(" ()_-:"))
    return ""
