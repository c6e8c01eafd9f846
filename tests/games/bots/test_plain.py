import pytest

from games.bots import normal, weak
from games.engine import Yaniv
from tests.games.bots.positions import position, turn
from tests.games.engine.positions import table


@pytest.mark.parametrize(
    ("hand", "discard", "thrown", "drawn"),
    [
        ("KH 6C 6D 2S", "9C", "6C 6D", "stock"),
        ("KH 5C 5D", "9C", "5C 5D", "stock"),  # Equal points: the most cards.
        ("KH 4C JK 6C", "9D", "KH", "stock"),  # Before that, the fewest jokers.
        ("KH 7C", "3D", "KH", "3D"),
        ("KH 7C", "4D", "KH", "stock"),
        ("KH 7C", "7D", "KH", "7D"),
        ("KH 7C", "KD", "KH", "stock"),  # Its partner has just gone.
        ("KH 4C 5C", "6C", "KH", "6C"),
        ("KH 5C", "5D 4D 3D", "KH", "3D"),
    ],
)
def test_normal_plays_exactly_by_its_description(hand, discard, thrown, drawn):
    assert normal(position(table(hand, "QS", discard=discard))) == turn(thrown, drawn)


@pytest.mark.parametrize("bot", [weak, normal])
def test_plain_players_call_as_soon_as_they_may(bot):
    assert bot(position(table("5H", "AS"))) == Yaniv()


def test_weak_overlooks_runs_and_partners():
    state = table("7H 8H 9H 2C", "QS", discard="7C")
    assert weak(position(state)) == turn("9H", slapdown=False)
