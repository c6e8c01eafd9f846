"""However many matches, players and rounds there are, the queries stay the same."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.scoring.history.arrange import claim, copies, export, imported
from tests.support.play import new_game, new_scorecard, play_out


def queries(work):
    """The one for the token counts."""
    with CaptureQueriesContext(connection) as captured:
        work()
    return sum("SAVEPOINT" not in each["sql"] for each in captured)


@pytest.fixture(params=[(1, 2, 1), (30, 6, 12)], ids=["small", "large"])
def match_id(request, ana, ben):
    matches, players, rounds = request.param
    names = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo"][:players]
    hands = [0] + [1] * (players - 1)
    _path, card = new_scorecard(ana, names, [(0, hands)] * rounds, stopped=True)
    claim(ana, card, 0)
    claim(ben, card, 1)
    imported(ana, copies(export(ana), matches - 1))
    return card["id"]


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("/matches", 5),
        ("/matches?player=Ana&player=Ben&winner=Ana&search=ben&since=2000-01-01", 9),
        ("/matches/{id}", 5),
        ("/stats/players", 7),
        ("/stats/head-to-head?a=Ana&b=Ben", 7),
        ("/stats/rivals?a=Ana", 7),
        ("/stats/ratings", 7),
        ("/stats/people", 6),
        # Three for each batch, one that finds no more, and five for who is who.
        ("/matches/export.csv", 10),
        ("/matches/export.json", 10),
    ],
)
def test_reading(ana, match_id, path, count):
    assert queries(lambda: ana.send("GET", path.format(id=match_id)).raise_for_status()) == count


@pytest.mark.parametrize("matches", [1, 10])
def test_importing(ana, ben, settings, matches):
    settings.RATE_LIMITS = False
    new_scorecard(ana, rounds=[(0, [1, 2, 3])] * 5)
    file = copies(export(ana), matches)

    takes_its_turn = connection.vendor == "postgresql"
    assert queries(lambda: imported(ben, file)) == 12 + takes_its_turn


@pytest.mark.parametrize("bots", [1, 3])
def test_a_replay(ana, bots):
    path, _view = new_game(ana, bots=["normal"] * bots, rules={"limit": 20})
    play_out(path, ana)

    assert queries(lambda: ana.get(f"{path}/replay")) == 6
