"""A rematch that is started with no connection is the one that the other phones get."""

import pytest

from tests.support.node import needs_node
from tests.support.other_phone import OtherPhone

pytestmark = [needs_node, pytest.mark.any_database]
X, Y = (0, 1, 5, 6, 7), (0, 2, 8, 9, 10)


@pytest.fixture
def first(scorecard):
    card = scorecard(X)
    card.change(stopped=True)
    return card


@pytest.fixture
def phone(open_phone, first):
    """Offline, one round into its rematch."""
    phone = open_phone(first)
    phone.set_network("down")
    phone.rematch()
    phone.enter(*Y)
    return phone


def rematch_of(card, **body):
    return OtherPhone(
        card.user, f"/scorecards/{card.user.post(f'{card.path}/rematch', body)['id']}"
    )


def test_the_second_phone_is_led_to_it(first, phone):
    own = phone.reconnect()

    assert first.view()["rematch_id"] == own
    assert rematch_of(first).stored() == [Y]


def test_it_joins_the_one_that_the_second_phone_started_meanwhile(first, phone):
    again = rematch_of(first)
    again.user.patch(f"{again.path}/players/1", {"name": "Benny"})
    again.enter(*Y)

    assert phone.reconnect() == again.id
    phone.settle(None)
    assert (again.stored(), phone.is_unsent()) == ([Y], False)


def test_it_is_a_game_of_its_own_beside_one_from_another_day(first, phone):
    old = rematch_of(first, played_at="2020-03-14T20:00:00Z")

    own = OtherPhone(first.user, f"/scorecards/{phone.reconnect()}")
    assert (own.stored(), old.stored()) == ([Y], [])


def test_it_follows_a_game_that_this_phone_sat_out(open_phone, first):
    phone = open_phone(first)
    phone.set_network("down")
    second = rematch_of(first)
    second.change(stopped=True)
    phone.rematch()
    phone.enter(*Y)

    assert phone.reconnect() == second.view()["rematch_id"]
    assert rematch_of(second).stored() == [Y]


def test_it_is_kept_if_the_first_game_has_been_deleted(first, phone):
    first.user.delete(first.path)

    assert OtherPhone(first.user, f"/scorecards/{phone.reconnect()}").stored() == [Y]
