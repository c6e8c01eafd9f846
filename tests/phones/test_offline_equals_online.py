"""A change to an early round leaves the later ones on the sheet, sent or not."""

import pytest

from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]
# The caller's seat, and the hands from theirs on. Cy is out in the third.
SIX = [(0, 3, 10, 45), (0, 2, 20, 30), (1, 1, 30, 11), (1, 2, 40), (1, 3, 30), (1, 4, 25)]


@pytest.fixture
def card(scorecard):
    return scorecard(names=("Ana", "Ben", "Cy"))


@pytest.fixture(params=["up", "down"])
def phone(request, open_phone, card):
    phone = open_phone(card)
    phone.set_network(request.param)
    for each in SIX:
        phone.enter(*each)
    return phone


def expect(card, phone, rounds, totals):
    assert (len(phone.hands()), phone.totals()) == (rounds, totals)
    phone.set_network("up")
    stored = card.view()
    assert not phone.is_unsent()
    assert (len(stored["rounds"]), [each["total"] for each in stored["players"]]) == (
        rounds,
        totals,
    )


def test_a_correction_that_brings_someone_back_in(card, phone):
    phone.tap_cell(1, 2)
    phone.type(15)
    phone.change_card({"stopped": True})

    expect(card, phone, 6, [106, 30, 75])
    assert card.view()["winners"] == [1]


def test_deleting_the_round_that_put_someone_out(card, phone):
    phone.tap_cell(1, 0)
    phone.tool("score.delete_round")

    expect(card, phone, 5, [106, 20, 60])


def test_a_correction_that_ends_the_game_earlier(card, phone):
    phone.change_card({"rules": {"limit": 104}})
    phone.tap_cell(3, 0)
    phone.type(50)

    expect(card, phone, 6, [120, 30, 105])


def test_the_correction_goes_to_the_round_that_another_phone_entered_too(card, open_phone):
    phone = open_phone(card)
    phone.set_network("down")
    for each in SIX:
        phone.enter(*each)
    phone.tap_cell(1, 2)
    phone.type(15)
    card.enter(0, 3, 10, 45)
    phone.set_network("up")

    phone.settle(*[None] * 6)
    expect(card, phone, 6, [106, 30, 75])
