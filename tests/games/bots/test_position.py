import pickle
from random import Random

from games.bots import Position
from games.engine import deal, view_of
from scoring.rules import Rules

VIEW = view_of(deal(Rules(), 1, 2, (0, 1), 0, Random(1)), 0)


def test_a_position_unpacks_into_the_three_fields_that_were_released():
    view, totals, successful_calls = Position(VIEW, (10, 20), (1, 0), rounds_played=4)

    assert (view, totals, successful_calls) == (VIEW, (10, 20), (1, 0))


def test_a_position_keeps_its_rounds_when_changed_or_sent_to_a_thinker():
    position = Position(VIEW, (10, 20), (1, 0), rounds_played=4)

    assert position._replace(totals=(0, 0)).rounds_played == 4
    assert pickle.loads(pickle.dumps(position)).rounds_played == 4
