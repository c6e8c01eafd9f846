"""Two phones score one game. B runs the pages, and A is the API: no round is lost or doubled."""

import pytest

from tests.phones.remote import Stopped
from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]
THREE = [(0, 4, 12, 25, 18), (1, 9, 3, 25, 6), (2, 7, 11, 2, 14)]
X, Y = (0, 1, 5, 6, 7), (0, 2, 8, 9, 10)
X_MISTYPED = (0, 1, 15, 6, 7)


@pytest.fixture
def a(scorecard):
    return scorecard(*THREE)


@pytest.fixture
def offline_b(b):
    """With X and Y waiting."""
    b.set_network("down")
    b.enter(*X)
    b.enter(*Y)
    return b


def sent(a, b):
    assert (b.is_unsent(), b.notice()) == (False, [])
    return a.stored()


def test_a_round_that_both_entered_alike_is_asked_about_and_counts_once(a, offline_b):
    a.enter(*X)
    offline_b.set_network("up")
    assert a.stored() == [*THREE, X]

    offline_b.settle(None, None)
    assert sent(a, offline_b) == [*THREE, X, Y]


@pytest.mark.parametrize(
    ("choice", "kept"), [("mine", [X]), ("both", [X_MISTYPED, X]), ("theirs", [X_MISTYPED])]
)
def test_a_round_that_they_entered_differently_waits_for_a_choice(a, offline_b, choice, kept):
    a.enter(*X_MISTYPED)
    offline_b.set_network("up")
    with pytest.raises(Stopped, match="choose_each"):
        offline_b.settle(None, None)
    assert a.stored() == [*THREE, X_MISTYPED]

    offline_b.settle(choice, None)
    assert sent(a, offline_b) == [*THREE, *kept, Y]


def test_a_round_that_only_one_has_keeps_its_place_before_one_that_both_have(a, offline_b):
    a.enter(*Y)
    offline_b.set_network("up")

    offline_b.settle(None, None)
    assert sent(a, offline_b) == [*THREE, X, Y]


def test_undoing_my_copy_of_a_round_leaves_theirs(a, b):
    b.set_network("down")
    b.enter(*X)
    a.enter(*X)
    b.undo()
    b.set_network("up")

    assert (sent(a, b), b.totals()) == ([*THREE, X], [16, 28, 31, 45])


def test_correcting_my_copy_of_a_round_does_not_overwrite_theirs(a, b):
    b.set_network("down")
    b.enter(*X)
    a.enter(*X)
    b.tap_cell(4, 1)
    b.type(15)
    b.set_network("up")
    assert (b.notice()[0], a.stored()) == ("score.rivals_title", [*THREE, X])

    a.enter(*Y, before=a.round_id(2))
    b.hear()
    b.settle("mine")
    assert sent(a, b) == [THREE[0], Y, *THREE[1:], X_MISTYPED]


def test_a_correction_follows_its_round_past_an_insert(a, b):
    b.tap_cell(3, 0)
    a.enter(*X, before=a.round_id(2))
    b.hear()
    assert b.keypad()["number"] == 4

    b.type(8)
    assert sent(a, b) == [THREE[0], X, THREE[1], (2, 8, 11, 2, 14)]


def test_a_correction_of_a_round_that_they_have_corrected_is_asked_about(a, b):
    b.tap_cell(1, 3)
    a.correct(1, *Y)
    b.type(19)
    assert b.notice()[:2] == ["score.refused", "score.fault.changed"]

    a.enter(*X, before=a.round_id(1))
    b.choose("score.use_mine")
    assert sent(a, b)[:2] == [X, (*Y[:-1], 19)]


def test_a_correction_of_a_round_that_they_have_deleted_can_bring_it_back(a, b):
    b.tap_cell(2, 0)
    a.user.delete(f"{a.path}/rounds/2", version=a.view()["version"])
    b.type(8)
    assert b.notice()[:2] == ["score.refused", "score.fault.deleted"]

    b.choose("score.redo")
    assert sent(a, b) == [THREE[0], (1, 8, 3, 25, 6), THREE[2]]


@pytest.mark.parametrize(("choice", "kept"), [("delete_anyway", []), ("keep_it", [Y])])
def test_undoing_a_round_that_they_have_corrected_is_asked_about(a, b, choice, kept):
    a.correct(3, *Y)
    b.undo()
    assert b.notice()[:2] == ["score.delete_held", "score.fault.changed"]

    b.choose(f"score.{choice}")
    assert sent(a, b) == [*THREE[:2], *kept]


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [("PATCH", "/players/1", {"left": True}), ("POST", "/players", {"name": "Eli"})],
    ids=["a departure", "a late join"],
)
def test_undo_and_put_it_back_leave_the_sheet_as_it_was(a, b, method, route, body):
    before = a.user.call(method, a.path + route, body)
    b.hear()

    b.undo()
    assert len(sent(a, b)) == 2
    b.tap_toast()

    assert (a.view()["rounds"], a.view()["players"]) == (before["rounds"], before["players"])


def test_reopening_lets_in_the_rounds_that_waited(a, offline_b):
    a.change(stopped=True)
    offline_b.set_network("up")

    offline_b.choose("score.reopen")
    assert sent(a, offline_b) == [*THREE, X, Y]


def test_a_typo_that_ends_the_game_offline_can_be_put_right(a, b):
    a.change(rules={"ending": "first_out", "limit": 60})
    b.hear()
    b.set_network("down")
    b.enter(*X)
    b.enter(*Y)
    b.tap_cell(4, 3)
    b.type(47)
    assert (len(b.hands()), b.totals()[3]) == (5, 85)
    b.set_network("up")

    b.tap_cell(4, 3)
    b.type(7)
    assert sent(a, b) == [*THREE, X, Y]


@pytest.mark.parametrize(("choice", "copies"), [("count_once", 1), ("count_twice", 2)])
def test_the_hands_that_they_have_just_saved_are_asked_about(a, b, choice, copies):
    a.enter(*X)
    b.hear()
    b.enter(*X)
    assert b.notice()[:2] == ["score.refused", "score.fault.twin"]

    b.choose(f"score.{choice}")
    assert sent(a, b) == [*THREE, *[X] * copies]


def test_a_player_whom_both_added_is_one_person_if_i_say_so(a, b):
    b.set_network("down")
    b.add_player("Eli")
    b.enter(*X, 3)
    a.user.post(f"{a.path}/players", {"name": "eli"})
    b.set_network("up")

    b.choose("score.same_person")
    assert sent(a, b)[-1] == (*X, 3)


def test_the_keypad_follows_a_late_player_who_comes_and_goes(a, b):
    b.tap_caller(0)
    a.user.post(f"{a.path}/players", {"name": "Eli"})
    b.hear()
    assert len(b.keypad()["hands"]) == 5

    a.user.delete(f"{a.path}/players/4")
    b.hear()
    b.type(*X[1:])
    assert sent(a, b) == [*THREE, X]


def test_a_round_that_both_inserted_is_asked_about_and_the_next_one_does_not_wait(a, b):
    b.set_network("down")
    b.tap_cell(2, 0)
    b.open_insert()
    b.type(*X[1:])
    b.enter(*Y)
    a.enter(*X, before=a.round_id(2))
    b.set_network("up")
    assert (b.notice()[0], a.stored()) == ("score.repeat_title", [THREE[0], X, *THREE[1:], Y])

    b.settle("both")
    assert sent(a, b) == [THREE[0], X, X, *THREE[1:], Y]


def test_a_penalty_that_they_entered_meanwhile_is_no_rival_to_a_round(a, offline_b):
    a.user.post(
        f"{a.path}/rounds",
        {"caller": None, "hand_totals": [], "adjustments": [None, 5, None, None]},
    )
    offline_b.set_network("up")

    assert sent(a, offline_b)[4:] == [X, Y]
