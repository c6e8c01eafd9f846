import pytest

from games.engine import CARDS, card_code, format_cards, hand_total, parse_card, parse_draw
from scoring.rules import Rules
from tests.games.engine.positions import cards, hand


def test_every_code_reads_back():
    assert len(set(CARDS.values())) == 53
    assert all(card_code(parse_draw(code)) == code for code in [*CARDS, "stock"])


@pytest.mark.parametrize("code", ["1H", "11S", "H", "", "stock"])
def test_an_unknown_code_is_no_card(code):
    with pytest.raises(KeyError):
        parse_card(code)


@pytest.mark.parametrize(
    ("text", "face_cards", "total"),
    [("AH 3S JK", "ten", 4), ("10C JD QH KS", "ten", 40), ("10C JD QH KS", "ranked", 46)],
)
def test_hand_totals(text, face_cards, total):
    assert hand_total(cards(text), Rules(face_cards=face_cards)) == total


def test_a_sorted_hand_runs_from_jokers_to_kings():
    assert format_cards(hand("KS 4C JK KH 10D AH")) == "JK AH 4C 10D KH KS"
