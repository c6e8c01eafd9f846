from dataclasses import replace

from scoring.rules import Player, check_and_score, score
from tests.scoring.rules.notation import places, played, record, totals


def test_those_who_went_out_later_are_placed_higher_then_by_total():
    sheet = score(record("0 90 95 99", "1* 2 2 2", "1* 40 9 -"))

    assert places(sheet) == [1, 3, 2, 4]
    assert sheet.winners == (0,)


def test_equals_share_a_place():
    assert places(score(record("5 9 5 20"))) == [1, 3, 1, 4]


def test_who_quits_a_duel_loses_whatever_the_totals():
    sheet = score(record("10 80").with_player_changed(0, left_after_round=0))

    assert (sheet.finished, sheet.winners, places(sheet)) == (True, (1,), [2, 1])


def test_nobody_wins_if_everyone_leaves_together():
    match = record("0 0", "1* 9")
    for seat in (0, 1):
        match = match.with_player_changed(seat, left_after_round=1)

    assert score(match).winners == ()


def test_leaving_never_triggers_first_out():
    match = record("0 0 0", "1* 9 9", ending="first_out").with_player_changed(0, left_after_round=1)
    sheet = score(match)

    assert (sheet.finished, sheet.next_starter) == (False, 1)


def test_leaving_after_the_end_does_not_undo_a_win():
    assert score(record("0 99", "1* 9").with_player_changed(0, left_after_round=1)).winners == (0,)


def test_a_match_stopped_early_is_ranked_by_totals():
    sheet = score(replace(record("30 10 20", "1* 9 9"), stopped=True))

    assert (sheet.winners, places(sheet), sheet.next_starter) == ((1,), [3, 1, 2], None)


def test_a_late_joiner_starts_on_the_highest_total_still_in_with_no_reduction():
    match = record("50 99 0", "1* 9 9").with_player_added(Player("Late", joined_after_round=1))

    assert totals(check_and_score(match.with_round_added(played("1* - 9 2")))) == "50 108 18 52"


def test_a_joiner_after_the_end_cannot_win():
    sheet = score(record("60 99", "1* 9").with_player_added(Player("Late", 0, 1)))

    assert (sheet.winners, places(sheet)) == ((0,), [1, 2, 3])
    assert [warning.code for warning in sheet.warnings] == ["joined_after_end"]


def test_a_hand_from_someone_out_scores_nothing_but_still_catches_the_caller():
    sheet = check_and_score(record("0 99 0", "1* 9 9", "4* 3 9"))

    assert totals(sheet) == "34 108 18"
    assert sheet.warnings == (("hand_after_out", 2, 1),)


def test_a_lone_host_has_not_won():
    assert not score(record("0")).finished
