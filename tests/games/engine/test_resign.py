from games.engine import SeatResigned, resign, view_of
from tests.games.engine.positions import after, hand, table


def test_resigning_on_your_turn_passes_it_on():
    state, events = resign(table("KH 2C", "3D", "4D"), 0)
    assert events == (SeatResigned(0),)
    assert (state.turn_seat, state.hands[0], state.set_aside) == (1, None, hand("KH 2C"))


def test_play_then_skips_the_seat():
    state, _ = resign(table("KH", "3D", "4D"), 1)
    assert state.turn_seat == 0
    assert after(state, "KH > stock").turn_seat == 2


def test_a_resigned_seat_shows_no_cards():
    state, _ = resign(after(table("KH", "3D", "4D"), "KH > 9C"), 0)
    view = view_of(state, 0)
    assert (view.hand, view.card_counts[0], view.known_cards[0]) == ((), 0, ())


def test_with_one_player_left_the_round_stops_unscored():
    state, events = resign(table("KH", "3D"), 1)
    assert (state.turn_seat, events) == (None, (SeatResigned(1),))


def test_resigning_twice_does_nothing():
    state, _ = resign(table("KH", "3D", "4D"), 1)
    assert resign(state, 1) == (state, ())
