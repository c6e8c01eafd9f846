"""Which columns are players. A heading is a guess, and the numbers under it must bear it out."""

from collections.abc import Sequence

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading import patterns
from scoring.transfer.sheets.reading.choices import Choices
from scoring.transfer.sheets.reading.columns import Column, as_name, having
from scoring.transfer.sheets.reading.patterns import ROWS_TO_BE_SURE, Numbers, filled
from scoring.transfer.sheets.reading.remarks import Remarks, answer, quoted
from scoring.transfer.sheets.reading.words import SERIALS, TOTAL, UNITS, Role, label, role_of
from yaniv_api.core.text import fold

# An Assaf leaves a round with no 0, so any column can seem to win a few.
SHARE_WON_BY_CHANCE = 0.25

MAY_PLAY = (Role.PLAYER, Role.IGNORE)

NO_SCORES = gettext_noop("This column has no scores, so it is left out.")
NOT_SCORES = gettext_noop("These numbers are not like a player’s scores, so they are left out.")
IS_A_PLAYER = gettext_noop("Is “%(name)s” a player?")
YES = gettext_noop("Yes, a player")
NO = gettext_noop("No, not a player")


def find_players(columns: Sequence[Column], choices: Choices, remarks: Remarks) -> None:
    """Corrects the columns' roles."""
    _pair_totals(columns, choices)
    _leave_out_words(columns, remarks)
    totals = [column.running_total for column in columns]
    totals += [column for column in columns if column.running_total]
    open_to_doubt = [
        it for it in columns if it.has_numbers and not it.is_chosen and it not in totals
    ]
    named = [
        it
        for it in columns
        if it.role == Role.PLAYER or (it in open_to_doubt and _sounds_like_a_name(it))
    ]
    # The sum of the others would make any of them look odd.
    scored = [it for it in named if it.has_numbers and not _is_regular(it.numbers)]
    sums = [
        it
        for it in having(Role.PLAYER, scored)
        if it in open_to_doubt and _is_a_sum(it, scored, choices)
    ][-1:]
    doubtful = [
        it
        for it in open_to_doubt
        if it.role != Role.PLAYER or not it.name or _is_regular(it.numbers)
    ]
    plain = [
        it for it in having(Role.PLAYER, columns) if it not in (*doubtful, *sums) and any(it.sample)
    ]
    # A table needs two players, however odd their scores.
    spare = [it for it in doubtful if it.name and it in named]
    spare.sort(key=lambda it: (_is_regular(it.numbers), patterns.counts(it.numbers), -it.index))
    for column in (needed := spare[: max(0, MIN_PLAYERS - len(plain))]):
        column.role = Role.PLAYER
        plain.append(column)
        if len(spare) > len(needed) and _is_regular(column.numbers):
            ask_if_a_player(column, Role.IGNORE, remarks)
    for column in sums:
        _leave_out(column, Role.IGNORE, len(column.texts) >= ROWS_TO_BE_SURE, remarks)
    for column in (each for each in doubtful if each not in plain):
        _judge(column, [each.numbers for each in plain], choices, remarks)
        if column.role == Role.PLAYER:
            plain.append(column)


def ask_if_a_player(column: Column, otherwise: Role, remarks: Remarks) -> None:
    yes, no = (
        answer(YES, column=f"{column.key}:player"),
        answer(NO, column=f"{column.key}:{otherwise}"),
    )
    message = Message(IS_A_PLAYER, name=quoted(column.name))
    answers = (yes, no) if column.role == Role.PLAYER else (no, yes)
    remarks.ask("is_a_player", column.place, message, *answers)


def _leave_out_words(columns: Sequence[Column], remarks: Remarks) -> None:
    """Without enough others, a column of words is a player's after all, and its cells are bad."""
    wordy = [it for it in having(Role.PLAYER, columns) if it.has_words and not it.is_chosen]
    others = [it for it in columns if it.role == Role.PLAYER or _sounds_like_a_name(it)]
    if len(others) - len(wordy) >= MIN_PLAYERS:
        for column in wordy:
            column.role = Role.IGNORE
            remarks.warn("column_left_out", column.place, Message(NO_SCORES))


def _is_regular(numbers: Numbers) -> bool:
    tests = (patterns.counts, patterns.counts_in_runs, patterns.is_constant)
    return any(test(numbers) for test in tests)


def _is_a_sum(column: Column, columns: Sequence[Column], choices: Choices) -> bool:
    """One row of small numbers may add up by chance."""
    others = [
        it.numbers
        for it in columns
        if it is not column and (it.role == Role.PLAYER or not patterns.is_small(it.numbers))
    ]
    is_telling = len(column.texts) > 1 or max(filled(column.numbers)) > choices.rules.limit
    summaries = patterns.NEVER_ZERO if len(column.texts) >= ROWS_TO_BE_SURE else patterns.SUM
    return is_telling and patterns.is_worked_out(column.numbers, others, summaries)


def _sounds_like_a_name(column: Column) -> bool:
    """Min and Memo do, unless their numbers are too regular to be scores."""
    is_a_word = column.role in (Role.IGNORE, Role.NOTE) and label(column.heading) not in TOTAL
    return is_a_word and column.has_numbers and not _is_regular(column.numbers)


def _judge(column: Column, others: Sequence[Numbers], choices: Choices, remarks: Remarks) -> None:
    numbers, won = column.numbers, patterns.share_won(column.numbers, others, choices)
    if column.role == Role.PLAYER:
        _judge_a_name(column, won, remarks)
    elif column.role in (Role.ROUND, Role.GAME):
        is_numbering = (
            _is_regular(numbers) or patterns.is_sorted(numbers) or patterns.is_small(numbers)
        )
        if won and not is_numbering:
            ask_if_a_player(column, column.role, remarks)
        elif label(column.heading) in SERIALS and not patterns.starts_again(numbers):
            column.role = Role.IGNORE
    elif max(filled(numbers)) <= 10 * choices.rules.limit:
        _judge_a_word(column, others, won, remarks)


def _judge_a_word(column: Column, others: Sequence[Numbers], won: float, remarks: Remarks) -> None:
    numbers = column.numbers
    if patterns.is_worked_out(numbers, others) or (_is_regular(numbers) and 0 not in numbers):
        return
    is_odd = _is_regular(numbers) or patterns.is_small(numbers)
    if won and not is_odd:
        column.role = Role.PLAYER
    elif won > SHARE_WON_BY_CHANCE or not is_odd:
        ask_if_a_player(column, column.role, remarks)


def _judge_a_name(column: Column, won: float, remarks: Remarks) -> None:
    numbers, role = column.numbers, Role.IGNORE
    values = filled(numbers)
    is_sure = len(values) >= ROWS_TO_BE_SURE
    if patterns.counts(numbers) or (not column.name and values == [1]):
        role = Role.ROUND if patterns.starts_again(numbers) or not column.name else Role.IGNORE
        if not is_sure and values[0] > 1 and column.name:
            return
    elif patterns.counts_in_runs(numbers) and min(values) == 1:
        role, is_sure = Role.GAME, len(values) > ROWS_TO_BE_SURE and won < 1 / 2
    elif patterns.is_constant(numbers):
        if won >= (len(values) - 1) / len(values) and len(values) <= 2 * ROWS_TO_BE_SURE:
            return
        is_sure = is_sure and won <= SHARE_WON_BY_CHANCE
    else:
        return
    _leave_out(column, role, is_sure, remarks)


def _leave_out(column: Column, role: Role, is_sure: bool, remarks: Remarks) -> None:
    column.role = role
    if column.name and is_sure:
        remarks.warn("column_left_out", column.place, Message(NOT_SCORES))
    elif column.name:
        ask_if_a_player(column, role, remarks)


def _pair_totals(columns: Sequence[Column], choices: Choices) -> None:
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


def _without(words: frozenset[str], heading: str) -> str:
    """What is left without one of these at either end. Only Japanese needs no space before it."""
    for cut in range(1, len(heading)):
        start, end = heading[:cut], heading[cut:]
        if not (start[-1].isalpha() and end[0].isalpha() and end[0] < "\u3000"):
            for word, rest in ((end, start), (start, end)):
                if label(word.strip(" ()_-")) in words:
                    return as_name(rest.strip(" ()_-:"))
    return ""
