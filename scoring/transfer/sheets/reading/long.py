"""The long layout, in which names are cells: a row for each player, or a pair of columns."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scoring.people.names import fold_name
from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.cells import MAX_CELLS, too_many_cells
from scoring.transfer.sheets.reading.choices import Choices, Layout
from scoring.transfer.sheets.reading.columns import Column, having
from scoring.transfer.sheets.reading.entries import Entry
from scoring.transfer.sheets.reading.patterns import (
    counts,
    counts_in_runs,
    is_constant,
    is_small,
)
from scoring.transfer.sheets.reading.remarks import Remarks, answer, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable
from scoring.transfer.sheets.reading.words import NAMES, TOTAL, UNITS, Role, label, numbered
from yaniv_api.core.text import fold

# In any other table, "Who" is who called.
OVER_NAMES = NAMES | {"who"}

NO_NAME = gettext_noop("This score has no name beside it.")
WHICH_SCORES = gettext_noop("Which column has the scores?")


def find_names(columns: Sequence[Column], choices: Choices, remarks: Remarks) -> bool:
    """Whether the table is long. If so, its columns get their roles."""
    names, scores = having(Role.NAME, columns), having(Role.SCORE, columns)
    free = [it for it in columns if not it.is_chosen and it.role in (Role.PLAYER, Role.IGNORE)]
    if any(each.is_chosen for each in having(Role.PLAYER, columns)):
        return False
    if pairs := _pairs(columns):
        names, scores = [name for name, _ in pairs], [score for _, score in pairs]
    else:
        is_said = bool(names or scores) or choices.layout == Layout.LONG
        names = names or _name_column(free)
        candidates = scores or _score_columns([each for each in free if each not in names])
        if not names or not candidates or not (is_said or _is_long(names[0], candidates, free)):
            return False
        if len(candidates) > 1 and not scores:
            answers = (
                answer(Message("%(text)s", text=quoted(it.key)), column=f"{it.key}:score")
                for it in candidates
            )
            remarks.ask("which_scores", candidates[0].place, Message(WHICH_SCORES), *answers)
        scores = candidates[: len(names)]
    for column in having(Role.PLAYER, columns):
        column.role = _role_beside_names(column)
    for name, score in zip(names, scores, strict=False):
        name.role, score.role = Role.NAME, Role.SCORE
    return True


def _word(column: Column) -> str:
    """Its heading, without the 2 of "Player 2" or the B of "Score B"."""
    word = parts[0] if (parts := numbered(column.heading)) else label(column.heading)
    return word[:-2] if word[-2:-1] == " " else word


def _pairs(columns: Sequence[Column]) -> list[tuple[Column, Column]]:
    """Such as "Player 1" and "Score 1": names and numbers under headings that repeat."""
    usable = [it for it in columns if it.role in (Role.PLAYER, Role.NAME, Role.SCORE) and it.texts]
    names = [each for each in usable if each.has_words]
    for word in dict.fromkeys(map(_word, names)):
        same = [each for each in names if _word(each) == word]
        for other in dict.fromkeys(_word(each) for each in usable if not each.has_words):
            scores = [each for each in usable if not each.has_words and _word(each) == other]
            if len(same) == len(scores) >= MIN_PLAYERS:
                return list(zip(same, scores, strict=True))
    return []


def _name_column(free: Sequence[Column]) -> list[Column]:
    """By its heading, or else the one that changes most from row to row."""
    wordy = [
        it for it in free if it.has_words and it.role == Role.PLAYER and len(set(it.texts)) > 1
    ]
    wordy.sort(key=lambda it: (_word(it) in OVER_NAMES, sum(a != b for a, b in pairwise(it.texts))))
    return wordy[-1:]


def _score_columns(free: Sequence[Column]) -> list[Column]:
    numeric = [each for each in free if each.has_numbers]
    unknown = [it for it in having(Role.PLAYER, numeric) if _role_beside_names(it) == Role.IGNORE]
    return (
        [each for each in numeric if _word(each) in UNITS]
        or [each for each in unknown if not counts(each.numbers) and not is_constant(each.numbers)]
        or [each for each in numeric if label(each.heading) in TOTAL]
    )


def _is_long(names: Column, scores: Sequence[Column], free: Sequence[Column]) -> bool:
    """A table with a column for each player has at least two of numbers."""
    is_headed = _word(names) in OVER_NAMES, _word(scores[0]) in UNITS | TOTAL
    repeats = len(set(map(fold, names.texts))) < len(names.texts)
    others = (
        it for it in free if it.has_numbers and it not in scores and label(it.heading) not in TOTAL
    )
    is_alone = all(
        is_small(it.numbers) or counts(it.numbers) or is_constant(it.numbers) for it in others
    )
    return all(is_headed) or (len(scores) == 1 and (any(is_headed) or (repeats and is_alone)))


def _role_beside_names(column: Column) -> Role:
    """Numbers that go in runs part one match, or one round, from the next."""
    return Role.ROUND if counts_in_runs(column.numbers) else Role.IGNORE


def widened(
    table: ScoreTable, columns: Sequence[Column], entries: Sequence[Entry], remarks: Remarks
) -> tuple[list[Column], list[Entry]]:
    """With an entry for each round or match, and a score in it for each name."""
    players: dict[str, Column] = {}
    gathered = list(_gathered(table, having(Role.NAME, columns), entries, players, remarks))
    if len(gathered) * len(players) > MAX_CELLS:
        raise too_many_cells()
    wide = [
        entry._replace(
            scores=tuple(map(scores.get, players)),
            marked=tuple(
                seat for seat, key in enumerate(players) if key in scores and scores[key] is None
            ),
        )
        for entry, scores in gathered
    ]
    return list(players.values()), wide


def _gathered(
    table: ScoreTable,
    names: Sequence[Column],
    entries: Sequence[Entry],
    players: dict[str, Column],
    remarks: Remarks,
) -> Iterator[tuple[Entry, dict[str, int | None]]]:
    """Rows belong together until a name comes again, or something else about them changes."""
    first: Entry | None = None
    scores: dict[str, int | None] = {}
    for entry in entries:
        own = {}
        for column, score in zip(names, entry.scores, strict=False):
            text, place = entry.row.cell(column.index), table.place(entry.row, column.index)
            if key := fold_name(text):
                own[key] = score
                players.setdefault(key, Column(column.index, place._replace(heading=text)))
            elif score is not None and not entry.is_total:
                remarks.fault("no_name", place, Message(NO_NAME))
        if first and len(names) == 1 and own and scores and _belong(first, entry, own, scores):
            more_rows = entry.row.number - first.row.number
            first = first._replace(winner=first.winner or entry.winner, more_rows=more_rows)
            scores |= own
            continue
        if first:
            yield first, scores
        first, scores = entry, own
    if first:
        yield first, scores


def _belong(
    first: Entry, entry: Entry, own: dict[str, int | None], scores: dict[str, int | None]
) -> bool:
    is_next_row = entry.row.number == first.last_number + 1
    return (
        own.keys().isdisjoint(scores)
        and entry.is_total == first.is_total
        and (is_next_row or len(scores) < MIN_PLAYERS)
        and entry.when in (None, first.when)
        and entry.game in ("", first.game)
        and entry.round in (None, first.round)
    )
