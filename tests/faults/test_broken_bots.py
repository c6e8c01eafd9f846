import pytest

from tests.faults.database import direct_connection
from tests.faults.sabotage import SETTINGS
from tests.support.client import connect
from tests.support.play import make_move, new_game
from tests.support.server import Server, eventually


def play_turns(client, path, turns):
    for _ in range(turns):
        eventually(lambda: client.get(path)["legal"])
        make_move(client, path)


@pytest.mark.medium
@pytest.mark.any_database
@pytest.mark.parametrize(
    ("weak", "strong"), [("raising_bot", "raising_bot"), ("cheating_bot", "dying_bot")]
)
def test_normal_moves_for_a_broken_bot_and_no_game_stalls(tmp_path, database_url, weak, strong):
    broken = {"BROKEN_WEAK": weak, "BROKEN_STRONG": strong, **SETTINGS}
    with Server(tmp_path, database_url, **broken) as server, connect(server.url) as anonymous:
        ana = anonymous.guest("Ana")
        paths = [new_game(ana, bots=[level])[0] for level in ("weak", "strong", "normal")]

        for path in paths:
            play_turns(ana, path, 3)

    log = server.log.read_text()
    assert "The weak bot" in log
    assert "The strong bot failed" in log
    assert "holding" not in log


def test_games_that_cannot_move_at_all_stall_no_other(tmp_path, database_url):
    with Server(tmp_path, database_url) as server, connect(server.url) as anonymous:
        ana = anonymous.guest("Ana")
        for _ in range(12):
            new_game(ana, anonymous.guest("Ben"), turn_seconds=86_400)
        with direct_connection(server) as database:
            past = "'2020-01-01 00:00:00'"
            database.execute(
                f"UPDATE games_game SET state = '[]', waiting_since = {past}, due_at = {past}"
            )
        eventually(lambda: "could not move" in server.log.read_text())

        play_turns(ana, new_game(ana, bots=["normal"])[0], 3)
