import pytest

from games.engine import state_from_json, state_to_json
from scoring.rules import Rules
from tests.games.engine.positions import after, table

STORED = {
    "version": 1,
    "decks": 1,
    "hands": ["2C 9C", None, "JK"],
    "stock": "8D 3S",
    "discard": "7H 7D",
    "buried": "KS",
    "set_aside": "",
    "first_discard": "9C",
    "turn_seat": 0,
    "turn_limit": 100,
    "turns": [[0, "KS", "9C", None, False], [2, "7H", "stock", "7D", False]],
}


def test_the_first_version_still_reads_and_writes():
    start = table("KS 2C", None, "7H JK", stock="7D 8D 3S", slapdown=True)._replace(buried=())
    state = after(start, "KS > 9C", "7H > stock")
    assert state_to_json(state) == STORED
    assert state_from_json(STORED, state.rules) == state


def test_an_unknown_version_is_refused():
    with pytest.raises(ValueError, match="version 2"):
        state_from_json(STORED | {"version": 2}, Rules())
