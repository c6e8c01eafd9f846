from games.engine import STOCK, Legal, view_of
from tests.games.engine.positions import after, cards, hand, table


def test_the_seat_to_play_sees_its_hand_and_its_moves():
    view = view_of(table("KS AH KH 4C", "2D 2S", discard="3D 4D 5D"), 0)
    assert (view.hand, view.hand_total, view.card_counts) == (cards("AH 4C KH KS"), 25, (4, 2))
    discards = tuple(map(cards, ["AH", "4C", "KH", "KS", "KH KS"]))
    assert view.legal == Legal(False, discards, (STOCK, *cards("3D 5D")))


def test_others_have_no_moves_and_a_spectator_has_no_hand():
    state = table("KS", "2D")
    assert (view_of(state, 1).hand, view_of(state, 1).legal) == (hand("2D"), None)
    assert (view_of(state, None).hand, view_of(state, None).legal) == ((), None)


def test_a_taken_card_is_known_until_it_is_discarded():
    state = after(table("KS 2C", "QD"), "KS > 9C", "QD > stock")
    assert view_of(state, None).known_cards == (hand("9C"), ())
    assert view_of(after(state, "9C > stock"), None).known_cards == ((), ())


def test_a_twin_that_stays_in_the_hand_is_not_given_away():
    state = after(table("KS 9C", "QD", decks=2), "KS > 9C", "QD > stock", "9C > stock")
    assert cards("9C")[0] in state.hands[0]
    assert view_of(state, 1).known_cards[0] == ()
