from games.bots import normal
from games.bots.sparring import cautious, hoarder, late, lookahead
from games.engine import Yaniv
from tests.games.bots.positions import position, turn
from tests.games.engine.positions import table


def callers(*hands):
    asked = position(table(*hands))
    return {bot for bot in (normal, cautious, late) if bot(asked) == Yaniv()}


def test_they_differ_in_when_they_call():
    assert callers("2H", "KD") == {normal, cautious, late}
    assert callers("4H", "KD QS 8C") == {normal, cautious}
    assert callers("4H", "KD") == {normal}


def test_the_hoarder_keeps_a_pair_while_it_has_a_lone_card_to_throw():
    assert hoarder(position(table("KH KS 6D 2C", "QD", discard="9C"))) == turn("6D")
    assert hoarder(position(table("KH KS 2C", "QD", discard="9C"))) == turn("KH KS")


def test_the_look_ahead_player_keeps_the_partner_of_a_card_on_offer():
    assert lookahead(position(table("KH 9D 2C", "QD", discard="KS"))) == turn("9D", "KS")
