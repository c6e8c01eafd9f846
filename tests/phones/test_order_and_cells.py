"""Two phones' rounds go in the order that they were played, and their corrections cell by cell."""

import pytest

from tests.phones.remote import Stopped
from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]
# They leave Ana, Ben, Cy and Dee on 20, 24, 19 and 36.
THREE = [(0, 4, 12, 9, 18), (1, 9, 3, 10, 6), (2, 11, 12, 2, 12)]
HALVES_DEE, NEXT = (0, 2, 6, 7, 14), (1, 8, 1, 9, 10)


@pytest.fixture
def a(scorecard):
    return scorecard(*THREE)


@pytest.fixture
def offline_b(b):
    b.set_network("down")
    b.enter(*HALVES_DEE)
    return b


@pytest.mark.parametrize(("first", "dee"), [("mine", 35), ("theirs", 60)])
def test_an_order_that_changes_a_total_is_asked_for(a, offline_b, first, dee):
    a.enter(*NEXT)
    offline_b.set_network("up")
    with pytest.raises(Stopped, match="choose_order"):
        offline_b.settle("both")

    offline_b.choose_order(first)
    offline_b.choose("score.settle")
    assert (a.view()["players"][3]["total"], offline_b.is_unsent()) == (dee, False)


def test_a_phones_rounds_stay_together(a, offline_b):
    offline_b.enter(0, 1, 2, 3, 4)
    a.enter(*NEXT)
    a.enter(1, 9, 2, 8, 7)
    offline_b.set_network("up")

    offline_b.choose_rows("both", "both")
    offline_b.choose_order("mine")
    offline_b.choose("score.settle")
    assert a.stored()[3:] == [HALVES_DEE, (0, 1, 2, 3, 4), NEXT, (1, 9, 2, 8, 7)]


@pytest.mark.parametrize(
    ("method", "route", "body", "hands", "totals"),
    [
        ("PATCH", "/players/3", {"left": True}, (8, 1, 9, None), [28, 30, 35, 25]),
        ("POST", "/players", {"name": "Eve"}, (8, 1, 9, 10, 5), [28, 30, 35, 35, 41]),
    ],
    ids=["Dee left", "Eve joined"],
)
def test_the_hands_show_the_order(a, offline_b, method, route, body, hands, totals):
    a.user.call(method, a.path + route, body)
    a.enter(1, *hands)
    offline_b.set_network("up")

    offline_b.settle("both")
    assert [each["total"] for each in a.view()["players"]] == totals
    assert (a.view()["warnings"], offline_b.is_unsent()) == ([], False)


@pytest.mark.parametrize("network", ["up", "down"])
def test_corrections_to_different_cells_both_stand(a, b, network):
    b.set_network(network)
    b.tap_cell(2, 3)
    a.correct(2, 1, 19, 3, 10, 6)
    b.type(16)
    b.set_network("up")

    assert (a.stored()[1], b.notice()) == ((1, 19, 3, 10, 16), [])


def test_undoing_my_correction_leaves_theirs(a, b):
    b.tap_cell(2, 3)
    b.type(16)
    a.correct(2, 1, 19, 3, 10, 16)
    b.hear()

    b.tap_toast()
    assert a.stored()[1] == (1, 19, 3, 10, 6)


def test_a_clash_is_not_called_corrected_and_mine_replaces_only_that_cell(a, b):
    b.tap_cell(2, 3)
    a.correct(2, 1, 19, 3, 10, 7)
    b.type(16)
    assert (b.notice()[:2], b.toast()) == (["score.refused", "score.fault.changed"], None)

    b.choose("score.use_mine")
    assert a.stored()[1] == (1, 19, 3, 10, 16)
