import pytest

from games.bots import hint
from games.bots.hints.calling import call_reasons
from games.bots.hints.turning import turn_reasons
from games.bots.plain import greedy_turn
from games.bots.strong import think
from games.engine import STOCK, Yaniv, hand_total
from games.review.judge.pricing import against
from tests.games.bots.positions import NAMES, long_round, position, random_states, turn
from tests.games.bots.test_strong import facing_a_known_ace
from tests.games.engine.positions import after, cards, table


def texts(reasons):
    return [str(reason.message) for reason in reasons]


def explain(state, *move, totals=None):
    return texts(turn_reasons(position(state, totals), turn(*move), NAMES, aim=None))


def test_a_hint_explains_the_discard_and_the_draw():
    advice = hint(position(table("8H 8S 7C 3D 2S", "QS JS 9D 4C 4D", discard="7H")), NAMES)
    assert advice.assaf_chance is None
    assert texts(advice.reasons) == [
        "The pair 8♥ 8♠ sheds 16 points.",
        "Take the 7♥: it pairs with yours.",
    ]


def test_a_hint_warns_of_a_certain_assaf():
    advice = hint(position(facing_a_known_ace("2C"), totals=(80, 0)), NAMES)
    assert advice.assaf_chance == 1
    assert advice.reasons[0].code == "wait"
    assert texts(advice.reasons)[1:4] == [
        "Ben holds one card, and could catch you.",
        "An Assaf is certain: the cards that are left allow no escape.",
        "An Assaf would put you out of the match.",
    ]


def test_a_hint_explains_a_call_that_is_meant_to_be_caught():
    advice = hint(position(facing_a_known_ace("2C"), totals=(66, 40)), NAMES)
    assert "An Assaf would land you on exactly 100, which drops to 50." in texts(advice.reasons)


def test_a_hint_sees_who_would_go_out():
    advice = hint(position(table("AH", "KS QS 9D 8D 4C"), totals=(0, 97)), NAMES)
    assert texts(advice.reasons) == [
        "Call Yaniv with your hand of 1.",
        "Nobody can catch you: the cards that are left rule it out.",
        "Ben is on 97, and goes out by scoring 4 or more.",
    ]


@pytest.mark.parametrize(
    ("hand", "discard", "move", "text"),
    [
        ("KH 5C 6C", "7C", ("KH", "7C"), "Take the 7♣: it makes the run 5♣ 6♣ 7♣."),
        ("KH 7D 7S", "7C", ("KH", "7C"), "Take the 7♣: it makes the set 7♣ 7♦ 7♠."),
        ("KH 7D 7S", "9C", ("KH",), "Keep 7♦ 7♠: they can go down together later."),
        ("KH 3D", "2C", ("KH", "2C"), "That leaves you 5, low enough to call next turn."),
        ("KH 3D", "9C", ("KH",), "Draw a card worth 2 or less, and you can call next turn."),
        ("KH 3D", "9C", ("KH",), "nothing on offer is low"),
        ("KH 3D", "2C", ("KH",), "the 2♣ goes with nothing you keep"),
        ("KH 3D 8S", "3C", ("KH",), "it is a better bet than 3♣."),
        ("KH 3D", "4C", ("KH",), "the 4♣ would leave you on 7, too high to call."),
        ("KH 7S 8S", "3D", ("KH",), "goes with nothing you keep, and 10 of the 50 cards"),
        ("KH QC 3D", "9C", ("QC",), "Discard the Q♣: it counts 10, the same as your K♥."),
        ("KH QC 3D", "9C", ("KH",), "Discard the K♥: you hold nothing higher."),
        ("JK 7H 7S 8H", "KC", ("7H 7S",), "Keep the joker"),
        ("KH 3D", "9C", ("3D",), "Discard 3♦, worth 3."),
        ("KH 3D", "9C", ("KH", "9C"), "Take the 9♣, and your hand is worth 12."),
        ("KH 3D", "9C", ("KH", "9C"), "hand of 12 lands you on exactly 50, which drops to 25."),
        ("KH 9D", "KC", ("9D", "KC"), "Keep K♥ to go down with the card that you take."),
        ("9H 8H 6S", "KC", ("6S",), "Keep 8♥ 9♥: one more card makes a run."),
        ("KH 9S", "8S", ("KH", "8S"), "Take the 8♠: 8♠ 9♠ is one card short of a run."),
        ("AS 3D 8D", "KC", ("3D",), "Keep the 8♦ for now: others throw high cards first"),
        ("9H 3C 3D", "KC", ("3C 3D",), "That sheds more cards than 9♥ would"),
        ("KH 3D", "8C", ("KH",), "Draw a card worth 9, and your hand would land you on exactly 50"),
    ],
)
def test_reasons_for_a_turn(hand, discard, move, text):
    state = table(hand, "QS", discard=discard)
    assert text in " ".join(explain(state, *move, totals=(38, 0)))


def test_a_hint_leads_with_the_reduction_that_makes_it_keep_points():
    state = table("AC 3D 7S", "QS 9D", discard="JC")
    assert texts(hint(position(state, totals=(82, 22)), NAMES).reasons) == [
        "Aim for a hand of 18: it would land you on exactly 100, which drops to 50.",
        "Discard 3♦, worth 3.",
        "Take the J♣: it leaves you on exactly 18.",
        "Simply discarding 7♠ and drawing takes about 4.6% off your chance of winning.",
    ]


def test_a_reduction_that_changes_nothing_is_not_called_an_aim():
    state = table("8H 9H 10H 3D AS", "QS 9D 8D 4C 2C", discard="KC")
    codes = [code for code, _ in hint(position(state, totals=(86, 49)), NAMES).reasons]
    assert "near_reduction" in codes
    assert "aim" not in codes


def test_a_hint_to_wait_gives_the_price_of_an_assaf():
    advice = hint(position(facing_a_known_ace("2C")), NAMES)
    assert "An Assaf would cost you 34 points." in texts(advice.reasons)


def test_a_hint_says_why_to_pass_up_a_safe_call():
    asked = position(after(table("4S AC", "KD 2H", top="JK"), "4S > stock", "KD > 4S"))
    said = " ".join(texts(call_reasons(asked, think(asked), turn("AC"), NAMES)))
    assert "Wait for Ben to call: catch them and they score 30 or more" in said


def test_waiting_with_a_hand_that_nobody_can_catch_has_a_purpose_and_a_gain():
    state = table("JK AD AH", "3C", discard="2C")._replace(known_cards=((), cards("3C")))
    advice = hint(position(state, totals=(17, 70)), NAMES)
    [call] = (each for each in advice.moves if each.move == Yaniv())
    gain = against(advice.moves[0], call).loss

    assert gain > 0.01
    assert texts(advice.reasons)[:2] == [
        f"You may call with 2, but playing on adds about {gain:.1%} to your chance of winning.",
        "Nobody can catch you: the cards that are left rule it out.",
    ]
    assert advice.reasons[2].code == "lie_in_wait"


def test_a_low_discard_accounts_for_every_higher_card_and_prices_the_plain_move():
    advice = hint(position(table("JK 4C 7C JH QH", "QS JS 9D 4S 4D", discard="KS")), NAMES)

    discard, run, seven, _draw, plain = texts(advice.reasons)
    assert (discard, run) == (
        "Discard 4♣, worth 4.",
        "Keep J♥ Q♥ 🃏: they can go down together later.",
    )
    assert seven.startswith("Keep the 7♣")
    assert plain.startswith("Simply discarding J♥ Q♥ 🃏 and drawing takes about 1.")


def test_the_plain_move_is_priced_whenever_a_hint_sheds_less_or_leaves_a_low_card():
    offered = []
    for state, totals in random_states():
        asked = position(state, totals)
        move, reasons, *_ = hint(asked, NAMES)
        if move != Yaniv():
            plain = greedy_turn(asked)
            sheds, most = (hand_total(each.discard, state.rules) for each in (move, plain))
            if sheds < most or (move.discard == plain.discard and move.draw == STOCK != plain.draw):
                offered.append(reasons[-1].code)
            elif move == plain:
                assert not reasons[-1].code.startswith("plain")
    assert set(offered) == {"plain_as_good", "plain_costs"}


def test_a_card_is_not_kept_for_a_pair_that_is_being_passed_up():
    assert "find a pair" not in " ".join(explain(table("AS 3D 8D", "QS", discard="8C"), "3D"))


def test_a_joker_is_not_hoped_for():
    assert "call next turn" not in " ".join(explain(table("KH 5D", "QS"), "KH"))


def test_a_run_whose_missing_card_has_gone_is_not_hoped_for():
    state = table("9H 7H 6S", "QS", discard="8H")
    assert "makes a run" not in " ".join(explain(state, "6S"))


def test_reasons_that_rest_on_earlier_turns():
    state = after(table("KS KH 9D", "8C 3S", top="AH 2H"), "KS > stock", "8C > KS")
    assert "Hold back the K♥: Ben plays next" in " ".join(explain(state, "9D"))
    assert "this round needs fresh cards" in " ".join(explain(long_round(state), "9D"))
