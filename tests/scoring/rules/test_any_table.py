"""Lines, a fixed number of rounds, seating, and players who never played."""

from dataclasses import replace

import pytest

from scoring.rules import Impossible, Player, check_and_score, score
from tests.scoring.rules.notation import places, played, record, totals


def test_a_line_is_no_round_for_the_count_the_tallies_or_the_starter():
    sheet = check_and_score(record("0 0 0", "9 1* 9", "| 5 - -", max_rounds=2))

    assert (totals(sheet), sheet.finished, sheet.next_starter) == ("14 0 9", False, 1)
    assert (sheet.standings[0].tally.rounds_played, sheet.standings[0].tally.points) == (1, 9)
    assert sheet.warnings == sheet.rounds[1].sat_out == ()


def test_rounds_past_the_last_are_kept_but_not_counted():
    sheet = score(record("0 0", "1* 9", "20 1*", max_rounds=1))

    assert (totals(sheet), sheet.winners) == ("0 9", (0,))
    assert sheet.warnings == (("round_not_counted", 2, None),)


def test_an_adjustment_reaches_someone_who_sat_out_but_not_someone_who_is_out():
    match = record("0 99 0 0", "1* 9 9 9").with_round_added(played("1* - 9 - | - -50 - 7", [3]))
    sheet = check_and_score(match)

    assert totals(sheet) == "0 108 18 16"
    assert [sheet.adjustment(2, seat) for seat in range(4)] == [0, 0, 0, 7]
    assert sheet.warnings == (("adjustment_after_out", 2, 1),)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("| - -", "missing_hand"),
        ("4 | 5", "missing_hand"),
        ("| 1 2 3", "too_many_adjustments"),
        ("| 100001", "impossible_adjustment"),
    ],
)
def test_an_impossible_adjustment_is_refused(text, code):
    with pytest.raises(Impossible) as refusal:
        check_and_score(record("0 0", text))

    assert refusal.value.code == code


def test_only_an_open_match_starts_above_its_limit():
    assert totals(check_and_score(record("100000 0", ending="open"))) == "100000 0"
    for match in (record("100001 0", ending="open"), record("101 0")):
        with pytest.raises(Impossible, match="cannot start"):
            check_and_score(match)


def test_seating_breaks_a_tie_for_the_start_and_changes_no_score():
    match = record("0 0 0 0", "2 5* 9 2", zero_on_assaf="first_lowest")
    reseated = score(replace(match, seating=(1, 0, 3, 2)))

    assert (score(match).next_starter, reseated.next_starter) == (3, 0)
    assert totals(reseated) == totals(score(match))


def test_someone_who_sat_out_every_round_is_placed_last():
    match = replace(record("0 0 0").with_round_added(played("1* - 9", [1])), stopped=True)
    sheet = check_and_score(match)

    assert (sheet.winners, places(sheet), sheet.idle) == ((0,), [1, 3, 2], (1,))


def test_before_the_first_round_a_total_of_nothing_leads():
    assert places(score(record("10 0"))) == [2, 1]


@pytest.mark.parametrize("rounds", [1, 3])
def test_the_last_round_goes_back_ahead_of_whoever_came_or_went_after_it(rounds):
    match = record("0 0 0", *["1* 9 9"] * rounds).with_player_added(Player("Late", 9, rounds))
    match = match.with_player_changed(1, left_after_round=rounds)

    assert match.without_round(rounds).with_round_inserted(rounds, match.rounds[-1]) == match
