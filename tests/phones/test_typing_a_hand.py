import pytest

from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]


@pytest.mark.parametrize(
    ("keys", "hand", "fault"),
    [
        ("1 0 + 1 0 + 4", 24, None),
        ("ten ten 7", 27, None),
        ("9 9 erase", 9, None),
        ("0", 0, None),
        ("0 7", 7, None),
        ("7 erase", None, "score.blank_hand"),
        ("5 1", 51, "score.hand_too_high"),
        # Dropping the slipped digit would leave a likely hand.
        ("1 2 2", 122, "score.hand_too_high"),
    ],
)
def test_keys_make_a_hand(scorecard, open_phone, keys, hand, fault):
    phone = open_phone(scorecard((0, 4, 12, 25, 18)))
    phone.tap_cell(1, 1)

    phone.press_keys(*keys.split())

    assert phone.keypad() == {"number": 1, "hands": [4, hand, 25, 18], "fault": fault}


def test_the_callers_hand_is_held_to_the_highest_call(scorecard, open_phone):
    phone = open_phone(scorecard())
    phone.tap_caller(2)

    phone.press_keys("6")

    assert phone.keypad()["fault"] == "score.call_too_high"


def test_someone_who_sat_out_needs_no_hand_but_can_be_given_one(scorecard, open_phone):
    card = scorecard()
    card.enter(0, 4, None, 25, 18, sat_out=[1])
    phone = open_phone(card)
    phone.tap_cell(1, 1)
    assert phone.keypad() == {"number": 1, "hands": [4, None, 25, 18], "fault": None}

    phone.type(7)

    assert card.stored() == [(0, 4, 7, 25, 18)]


def test_an_inserted_round_asks_for_no_hand_of_someone_who_has_left(ana, scorecard, open_phone):
    card = scorecard((0, 4, 12, 25, 18))
    ana.patch(f"{card.path}/players/1", {"left": True})
    card.enter(0, 1, None, 2, 3)
    card.enter(0, 2, None, 4, 5)
    phone = open_phone(card)
    phone.tap_cell(3, 0)
    phone.open_insert()

    phone.type(3, 8, 9)

    assert card.stored()[2] == (0, 3, None, 8, 9)
