from uuid import UUID

from games.review.judge.rounds import judge_round
from games.review.storing import work_out
from tests.support.play import new_game, play_out

SHORT = {"limit": 30, "halving": False}


def finished_game(*players, rules=SHORT, **fields):
    path, _view = new_game(*players, rules=rules, **fields)
    play_out(path, *players)
    return path


def id_of(path):
    return UUID(path.rpartition("/")[2])


def review_of(client, path, **query):
    """As a server would work it out, but in this thread and process."""
    if client.send("GET", f"{path}/review").status_code == 202:
        work_out(id_of(path), judge_round)
    return client.get(f"{path}/review", expect=200, **query)
