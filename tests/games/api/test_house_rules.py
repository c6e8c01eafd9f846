import pytest

from tests.games.api.arrange import arranged_game
from tests.games.review.arrange import finished_game, review_of
from tests.support.play import make_move, new_game

HANDS = ["AH QH KH KS", "2C 9D"]


def test_legal_says_which_draws_wait_for_a_set_or_run(ana, ben):
    path = arranged_game(ana, ben, hands=HANDS, rules={"take_after_group": True})

    legal = ana.get(path)["legal"]
    refusal = ana.post(f"{path}/turn", {"discard": ["KS"], "draw": "5D"}, expect=422)
    ana.post(f"{path}/turn", {"discard": ["KS", "KH"], "draw": "5D"})
    ben.post(f"{path}/turn", {"discard": ["9D"], "draw": "stock"})

    assert (legal["draws"], legal["draws_after_group"]) == (["stock"], ["3D", "5D"])
    assert (refusal["code"], refusal["errors"][0]["pointer"]) == ("illegal_draw", "/draw")
    assert ana.get(path)["legal"]["draws"] == ["stock", "9D"]
    assert "draws_after_group" not in ana.get(path)["legal"]


def test_a_run_may_be_short_mixed_and_end_in_an_ace(ana, ben):
    rules = {"min_run": 2, "ace_high": True, "mixed_runs": True}
    path = arranged_game(ana, ben, hands=HANDS, rules=rules)

    assert ["KS", "AH"] in ana.get(path)["legal"]["discards"]
    view = ana.post(f"{path}/turn", {"discard": ["AH", "QH", "KS"], "draw": "stock"})
    assert view["discard"] == ["QH", "KS", "AH"]


@pytest.mark.postgres_too
@pytest.mark.django_db(transaction=True)
def test_the_last_card_of_the_stock_ends_a_round_of_dhumbal(ana, ben):
    rules = {"preset": "dhumbal", "yaniv_max": 0, "max_rounds": 1}
    path, view = new_game(ana, ben, rules=rules)

    for _ in range(view["stock_count"]):
        view = make_move((ana, ben)[view["turn_seat"]], path)

    [played] = ana.get(f"{path}/replay")["rounds"]
    assert (view["status"], view["last_round"]["caller"]) == ("finished", None)
    assert [each["total"] for each in view["players"]] == view["last_round"]["hand_totals"]
    assert [step["type"] for step in played["steps"][-2:]] == ["turn", "empty_stock"]


def test_a_game_under_all_of_them_is_played_by_bots_and_reviewed(ana):
    rules = {"preset": "dhumbal", "max_rounds": 2, "tie": "shared", "take_after_group": True}
    rules |= {"min_run": 2, "ace_high": True, "mixed_runs": True, "zero_on_assaf": "everyone"}
    path = finished_game(ana, bots=["weak", "normal", "strong"], rules=rules)

    review = review_of(ana, path, seat=3)

    assert review["complete"]
    assert {each["grade"] for each in review["decisions"]} == {"best"}
