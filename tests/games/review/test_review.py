from collections import Counter

import pytest

from games.review import storing
from games.review.judge.grades import FLAGGED
from games.review.judge.rounds import judge_round
from games.review.models import Review, SeatReview
from games.review.storing import ClaimLost, work_out
from scoring.models import Seat
from tests.games.review.arrange import SHORT, finished_game, id_of, review_of
from tests.support.play import let_time_pass, make_move, new_game, tick

pytestmark = pytest.mark.any_database


def move_in(step):
    return {"yaniv": step["type"] == "yaniv", "discard": step["discard"], "draw": step["draw"]}


def test_a_review_grades_each_of_a_seats_moves_in_the_replay(ana):
    path = finished_game(ana, bots=["normal", "weak"], rules=SHORT | {"slapdown": True})
    replay, review = ana.get(f"{path}/replay"), review_of(ana, path)

    for player in review["players"]:
        seat = player["seat"]
        own = review_of(ana, path, seat=seat)
        chosen = [
            (played["number"], place, move_in(step))
            for played in replay["rounds"]
            for place, step in enumerate(played["steps"])
            if step["seat"] == seat and played["steps"][place - 1]["table"]["hands"][seat]
        ]
        assert [(d["round"], d["step"], d["played"]) for d in own["decisions"]] == chosen
        assert Counter(d["grade"] for d in own["decisions"]) == Counter(player["grades"])
        assert (own["accuracy"], own["decision_count"]) == (player["accuracy"], len(chosen))
        *_, last = (each for each in replay["rounds"] if each["steps"][0]["table"]["hands"][seat])
        end = {"round": last["number"], "step": len(last["steps"]) - 1}
        assert own["chances"][-1] == end | {"win_chance": seat in replay["winners"]}
    assert (review["seat"], review["complete"]) == (0, True)
    assert review["rounds_reviewed"] == len(replay["rounds"])


def test_a_move_that_loses_anything_says_why_and_can_be_tried_again(ana):
    path = finished_game(ana, bots=["normal"], rules=SHORT | {"limit": 50})
    replay, decisions = ana.get(f"{path}/replay"), review_of(ana, path)["decisions"]

    losing = [each for each in decisions if each["loss"]]

    assert {each["grade"] in FLAGGED for each in losing} == {True, False}
    assert [each for each in decisions if each["retry"] or each["mistake"]] == losing
    for decision in losing:
        retry = decision["retry"]
        before = replay["rounds"][decision["round"] - 1]["steps"][decision["step"] - 1]["table"]
        assert (retry["hand"], retry["discard"]) == (before["hands"][0], before["discard"])
        legal, moves = retry["legal"], retry["moves"]
        assert len(moves) >= len(legal["discards"]) * len(legal["draws"]) + legal["yaniv"]
        best = {"win_chance": decision["win_chance"], "loss": 0, "grade": "best"}
        assert moves[0] == decision["best"] | best
        assert decision["loss"] in [move["loss"] for move in moves]
        assert decision["reasons"]


def test_habits_add_up_every_loss_and_lead_with_the_costliest(ana):
    path = finished_game(ana, bots=["normal"], rules=SHORT | {"limit": 50})
    review, game = review_of(ana, path), str(id_of(path))
    habits, decisions = review["habits"], review["decisions"]

    losses = [each["loss"] for each in habits]
    assert len(losses) > 1
    assert losses == sorted(losses, reverse=True)
    assert sum(losses) == pytest.approx(sum(each["loss"] for each in decisions))
    for habit in habits:
        kind = {"code": habit["code"], "text": habit["text"]}
        moves = [
            {"game": game, "round": each["round"], "step": each["step"], "loss": each["loss"]}
            for each in sorted(decisions, key=lambda each: -each["loss"])
            if each["mistake"] == kind
        ]
        assert (habit["count"], habit["example"]) == (len(moves), moves[0])
        assert habit["practice"] == [each for each in moves if each["loss"] >= 0.005]
    assert ana.get("/me/accuracy")["mistakes"] == habits


def test_moves_made_for_a_player_do_not_count(ana, ben):
    path, view = new_game(ana, ben, turn_seconds=5)
    late, other = (ana, ben) if view["turn_seat"] == 0 else (ben, ana)
    let_time_pass(seconds=6)
    assert tick()
    make_move(other, path)
    late.post(f"{path}/players/{view['turn_seat']}/autoplay")
    let_time_pass(seconds=2)
    assert tick()
    other.post(f"{path}/resign")

    review = review_of(late, path)

    assert (review["decisions"], review["accuracy"], review["error_rate"]) == ([], None, None)
    assert len(review["chances"]) == 3
    assert review_of(other, path)["decision_count"] == 1
    assert late.get("/me/accuracy")["games"] == []


def test_nothing_is_given_away_until_the_game_is_over(ana, ben, cy, api):
    path, view = new_game(ana, ben, cy)
    watcher = api.guest("Watcher")
    watcher.post("/games/join", {"code": view["codes"]["spectator"]})
    make_move((ana, ben, cy)[view["turn_seat"]], path)
    ana.post(f"{path}/resign")

    for client in (ana, ben, watcher):
        assert client.get(f"{path}/review", expect=409, seat=1)["code"] == "match_not_finished"
    assert ana.get("/me/accuracy")["pending"] == 0
    ben.post(f"{path}/resign")

    waiting = ben.send("GET", f"{path}/review")
    assert (waiting.status_code, waiting.headers["Retry-After"]) == (202, "1")
    assert [review_of(client, path)["seat"] for client in (ben, watcher)] == [1, 0]
    api.guest("Stranger").get(f"{path}/review", expect=404)
    ana.get(f"{path}/review", expect=404, seat=3)
    ana.get(f"{path}/review", expect=400, seat="mine")


def test_a_groups_members_may_review_its_games(ana, ben):
    group = ana.post("/groups", {"name": "Fridays"})
    path = finished_game(ana, bots=["weak"], group=group["id"])
    ben.get(f"{path}/review", expect=404)

    ben.post("/groups/join", {"code": group["codes"]["viewer"]})

    assert review_of(ben, path) == review_of(ana, path)


def test_reasons_use_todays_names_since_none_is_stored(ana, ben):
    path = finished_game(ana, ben)
    before = str([review_of(client, path)["decisions"] for client in (ana, ben)])
    assert "Ana" in before or "Ben" in before

    Seat.objects.update(name="100% gone")

    after = str([review_of(client, path)["decisions"] for client in (ana, ben)])
    assert after == before.replace("Ana", "100% gone").replace("Ben", "100% gone")
    assert not any(name in str(list(SeatReview.objects.values())) for name in ("Ana", "Ben"))


def test_a_huge_game_is_reviewed_as_far_as_the_limit(ana, monkeypatch):
    monkeypatch.setattr(storing, "MOST_MOVES", 2)
    path = finished_game(ana, bots=["normal"], rules={"limit": 50})

    review = review_of(ana, path)

    assert (review["complete"], review["rounds_reviewed"]) == (False, 1)
    assert {each["round"] for each in review["decisions"] + review["chances"]} == {1}


class TestWorkedOutOnce:
    @pytest.fixture
    def path(self, ana, ben):
        path, view = new_game(ana, ben)
        make_move((ana, ben)[view["turn_seat"]], path)
        ana.post(f"{path}/resign")
        return path

    def refuses_to_start(self, path):
        with pytest.raises(ClaimLost):
            work_out(id_of(path), lambda *_: pytest.fail("It was judged twice."))
        return True

    def test_a_second_server_leaves_it_alone_during_the_work_and_after(self, ana, path):
        work_out(id_of(path), lambda *args: self.refuses_to_start(path) and judge_round(*args))
        Review.objects.update(claimed_until=None)

        assert self.refuses_to_start(path)
        ana.get(f"{path}/review", expect=200)

    def test_a_server_that_was_overtaken_stores_nothing(self, ana, path):
        def stalled(*arguments):
            Review.objects.update(claimed_until=None)
            work_out(id_of(path), judge_round)
            return []

        with pytest.raises(ClaimLost):
            work_out(id_of(path), stalled)

        assert sum(each["decision_count"] for each in review_of(ana, path)["players"]) == 1

    def test_an_older_format_is_worked_out_afresh(self, ana, path):
        first = review_of(ana, path)
        Review.objects.update(format=storing.FORMAT + 1, claimed_until=None)

        ana.get(f"{path}/review", expect=202)
        assert review_of(ana, path) == first

    def test_a_failure_is_told_and_then_tried_again(self, ana, path):
        with pytest.raises(ZeroDivisionError):
            work_out(id_of(path), lambda *_: 1 / 0)

        assert ana.send("GET", f"{path}/review").headers["Retry-After"] == "15"
        ana.get(f"{path}/review", expect=503)
        assert ana.get("/me/accuracy")["pending"] == 0
        Review.objects.update(claimed_until=None)
        assert review_of(ana, path)["complete"]
