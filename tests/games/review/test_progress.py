from collections import Counter

import pytest

from games.review import progress
from tests.games.review.arrange import finished_game, id_of, review_of
from tests.support.play import new_scorecard


def test_accuracy_and_mistakes_add_up_over_my_own_reviews(ana, ben, monkeypatch):
    paths = [finished_game(ben, ana), finished_game(ana, bots=["weak"])]
    new_scorecard(ana, rounds=[(0, [1, 40, 40])], rules={"limit": 30})
    nothing_yet = ana.get("/me/accuracy")
    assert (nothing_yet["pending"], nothing_yet["games"], nothing_yet["accuracy"]) == (2, [], None)
    reviews = [review_of(ana, path) for path in paths]

    found = ana.get("/me/accuracy")

    assert found["pending"] == 0
    assert [(game["id"], game["accuracy"]) for game in found["games"]] == [
        (str(id_of(path)), review["accuracy"]) for path, review in zip(paths, reviews, strict=True)
    ]
    lower, higher = sorted(review["accuracy"] for review in reviews)
    assert lower < found["accuracy"] < higher
    losing = [each for review in reviews for each in review["decisions"] if each["mistake"]]
    counts = Counter(each["mistake"]["code"] for each in losing)
    assert {each["code"]: each["count"] for each in found["mistakes"]} == counts
    by_kind = [each["loss"] for each in found["mistakes"]]
    assert by_kind == sorted(by_kind, reverse=True)
    costliest = found["mistakes"][0]
    losses = [each["loss"] for each in losing if each["mistake"]["code"] == costliest["code"]]
    assert (costliest["loss"], costliest["example"]["loss"]) == (
        pytest.approx(sum(losses)),
        max(losses),
    )

    assert [game["id"] for game in ana.get("/me/accuracy", player="Ben")["games"]] == [
        str(id_of(paths[0]))
    ]
    monkeypatch.setattr(progress, "MOST_GAMES", 1)
    assert ana.get("/me/accuracy")["games"] == found["games"][1:]
