"""Random matches, written out in each layout and in our own export, read back the same."""

from datetime import UTC, date, timedelta
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.matches import records
from scoring.models import Kind, Match, Seat
from scoring.rules import OPTIONS, Player, Record, Round, Rules, check_and_score, score
from scoring.transfer.csv_export import write_csv
from scoring.transfer.sheets.reading import Role
from tests.scoring.rules.notation import few_values, played
from tests.scoring.sheet_import.sheets import as_csv, as_xlsx, asks, cells, read

NAMES = ["Ana", "Ben Lee", "O'Neil", "さくら", "יניב", "Zoë, B", "=1+1"]
RULES = st.builds(
    Rules,
    limit=st.sampled_from([40, 100, 200]),
    yaniv_max=st.sampled_from([5, 7]),
    assaf_penalty=st.sampled_from([0, 25, 30]),
    **{
        each.name: st.sampled_from(few_values(each))
        for each in OPTIONS
        if each.affects_scoring and each.type in ("boolean", "choice")
    },
    third_yaniv_bonus=st.sampled_from([0, 10]),
)
examples = settings(max_examples=50)


def play(rules, dice, with_comings_and_goings=False):
    """A finished match, in which people sometimes sit out and are sometimes fined."""
    record = Record(rules, tuple(map(Player, dice.sample(NAMES, dice.randint(2, 5)))))
    for number in range(dice.randint(1, 25)):
        if (sheet := score(record)).finished:
            return sheet
        if with_comings_and_goings and dice.random() < 0.1:
            record = record.with_player_added(Player(f"Late {number}", 15, number))
        still_in = [each.seat for each in score(record).standings if not each.out]
        resting = dice.sample(still_in, number > 0 and len(still_in) > 2 and dice.random() < 0.1)
        playing, seats = (
            [seat for seat in still_in if seat not in resting],
            range(len(record.players)),
        )
        hands = [dice.randint(1, 30) if seat in playing else None for seat in seats]
        caller = dice.choice(playing)
        hands[caller] = dice.randint(0, rules.yaniv_max)
        fines = [dice.randint(-9, 9) if seat == caller else None for seat in seats]
        fined = (tuple(fines), "+fine") if dice.random() < 0.1 else ()
        record = record.with_round_added(Round(caller, tuple(hands), tuple(resting), *fined))
        if with_comings_and_goings and dice.random() < 0.1:
            record = record.with_player_changed(caller, left_after_round=number + 1)
    return check_and_score(Record(rules, record.players, record.rounds, stopped=True))


def written_rows(sheet, layout):
    """Each row's numbers, by name."""
    names, before = [player.name for player in sheet.record.players], [0] * len(sheet.standings)
    if layout == "results":
        yield {names[each.seat]: each.total for each in sheet.standings}
        return
    for scored in sheet.rounds:
        yield {
            names[each.seat]: each.total - (before[each.seat] if layout == "points" else 0)
            for each in scored.results
            if scored.hand_totals[each.seat] is not None
        }
        before = [each.total for each in scored.results]


def outcome(sheet):
    names = [player.name for player in sheet.record.players]
    totals = {names[each.seat]: each.total for each in sheet.standings}
    return totals, {names[seat] for seat in sheet.winners}


def lowest(totals):
    return {name for name, total in totals.items() if total == min(totals.values())}


@pytest.mark.parametrize("layout", ["points", "totals", "results"])
@examples
@given(RULES, st.randoms(use_true_random=True), st.sampled_from([",", ";", "\t", "xlsx"]))
def test_each_layout_gives_back_the_totals_and_winners(layout, rules, dice, format):
    sheets = [play(rules, dice) for _ in range(dice.randint(1, 4))]
    rows = [["Date", *NAMES]] + [
        [str(date(2024, 1, 1) + timedelta(days)), *map(numbers.get, NAMES)]
        for days, sheet in enumerate(sheets)
        for numbers in written_rows(sheet, layout)
    ]

    def as_text(book):
        book.active["H1"].data_type = "s"

    file = as_xlsx(rows, prepare=as_text) if format == "xlsx" else as_csv(rows, delimiter=format)
    said = {"rules": Rules(limit=rules.limit)}
    if asks(file, layout, **said):
        said |= {"roles": dict.fromkeys(NAMES, Role.PLAYER), "split_at_limit": False}
    reading = read(file, layout, **said)
    expected = [each for each in map(outcome, sheets) if any(each[0].values())]
    if layout == "results":
        # One row cannot say who lasted longest, which matters if the last two go out together.
        expected = [(totals, lowest(totals)) for totals, _winners in expected]

    assert [outcome(match.sheet) for match in reading.matches] == expected


def exported(sheet):
    match = Match(kind=Kind.SCORECARD, title="-a;=b")
    seats = [Seat(match=match, number=each.seat) for each in sheet.standings]
    records.fill_rows(match, seats, sheet)
    table = SimpleNamespace(match=match, seats=seats, sheet=sheet, rounds=sheet.record.rounds)
    return b"".join(write_csv([[table]], lambda seats: [seat.name for seat in seats], UTC))


def hands_and_places(sheet):
    rounds = zip(sheet.rounds, sheet.record.rounds, strict=True)
    return (
        [(each.caller, each.hand_totals, played.note) for each, played in rounds],
        [(each.total, each.place, each.tally) for each in sheet.standings],
        outcome(sheet),
    )


@examples
@given(RULES, st.randoms(use_true_random=True))
def test_our_own_export_gives_back_every_hand_and_place(rules, dice):
    sheet = play(rules, dice, with_comings_and_goings=True)
    reading = read(exported(sheet), None)
    [match] = reading.matches

    assert hands_and_places(match.sheet) == hands_and_places(sheet)
    assert (match.title, reading.remarks.warnings, match.sheet.warnings) == ("-a;=b", [], ())


def test_an_export_from_release_1_0_keeps_its_starting_totals():
    players = (Player("Ana", 20), Player("Ben", 47))
    sheet = score(Record(Rules(), players, (Round(0, (2, 3)), Round(1, (9, 1))), stopped=True))
    rows = [row[:-3] for row in cells(exported(sheet).decode("utf-8-sig").replace(";", ""))]
    [match] = read(as_csv(rows), None).matches

    assert rows[0][-1] == "out"
    assert hands_and_places(match.sheet) == hands_and_places(sheet)


def test_an_export_survives_sorting_and_an_edited_total_wins_over_its_hands():
    sheet = play(Rules(ending="open"), Random(1))
    header, *rows = cells(exported(sheet).decode("utf-8-sig").replace(";", ""))
    [match] = read(as_csv([header, *reversed(rows)], delimiter=";"), None).matches
    assert hands_and_places(match.sheet) == hands_and_places(sheet)

    rows[-1][header.index("total")] = "-7"
    reading = read(as_csv([header, *rows]), None)
    assert reading.matches[0].sheet.standings[-1].total == -7
    assert [each.code for each in reading.remarks.warnings] == ["hands_left_out"]


@pytest.mark.parametrize(
    "options",
    [
        {"tie": "safe"},
        {"tie": "shared"},
        {"zero_on_assaf": "everyone"},
        {"out_at_limit": True, "halving": False},
        {"ending": "open", "halving": False, "reductions": [{"at": 102, "to": 7}]},
    ],
)
def test_an_exports_scores_show_its_rules(options):
    players = (Player("Ana"), Player("Ben"), Player("Cy", 90))
    rounds = (played("4* 4 10"), played("4* 3 2"))
    sheet = score(Record(Rules().changed(options), players, rounds, stopped=True))
    [match] = read(exported(sheet), None).matches

    assert hands_and_places(match.sheet) == hands_and_places(sheet)
    assert match.sheet.record.rules.to_json().items() >= options.items()
