from collections import Counter

import pytest

from games.bots import hint, strong
from games.bots.hints.calling import call_reasons
from games.bots.hints.reasons import TEXTS, faces
from games.bots.hints.turning import turn_reasons
from games.bots.strong import think
from games.engine import (
    CARDS,
    JOKER,
    STOCK,
    Turn,
    Yaniv,
    hand_total,
    is_run,
    is_set,
    legal_discards,
    rank,
    takeable,
    without,
)
from tests.games.bots.positions import NAMES, long_round, position, random_states, turn
from tests.games.bots.test_strong import facing_a_known_ace
from tests.games.engine.positions import after, table

CARD_BY_FACE = {faces((card,)): card for card in CARDS.values()}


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
    assert texts(advice.reasons)[:4] == [
        "You may call with 4, but playing on is the better bet.",
        "Ben holds one card, and could catch you.",
        "The chance of Assaf is over 99%.",
        "An Assaf would put you out of the match.",
    ]


def test_a_hint_explains_a_call_that_is_meant_to_be_caught():
    advice = hint(position(facing_a_known_ace("2C"), totals=(66, 40)), NAMES)
    assert "An Assaf would land you on exactly 100, which drops to 50." in texts(advice.reasons)


def test_a_hint_sees_who_would_go_out():
    advice = hint(position(table("AH", "KS QS 9D 8D 4C"), totals=(0, 97)), NAMES)
    assert texts(advice.reasons) == [
        "Call Yaniv with your hand of 1.",
        "The chance of Assaf is under 1%.",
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
        ("KH 3D", "2C", ("KH",), "it is a better bet than 2♣."),
        ("KH 3D", "9C", ("3D",), "Discard 3♦, worth 3."),
        ("KH 3D", "9C", ("KH", "9C"), "Take the 9♣: it leaves you on exactly 12."),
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
    waiting = think(asked)._replace(move=turn("AC"))
    said = " ".join(texts(call_reasons(asked, waiting, NAMES)))
    assert "A call now would cost Ben about" in said
    assert "it costs them 30 or more" in said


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


@pytest.mark.slow
def test_what_hints_say_is_true_under_any_rules():
    said = set()
    for state, totals in random_states():
        asked = position(state, totals)
        advice = hint(asked, NAMES)
        assert advice.move == strong(asked)
        assert advice.reasons
        for code, message in advice.reasons:
            said.add(code)
            assert "%(" not in str(message)
            assert holds(code, message.values, asked, advice), (str(message), asked)
    assert len(said) > len(TEXTS) * 0.7


def read_faces(text):
    return tuple(CARD_BY_FACE[face] for face in text.replace("/", " ").split())


def completes(card, group, kept):
    return card in group and Counter(group) <= Counter((*kept, card))


def one_short(cards, asked):
    return not is_run(cards) and any(is_run((*cards, card)) for card in set(asked.unseen) - {JOKER})


def holds(code, values, asked, advice):
    view, rules, move = asked.view, asked.view.rules, advice.move
    own_total, drops = asked.totals[asked.seat], rules.reductions_in_force
    seat = NAMES.index(values["name"]) if "name" in values else None
    if seat == asked.seat or ("at" in values and drops[values["at"]] != values["to"]):
        return False
    caught = own_total + view.hand_total + rules.assaf_penalty
    if isinstance(move, Turn):
        kept = without(view.hand, move.discard)
        left = hand_total(kept if move.draw == STOCK else (*kept, move.draw), rules)
    if code.startswith("shed"):
        shed = (faces(move.discard), hand_total(move.discard, rules))
        if (values["cards"], values["points"]) != shed:
            return False
    if code.startswith(("take", "draw")) and code.startswith("draw") != (move.draw == STOCK):
        return False
    named = read_faces(values["cards"]) if "cards" in values else ()
    offered = takeable(view.discard, rules)
    claims = {
        "only_move": lambda: not view.hand,
        "assaf_unlikely": lambda: advice.assaf_chance < 0.01,
        "assaf_likely": lambda: advice.assaf_chance > 0.99,
        "threat_no_cards": lambda: view.card_counts[seat] == 0,
        "rival_may_reduce": lambda: (
            hand_total(view.known_cards[seat], rules) <= values["at"] - asked.totals[seat]
        ),
        "shed_card": lambda: named == move.discard,
        "keep_group": lambda: len(named) > 1 and named in legal_discards(kept, rules),
        "take_set": lambda: is_set(named, rules) and completes(move.draw, named, kept),
        "take_run": lambda: is_run(named) and completes(move.draw, named, kept),
        "take_known": lambda: left == values["total"],
        "draw_better": lambda: named == offered,
        "draw_long_round": lambda: asked.runs_long,
        "draw_nothing_fits": lambda: (
            not any(
                hand_total([card], rules) <= 3 or rank(card) in map(rank, kept) for card in offered
            )
        ),
        "call": lambda: move == Yaniv() and values["total"] == view.hand_total,
        "wait": lambda: move != Yaniv() and view.legal.yaniv,
        "assaf_chance": lambda: abs(values["percent"] - 100 * advice.assaf_chance) <= 0.5,
        "assaf_reduces": lambda: caught == values["at"],
        "assaf_puts_out": lambda: caught > rules.limit,
        "threat": lambda: view.card_counts[seat] == values["count"] > 1,
        "threat_one_card": lambda: view.card_counts[seat] == 1,
        "rival_near_limit": lambda: asked.totals[seat] + values["points"] == rules.limit + 1,
        "shed_highest": lambda: all(hand_total([c], rules) <= values["points"] for c in kept),
        "shed_pair": lambda: len(move.discard) == 2,
        "shed_set": lambda: is_set(move.discard, rules),
        "shed_run": lambda: is_run(move.discard),
        "take_joker": lambda: move.draw == JOKER,
        "take_pair": lambda: rank(move.draw) in map(rank, kept),
        "take_low": lambda: hand_total([move.draw], rules) < values["average"],
        "deny_next": lambda: seat == asked.rivals[0] and view.known_cards[seat],
        "can_call_next": lambda: left == values["total"] <= rules.yaniv_max,
        "may_call_next": lambda: left + values["value"] == rules.yaniv_max,
        "on_reduction": lambda: own_total + left == values["at"],
        "aim": lambda: own_total + values["points"] == values["at"],
        "near_aim": lambda: (
            "aim" in dict(advice.reasons) and own_total + left + values["value"] == values["at"]
        ),
        "assaf_costs": lambda: own_total + values["points"] == caught and caught not in drops,
        "keep_partner": lambda: (
            Counter(named) <= Counter(kept)
            and (is_set((*named, move.draw), rules) or is_run((*named, move.draw)))
        ),
        "keep_near_run": lambda: set(named) <= set(kept) and one_short(named, asked),
        "take_near_run": lambda: completes(move.draw, named, kept) and one_short(named, asked),
        "keep_for_pair": lambda: (
            (card := CARD_BY_FACE[values["card"]]) in kept and rank(card) in map(rank, asked.unseen)
        ),
        "lie_in_wait": lambda: (
            left <= rules.yaniv_max
            and hand_total(view.known_cards[seat], rules) <= values["points"] < rules.assaf_penalty
        ),
        "shorter_hand": lambda: named in asked.legal.discards and len(named) < len(move.discard),
        "near_reduction": lambda: own_total + left + values["value"] == values["at"],
    }
    assert claims.keys() == TEXTS.keys()
    return claims[code]()
