import pytest

from games.review.judge import habits
from games.review.judge.habits import ranked, tally_of
from games.training.habits_trial import GAMES_TOGETHER, HABITS, decisions_in_a_match, is_found


def moves(kind, *losses):
    return [
        {"round": 1, "step": step, "loss": loss, "mistake": kind}
        for step, loss in enumerate(losses, start=1)
    ]


def test_many_small_losses_outrank_one_blunder_and_many_smaller_ones():
    played = moves("risky_call", 0.09) + moves("missed_card", *[0.01] * 11)
    played += moves("wrong_discard", *[0.001] * 20) + moves(None, 0)

    found = ranked({"game": tally_of(played)})

    assert [(each["code"], each["count"], each["loss"]) for each in found] == [
        ("missed_card", 11, 0.11),
        ("risky_call", 1, 0.09),
        ("wrong_discard", 20, 0.02),
    ]
    assert [len(each["practice"]) for each in found] == [11, 1, 0]


def test_practice_has_the_costliest_of_all_the_games(monkeypatch):
    monkeypatch.setattr(habits, "MOST_EXAMPLES", 2)
    games = {"old": moves("missed_card", 0.01, 0.02, 0.05), "new": moves("missed_card", 0.03)}

    [habit] = ranked({game: tally_of(played) for game, played in games.items()})

    assert [(each["game"], each["step"]) for each in habit["practice"]] == [("old", 3), ("new", 1)]
    assert (habit["count"], habit["loss"]) == (4, 0.11)


@pytest.mark.medium
@pytest.mark.parametrize("habit", HABITS, ids=lambda habit: habit.name)
def test_a_bots_one_bad_habit_is_found(habit):
    games = [tally_of(decisions_in_a_match(habit, f"test {n}")) for n in range(GAMES_TOGETHER)]

    assert is_found(habit, games, within=1)
    assert sum(is_found(habit, [game], within=2) for game in games) > GAMES_TOGETHER / 2
