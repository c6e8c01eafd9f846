import pytest

from tests.games.review.arrange import finished_game, review_of
from tests.support.play import make_move, new_game, play_out, tick

pytestmark = pytest.mark.any_database


def play_a_round(path, *people):
    while people[0].get(path)["round_number"] == 1:
        on_turn = [each for each in people if each.get(path)["legal"]]
        assert make_move(*on_turn, path) if on_turn else tick()


def test_against_bots_a_round_is_reviewed_at_once_as_it_will_be_at_the_end(ana, api):
    path, view = new_game(ana, bots=["normal", "weak"], rules={"max_rounds": 2})
    ana.get(f"{path}/rounds/1/review", expect=404)
    play_a_round(path, ana)

    early = ana.get(f"{path}/rounds/1/review")

    for number in (0, 2, 10**30):
        ana.get(f"{path}/rounds/{number}/review", expect=404)
    watcher = api.guest("Watcher")
    watcher.post("/games/join", {"code": view["codes"]["spectator"]})
    watcher.get(f"{path}/rounds/1/review", expect=403)
    play_out(path, ana)
    decisions = [each for each in review_of(ana, path)["decisions"] if each["round"] == 1]
    assert early["decisions"] == decisions
    assert early["costliest"] == max(decisions, key=lambda each: each["loss"])
    steps = ana.get(f"{path}/replay")["rounds"][0]["steps"]
    assert [turn["step"] for turn in early["turns"]] == list(range(1, len(steps) - 1))
    assert all(turn["discard"] == steps[turn["step"]]["discard"] for turn in early["turns"])


def test_every_round_is_judged_on_its_own_totals_and_calls(ana):
    path = finished_game(ana, bots=["weak", "weak"], rules={"limit": 60, "third_yaniv_bonus": 10})
    review = review_of(ana, path)

    numbers = range(1, review["rounds_reviewed"] + 1)
    rounds = [ana.get(f"{path}/rounds/{number}/review") for number in numbers]

    assert len(rounds) > 2
    assert [move for each in rounds for move in each["decisions"]] == review["decisions"]


def test_with_other_people_it_waits_for_the_end_even_if_they_have_gone(ana, ben):
    path, _view = new_game(ana, ben, bots=["normal"])
    play_a_round(path, ana, ben)

    assert ana.get(f"{path}/rounds/1/review", expect=409)["code"] == "match_not_finished"
    ben.post(f"{path}/resign")
    for client in (ana, ben):
        client.get(f"{path}/rounds/1/review", expect=409)
    ana.post(f"{path}/resign")
    assert ben.get(f"{path}/rounds/1/review")["seat"] == 2
