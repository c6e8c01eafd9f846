"""Taking back a round, or half of one, and going on from there."""

import pytest

from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]
THREE = [(0, 4, 12, 9, 18), (1, 9, 3, 10, 6), (2, 11, 12, 2, 12)]


@pytest.fixture
def card(scorecard):
    return scorecard(*THREE)


@pytest.mark.parametrize("undoer", ["this phone", "another"])
def test_someone_who_left_after_an_undone_round_has_a_hand_in_it_again(card, phone, undoer):
    phone.change_player(3, {"left": True})
    if undoer == "another":
        card.user.delete(f"{card.path}/rounds/3", version=card.view()["version"])
        phone.hear()
    else:
        phone.undo()

    phone.enter(2, 2, 13, 11, 12)
    dee = card.view()["players"][3]
    assert (card.stored()[2], dee["total"], dee["left_after_round"]) == ((2, 11, 12, 2, 13), 37, 3)
    phone.tap_caller(0)
    assert len(phone.keypad()["hands"]) == 3


def test_put_it_back_goes_once_the_round_is_entered_again(card, phone):
    phone.undo()
    assert phone.toast() == "score.redo"

    phone.enter(2, 2, 13, 11, 12)
    assert (phone.toast(), len(card.stored())) == (None, 3)


@pytest.mark.parametrize("network", ["up", "down"])
def test_two_undone_rounds_both_come_back(card, phone, network):
    phone.set_network(network)
    phone.undo()
    phone.undo()

    phone.tap_toast()
    phone.tap_toast()
    phone.set_network("up")
    assert (card.stored(), phone.toast()) == (THREE, None)


@pytest.mark.parametrize("tool", ["score.adjust", "score.insert"])
def test_a_typed_correction_is_saved_on_the_way_to_another_tool(card, phone, tool):
    phone.tap_cell(2, 3)
    phone.press_keys("1", "6")

    phone.tool(tool)
    assert card.stored()[1] == (1, 9, 3, 10, 16)


def test_a_leaver_who_comes_back_sat_out_the_rounds_between(card, phone):
    phone.change_player(3, {"left": True})
    phone.enter(0, 1, 5, 6)

    phone.bring_back(3)
    view = card.view()
    assert (view["players"][3]["out"], view["players"][3]["total"]) == (False, 36)
    assert (view["rounds"][3]["sat_out"], view["warnings"]) == ([3], [])
