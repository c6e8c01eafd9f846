import pickle
import subprocess
import sys
from random import Random

import pytest

from games.bots import hint
from games.bots.arena import NAMED_BOTS
from games.engine import STOCK, Yaniv, play
from games.engine.state import redeal_unseen
from tests.games.bots.positions import NAMES, long_round, position, random_states
from tests.games.engine.positions import after, table

every_bot = pytest.mark.parametrize("bot", NAMED_BOTS.values(), ids=NAMED_BOTS)


@every_bot
def test_it_moves_legally_and_without_a_look_at_hidden_cards(bot):
    rng = Random(1)
    for state, totals in random_states():
        move = bot(position(state, totals))
        play(state, state.turn_seat, move, rng)
        assert bot(position(redeal_unseen(state, state.turn_seat, rng), totals)) == move


def test_hidden_cards_do_not_change_a_hint():
    rng = Random(1)
    for state, totals in random_states()[::2]:
        shuffled = redeal_unseen(state, state.turn_seat, rng)
        assert hint(position(shuffled, totals), NAMES) == hint(position(state, totals), NAMES)


@every_bot
def test_it_stops_taking_discards_when_a_round_runs_long(bot):
    state = after(table("KH 9D 4C", "JK QS", top="7D 8D"), "KH > stock", "JK > stock")
    assert bot(position(state)).draw != STOCK
    assert bot(position(long_round(state))).draw == STOCK


@every_bot
def test_it_calls_with_no_cards_left(bot):
    state = after(table("7H", "KD", top="7D JK", slapdown=True), "7H > stock", "KD > stock")
    assert bot(position(state)) == Yaniv()


def test_positions_and_hints_can_cross_to_another_process():
    asked = position(*random_states()[1])
    answer = hint(asked, NAMES)
    assert pickle.loads(pickle.dumps((asked, answer))) == (asked, answer)


def test_importing_the_bots_leaves_numpy_unloaded():
    check = "import sys, games.bots; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
