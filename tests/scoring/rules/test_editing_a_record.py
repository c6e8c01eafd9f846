import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.rules import Player, Round, check_and_score, score
from tests.scoring.rules.notation import played, record

# Seat 2 leaves after round 2, when seat 3 joins.
CHANGING_TABLE = (
    record("0 0 0", "1* 9 9", "1* 9 9", "1* 9 - 9")
    .with_player_changed(2, left_after_round=2)
    .with_player_added(Player("Late", 0, 2))
)


def comings_and_goings(match):
    return match.players[2].left_after_round, match.players[3].joined_after_round


@pytest.mark.parametrize(
    ("number", "hands", "expected"),
    [
        (1, "1* 9 9", (3, 3)),
        (3, "1* 9 9 -", (3, 3)),
        (3, "1* 9 - 9", (2, 2)),
        (4, "1* 9 - 9", (2, 2)),
    ],
)
def test_joins_and_departures_keep_their_place_around_an_inserted_round(number, hands, expected):
    edited = CHANGING_TABLE.with_round_inserted(number, played(hands))

    assert comings_and_goings(edited) == expected
    assert check_and_score(edited).warnings == ()
    assert edited.without_round(number) == CHANGING_TABLE


@pytest.mark.parametrize(("number", "expected"), [(1, (1, 1)), (2, (1, 1)), (3, (2, 2))])
def test_joins_and_departures_keep_their_place_around_a_deleted_round(number, expected):
    assert comings_and_goings(CHANGING_TABLE.without_round(number)) == expected


any_round = st.builds(Round, st.none(), st.tuples(*[st.integers(0, 50)] * 3))


@settings(max_examples=60)
@given(st.lists(any_round, min_size=1, max_size=12), any_round, st.data())
def test_a_correction_loses_no_round_and_correcting_back_restores_the_sheet(rounds, wrong, data):
    match = record("0 0 0")
    for each in rounds:
        match = match.with_round_added(each)
    number = data.draw(st.integers(1, len(rounds)))

    corrected = match.with_round_corrected(number, wrong)

    assert len(score(corrected).rounds) == len(rounds)
    assert score(corrected.with_round_corrected(number, rounds[number - 1])) == score(match)
