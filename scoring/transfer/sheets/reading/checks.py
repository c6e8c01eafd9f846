"""Checking the matches as read against the rest of the sheet: its totals, winners and players."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import prod

from scoring.people.names import fold_name
from scoring.rules import MIN_PLAYERS, Message, Sheet, gettext_noop
from scoring.transfer.sheets.reading.choices import Choices, Layout, RowRole
from scoring.transfer.sheets.reading.columns import Column, having
from scoring.transfer.sheets.reading.entries import Entry, Scores
from scoring.transfer.sheets.reading.patterns import SMALL
from scoring.transfer.sheets.reading.players import ask_if_a_player
from scoring.transfer.sheets.reading.remarks import Remarks, answer, quoted
from scoring.transfer.sheets.reading.words import WINNER, Role, label
from scoring.transfer.sheets.reading.written import WrittenMatch

# The chance that a real player does so, for one who wins and for any other.
UNLIKELY, TOO_UNLIKELY = 0.03, 0.002

WRONG_TOTAL = gettext_noop("The total here is %(written)s, but the rows above give %(total)s.")
OTHER_LEADER = gettext_noop("This total has another winner than the rows above it. Which is right?")
ROWS_STAND = gettext_noop("The rows: %(name)s wins")
TOTAL_STANDS = gettext_noop("The total: %(name)s wins")
NOT_A_TOTAL = gettext_noop("This row is called a total, but is not their sum. What is it?")
STILL_A_TOTAL = gettext_noop("A total: leave it out")
A_MATCH = gettext_noop("A match of its own")
TOTAL_FALLS = gettext_noop("This total falls from %(before)s to %(after)s, which is no halving.")
OTHER_WINNER = gettext_noop("The sheet says that %(said)s won, but by the scores %(name)s did.")
SCORES_STAND = gettext_noop("Go by the scores, in every match")
SKIP_MATCH = gettext_noop("Leave this match out")


def check_total_rows(
    matches: Sequence[WrittenMatch], layout: Layout, choices: Choices, remarks: Remarks
) -> None:
    """A total may be of its own match, of those since the last total, or of the whole table."""
    since_total, of_table = Counter[int](), Counter[int]()
    for match in sorted(matches, key=lambda each: each.entries[0].row.number):
        since_total.update(match.totals)
        of_table.update(match.totals)
        if row := match.total_row:
            readings = (match.totals, since_total, of_table)
            wrong = min((_differences(row.scores, each) for each in readings), key=len)
            is_its_own = layout != Layout.RESULTS and since_total == Counter(match.totals)
            if wrong and not _settle_total(match, row, is_its_own, layout, choices, remarks):
                for seat, total in wrong.items():
                    message = Message(WRONG_TOTAL, written=row.scores[seat], total=total)
                    remarks.warn("total_differs", match.sheet.place(row, seat), message)
            since_total.clear()


def _differences(written: Scores, totals: dict[int, int]) -> dict[int, int]:
    sums = {seat: totals.get(seat, 0) for seat in range(len(written))}
    return {seat: total for seat, total in sums.items() if written[seat] not in (None, total)}


def _settle_total(
    match: WrittenMatch,
    row: Entry,
    is_its_own: bool,
    layout: Layout,
    choices: Choices,
    remarks: Remarks,
) -> bool:
    """Whether a total that differs has been made to stand, or has been asked about."""
    place, players = match.sheet.place(row), match.sheet.players
    chosen, say = choices.role_of_row(place), place.with_role
    written = {n: it for n in match.totals if (it := row.scores[n]) is not None}
    if chosen == RowRole.FINAL and written:
        seats = range(len(players))
        match.add(
            row,
            tuple(written[n] - match.totals[n] or None if n in written else None for n in seats),
        )
        return True
    if chosen or len(written) < MIN_PLAYERS:
        return False
    if (
        layout == Layout.RESULTS
        and max(written.values()) <= choices.rules.limit + choices.highest_round
    ):
        answers = (
            answer(STILL_A_TOTAL, row=say(RowRole.TOTAL)),
            answer(A_MATCH, row=say(RowRole.SCORES)),
        )
        remarks.ask("is_a_total", place, Message(NOT_A_TOTAL), *answers)
        return True
    by_rows, by_total = (min(each, key=each.__getitem__) for each in (match.totals, written))
    if not is_its_own or written.get(by_rows) == written[by_total]:
        return False
    rows = answer(Message(ROWS_STAND, name=players[by_rows].name), row=say(RowRole.TOTAL))
    total = answer(Message(TOTAL_STANDS, name=players[by_total].name), row=say(RowRole.FINAL))
    remarks.ask("total_differs", place, Message(OTHER_LEADER), rows, total)
    return True


def check_falls(matches: Sequence[WrittenMatch], choices: Choices, remarks: Remarks) -> None:
    """Of running totals. One that keeps falling is nobody's."""
    halved = set(choices.rules.reductions_in_force.values())
    falls, rows = defaultdict(list), Counter[Column]()
    for match in matches:
        for entry, line in zip(match.entries, match.lines, strict=True):
            for seat in match.totals:
                points, total = line[seat] or 0, entry.scores[seat] or 0
                rows[match.sheet.players[seat]] += 1
                if points < 0 and total not in halved:
                    message = Message(TOTAL_FALLS, before=total - points, after=total)
                    falls[match.sheet.players[seat]].append(
                        (match.sheet.place(entry, seat), message)
                    )
    for column, own in falls.items():
        remarks.warn("total_falls", *own[0])
        if (
            len(falls) == 1
            and len(rows) > MIN_PLAYERS
            and 5 * len(own) > rows[column]
            and not column.is_chosen
        ):
            ask_if_a_player(column, Role.IGNORE, remarks)


def check_players(
    matches: Sequence[WrittenMatch], layout: Layout, choices: Choices, remarks: Remarks
) -> None:
    """Asks about a column that never does what players do: call a round, or lose a match."""
    played: dict[str, list[tuple[WrittenMatch, int]]] = defaultdict(list)
    for match in matches:
        for seat in match.totals:
            played[fold_name(match.sheet.players[seat].name)].append((match, seat))
    for own in played.values():
        column = own[0][0].sheet.players[own[0][1]]
        if column.is_chosen or any(len(match.totals) <= MIN_PLAYERS for match, _seat in own):
            continue
        is_odd = _never_loses(own, choices) if layout == Layout.RESULTS else _never_calls(own)
        if is_odd:
            ask_if_a_player(column, Role.IGNORE, remarks)


def _never_calls(own: Sequence[tuple[WrittenMatch, int]]) -> bool:
    chance, wins, rounds, calls, ties, highest = 1.0, False, 0, 0, 0, 0
    for match, seat in own:
        for entry, line in zip(match.entries, match.lines, strict=True):
            if (points := line[seat]) is None:
                continue
            others = [it for n, it in enumerate(line) if n != seat and it is not None]
            has_a_dash = any(n != seat and n in match.totals for n in entry.marked)
            if 0 in others or (points == 0 and has_a_dash and seat not in entry.marked):
                chance, rounds = chance * len(others) / (len(others) + 1), rounds + 1
                ties += points == 0
            else:
                calls += points == 0
            highest = max(highest, points)
        wins |= len(match.lines) > 1 and match.totals[seat] == min(match.totals.values())
    if wins and highest <= min(SMALL, 2 * rounds):
        # A count of Assafs has a 0 in most rounds, and now and then the only one.
        return not calls or 2 * ties > rounds
    return not calls and chance < (UNLIKELY if wins else TOO_UNLIKELY)


def _never_loses(own: Sequence[tuple[WrittenMatch, int]], choices: Choices) -> bool:
    limit, totals = choices.rules.highest_total, [match.totals[seat] for match, seat in own]
    within = [sum(it <= limit for it in match.totals.values()) for match, _seat in own]
    sizes = [len(match.totals) for match, _seat in own]
    if max(totals) > limit or 1 in within or within == sizes:
        return False
    wins_all = all(match.totals[seat] == min(match.totals.values()) for match, seat in own)
    lucky = [1] * len(own) if wins_all else within
    chance = prod(a / b for a, b in zip(lucky, sizes, strict=True))
    return chance < TOO_UNLIKELY or max(totals) <= SMALL


def check_winner(match: WrittenMatch, scored: Sheet, remarks: Remarks) -> None:
    """Several names in the column of one match are the winners of its rounds."""
    rows = [it for it in (*match.entries, match.total_row) if it and it.winner]
    said = {fold_name(each.winner) for each in rows}
    if len(said) != 1:
        return
    names = {fold_name(each.name) for each in (*match.sheet.players, *match.sheet.columns)}
    winners = [scored.record.players[seat].name for seat in scored.winners]
    if not said <= names or said & set(map(fold_name, winners)):
        return
    message = Message(OTHER_WINNER, said=quoted(rows[0].winner), name=", ".join(winners))
    skip = answer(SKIP_MATCH, row=match.place.with_role(RowRole.SKIP_MATCH))
    for column in having(Role.IGNORE, match.sheet.columns):
        if label(column.heading) in WINNER:
            place = match.sheet.table.place(rows[0].row, column.index)
            stand = answer(SCORES_STAND, column=f"{column.key}:ignore")
            remarks.ask("other_winner", place, message, stand, skip)
