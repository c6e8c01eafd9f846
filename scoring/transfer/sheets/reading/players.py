"""Which columns are players. A heading is a guess, and the numbers under it must bear it out."""

from collections.abc import Sequence

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading import patterns
from scoring.transfer.sheets.reading.choices import Choices
from scoring.transfer.sheets.reading.columns import Column, having
from scoring.transfer.sheets.reading.patterns import ROWS_TO_BE_SURE, Numbers, filled
from scoring.transfer.sheets.reading.remarks import Remarks, answer, quoted
from scoring.transfer.sheets.reading.running_totals import pair_totals
from scoring.transfer.sheets.reading.words import SERIALS, TOTAL, Role, label

# An Assaf leaves a round with no 0, so any column can seem to win a few.
SHARE_WON_BY_CHANCE = 0.25

# Above this it is a year, or a date.
HIGHEST_RESULT = 1100

NO_SCORES = gettext_noop("This column has no scores, so it is left out.")
NOT_SCORES = gettext_noop("These numbers are not like a player’s scores, so they are left out.")
IS_A_PLAYER = gettext_noop("Is “%(name)s” a player?")
YES = gettext_noop("Yes, a player")
NO = gettext_noop("No, not a player")


def find_players(columns: Sequence[Column], choices: Choices, remarks: Remarks) -> None:
    """Corrects the columns' roles."""
    pair_totals(columns, choices)
    _leave_out_words(columns, remarks)
    paired = {each for it in columns if it.running_total for each in (it, it.running_total)}
    unsure = [it for it in columns if it.has_numbers and not it.is_chosen and it not in paired]
    _leave_out_a_sum(columns, unsure, choices, remarks)
    doubtful = [
        it for it in unsure if it.role != Role.PLAYER or not it.name or _is_regular(it.numbers)
    ]
    players = [it for it in having(Role.PLAYER, columns) if it not in doubtful and any(it.sample)]
    players += _make_up_a_table(MIN_PLAYERS - len(players), doubtful, remarks)
    for column in doubtful:
        if column not in players:
            _judge(column, [each.numbers for each in players], choices, remarks)
            players += having(Role.PLAYER, [column])


def _leave_out_a_sum(
    columns: Sequence[Column], unsure: list[Column], choices: Choices, remarks: Remarks
) -> None:
    """First, since beside the sum of them all, any score would look odd."""
    scored = [
        it
        for it in columns
        if it.has_numbers and not _is_regular(it.numbers)
        if it.role == Role.PLAYER or (it in unsure and _sounds_like_a_name(it))
    ]
    for column in reversed(having(Role.PLAYER, scored)):
        if column in unsure and _is_a_sum(column, scored, choices):
            unsure.remove(column)
            _leave_out(column, Role.IGNORE, len(column.texts) >= ROWS_TO_BE_SURE, remarks)
            return


def _make_up_a_table(missing: int, doubtful: Sequence[Column], remarks: Remarks) -> list[Column]:
    """It needs two players, however odd their scores."""
    spare = [
        it for it in doubtful if it.name and (it.role == Role.PLAYER or _sounds_like_a_name(it))
    ]
    spare.sort(key=lambda it: (_is_regular(it.numbers), patterns.counts(it.numbers), -it.index))
    for column in (taken := spare[: max(0, missing)]):
        column.role = Role.PLAYER
        if len(spare) > len(taken) and _is_regular(column.numbers):
            ask_if_a_player(column, Role.IGNORE, remarks)
    return taken


def ask_if_a_player(column: Column, otherwise: Role, remarks: Remarks) -> None:
    yes = answer(YES, column=f"{column.key}:player")
    no = answer(NO, column=f"{column.key}:{otherwise}")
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
    elif max(filled(numbers)) <= HIGHEST_RESULT:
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
    # Three hands in a row may be 11, 12 and 13.
    is_sure = len(values) >= ROWS_TO_BE_SURE + (min(values) > 1)
    if patterns.counts(numbers) or (not column.name and values == [1]):
        role = Role.ROUND if patterns.starts_again(numbers) or not column.name else Role.IGNORE
        if len(values) < ROWS_TO_BE_SURE and min(values) > 1 and column.name:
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
