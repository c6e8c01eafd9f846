import pytest

from scoring.rules import Impossible, Reduction, check_and_score, score
from tests.scoring.rules.notation import record, totals

OPEN_PAST_THE_LIMIT = {"ending": "open", "reductions": [{"at": 200, "to": 150}]}


@pytest.mark.parametrize(
    ("options", "before", "hands", "after", "out", "starter", "winners"),
    [
        ({}, "0 0 0 0", "3* 8 12 25", "0 8 12 25", [], 0, ()),
        ({}, "0 0 0", "4* 3 9", "34 3 9", [], 1, ()),
        ({}, "0 0 0", "5 5* 5", "5 35 5", [], 2, ()),
        ({}, "0 98 0", "2* 5 9", "0 103 9", [1], 0, ()),
        ({}, "0 95 44", "2* 5 6", "0 50 25", [], 0, ()),
        ({}, "50 10", "1* 9", "50 19", [], 0, ()),
        ({}, "66 0", "4* 4", "50 4", [], 1, ()),
        ({}, "80 99", "4* 3", "114 102", [0, 1], None, (1,)),
        ({}, "0 99 0", "4* 3 20", "34 102 20", [1], 0, ()),
        ({"limit": 200}, "0 44 95 190", "1* 6 5 10", "0 50 50 100", [], 0, ()),
        ({"zero_on_assaf": "assafers"}, "0 0 0 0", "5* 4 2 9", "35 0 0 9", [], 2, ()),
        ({"zero_on_assaf": "lowest"}, "0 0 0 0", "5* 4 2 9", "35 4 0 9", [], 2, ()),
        ({"ending": "first_out"}, "12 4 97", "2* 8 9", "12 12 106", [2], None, (0, 1)),
        ({"halving": False}, "0 95 44", "2* 5 6", "0 100 50", [], 0, ()),
        ({"assaf_penalty": 0}, "0 0", "4* 3", "4 3", [], 1, ()),
        ({}, "0 0 0", "9 7 7", "9 7 7", [], 1, ()),
        ({"limit": 50}, "0 20", "1* 5", "0 12", [], 0, ()),
        ({"limit": 101}, "0 45 96", "1* 5 5", "0 50 50", [], 0, ()),
        ({"assaf_adds_hand": False}, "0 0", "4* 2", "30 2", [], 1, ()),
        ({"zero_on_assaf": "first_lowest"}, "0 0 0 0", "2 5* 9 2", "2 35 9 0", [], 3, ()),
        ({"zero_on_assaf": "first_lowest"}, "0 0 0 0", "2 2 5* 3", "0 2 35 3", [], 0, ()),
        ({"ending": "open"}, "640 95", "1* 12", "640 107", [], 0, ()),
        ({"ending": "open"}, "640 95", "1* 5", "640 50", [], 0, ()),
        ({"max_rounds": 1}, "20 5 9", "1* 9 5", "20 14 14", [], None, (1, 2)),
        ({}, "20 40", "| 30 -10", "50 30", [], None, ()),
        ({}, "10 95", "3* 5 | - 60", "10 110", [1], None, (0,)),
        ({}, "10 95 0", "3* 9 9 | - -4", "10 100 9", [], 0, ()),
        ({"tie": "safe"}, "0 0 0", "4 4* 9", "4 0 9", [], 0, ()),
        ({"tie": "shared"}, "0 0 0 0", "4 4* 9 4", "0 0 9 0", [], 3, ()),
        ({"tie": "shared"}, "0 46", "4* 4", "0 46", [], 1, ()),
        ({"tie": "shared"}, "0 0", "4 4", "4 4", [], 0, ()),
        ({"tie": "safe"}, "0 0 0", "4* 4 3", "34 4 3", [], 2, ()),
        ({"tie": "shared"}, "0 0 0", "4* 4 3", "34 4 3", [], 2, ()),
        ({"tie": "safe", "zero_on_assaf": "assafers"}, "0 0 0", "4* 4 3", "34 0 0", [], 2, ()),
        ({"zero_on_assaf": "everyone"}, "0 0 99", "4* 3 20", "34 0 99", [], 1, ()),
        ({"zero_on_assaf": "everyone"}, "0 0 0", "2* 3 20", "0 3 20", [], 0, ()),
        ({"out_at_limit": True, "halving": False}, "0 95 94", "2* 5 5", "0 100 99", [1], 0, ()),
        ({"out_at_limit": True}, "0 95 96", "2* 5 5", "0 50 101", [2], 0, ()),
        ({"out_at_limit": True}, "0 95 0", "| - 5", "0 100 0", [1], None, ()),
        ({"out_at_limit": True, "ending": "open"}, "0 100", "1* 5", "0 105", [], 0, ()),
        (OPEN_PAST_THE_LIMIT, "0 195 95", "1* 5 5", "0 150 50", [], 0, ()),
        ({"preset": "dhumbal"}, "71 45 30", "4* 4 65", "100 49 95", [0], 1, ()),
    ],
)
def test_worked_examples(options, before, hands, after, out, starter, winners):
    sheet = check_and_score(record(before, hands, **options))

    assert totals(sheet) == after
    assert [standing.seat for standing in sheet.standings if standing.out] == out
    assert (sheet.next_starter, sheet.winners) == (starter, winners)


def test_a_tables_own_reduction_adds_to_halving_and_replaces_it_at_the_same_total():
    own = [{"at": 200, "to": 150}, {"at": 50, "to": 25}]
    sheet = score(record("0 195 45 95", "1* 5 5 5", limit=200, reductions=own))

    assert totals(sheet) == "0 150 25 50"
    assert sheet.rounds[0].results[1].reduction == Reduction(200, 150)


def test_every_third_successful_call_earns_the_bonus_even_below_zero():
    rounds = ["1* 9", "9 1*", "1* 9", "4* 4", "1* 9"]
    sheet = score(record("0 0", *rounds, third_yaniv_bonus=50))

    assert [each.results[0].bonus for each in sheet.rounds] == [0, 0, 0, 0, 50]
    assert totals(sheet) == "-7 31"


def test_the_bonus_triggers_no_reduction():
    assert totals(score(record("70 0", *["1* 2"] * 3, third_yaniv_bonus=20))) == "50 6"


def test_tallies_count_calls_assafs_and_halvings():
    caller, other = score(record("0 38", "1* 9", "4* 3")).standings

    assert (caller.tally.calls, caller.tally.successful_calls, caller.tally.points) == (2, 1, 34)
    assert (other.tally.assafs_made, other.tally.halvings, other.tally.rounds_played) == (1, 1, 2)


@pytest.mark.parametrize("tie", ["safe", "shared"])
def test_a_tie_that_is_no_assaf_counts_as_a_successful_call(tie):
    sheet = score(record("0 0", *["2* 2"] * 3, tie=tie, third_yaniv_bonus=20))
    caller, other = sheet.standings

    assert [each.assafers for each in sheet.rounds] == [()] * 3
    assert (caller.total, caller.tally.successful_calls, other.tally.assafs_made) == (-20, 3, 0)


@pytest.mark.parametrize(
    ("before", "options", "code"),
    [
        ("0 100", {"out_at_limit": True}, "starting_total_too_high"),
        ("0 0", OPEN_PAST_THE_LIMIT | {"ending": "first_out"}, "invalid_reduction"),
        ("0 0", {"ending": "open", "reductions": [{"at": 1001, "to": 5}]}, "invalid_reduction"),
    ],
)
def test_what_the_limit_rules_out(before, options, code):
    with pytest.raises(Impossible) as refusal:
        check_and_score(record(before, **options))
    assert refusal.value.code == code
