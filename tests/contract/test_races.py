"""Writes that arrive together have one effect, and would have several without our guards.

Nothing is left to luck: each rival is held just before its first write, until every other has got
that far too or is waiting for a lock.
"""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import Mock

import pytest
from django.db import connection

from games import fast_path
from games.bots import normal
from games.clock import due
from games.services import leaving
from scoring.models import Event, Match, Round, Seat
from tests.games.api.arrange import arranged_game
from tests.support.client import connect
from tests.support.play import let_time_pass, new_game, new_scorecard
from tests.support.server import Server, eventually
from yaniv_api.core.models import IdempotencyKey

pytestmark = pytest.mark.postgres

# Each has a connection of its own. Any further rivals follow straight after.
AT_ONCE = 8
KEY = {"Idempotency-Key": "once"}
ROUND = {"caller": 0, "hand_totals": [0, 1, 2]}
LOCKING = r" FOR (NO KEY )?UPDATE| FOR SHARE|pg_advisory_xact_lock"
HANDS = ["2C 9H KH", "3C 8H QH"]


def waiting_for_locks():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity "
            "WHERE datname = current_database() AND wait_event_type = 'Lock'"
        )
        return cursor.fetchone()[0]


def run_together(rivals, lock, once_locked=False):
    """With `once_locked`, a rival is held as soon as it has locked a row for itself."""
    held, locked, go = set(), set(), threading.Event()

    def hold(execute, sql, *rest):
        rival = threading.get_ident()
        if rival in locked or not sql.lstrip().startswith("SELECT"):
            held.add(rival)
            go.wait()
        if once_locked and re.search("FOR (NO KEY )?UPDATE", sql):
            locked.add(rival)
        return execute(sql if lock else re.sub(LOCKING, "", sql), *rest)

    def run(rival):
        try:
            with connection.execute_wrapper(hold):
                return rival()
        finally:
            held.add(threading.get_ident())  # It may have had nothing to write.
            connection.close()

    with ThreadPoolExecutor(AT_ONCE) as pool:
        results = pool.map(run, rivals)
        try:
            eventually(lambda: len(held) + waiting_for_locks() == min(len(rivals), AT_ONCE))
        finally:
            go.set()
        return list(results)


@pytest.fixture
def race(transactional_db, settings):
    settings.RATE_LIMITS = False
    return partial(run_together, lock=True)


@pytest.fixture
def unguarded_race(race, monkeypatch):
    """With no row lock, no write that checks its version, and none of the unique constraints."""
    monkeypatch.setattr(fast_path, "_play", Mock(return_value=False))
    guards = [(m, c) for m in (Event, Round, Seat, IdempotencyKey) for c in m._meta.constraints]
    with connection.schema_editor() as editor:
        for model, constraint in guards:
            editor.remove_constraint(model, constraint)
    yield partial(race, lock=False)
    Match.objects.all().delete()
    IdempotencyKey.objects.all().delete()
    with connection.schema_editor() as editor:
        for model, constraint in guards:
            editor.add_constraint(model, constraint)


def count(event_type):
    return Event.objects.filter(type=event_type).count()


def outcomes(responses):
    return sorted(each.json()["code"] if each.is_error else "done" for each in responses)


def turn(client, path, card):
    return partial(client.send, "POST", f"{path}/turn", {"discard": [card], "draw": "stock"})


def two_moves(race, api):
    ana = api.guest("Ana")
    path = arranged_game(ana, api.guest("Ben"), hands=HANDS)
    return outcomes(race([turn(ana, path, "KH"), turn(ana, path, "9H")])), count("turn_played")


def two_people_for_the_last_seat(race, api):
    _path, view = new_game(api.guest("Ana"), start=False, bots=["normal"] * 8)
    code = {"code": view["codes"]["player"]}
    joins = [partial(api.guest(name).send, "POST", "/games/join", code) for name in ("Ben", "Cy")]
    return outcomes(race(joins)), count("member_joined")


def ten_people_for_the_last_open_seat(race, api):
    path, _view = new_game(api.guest("Ana"), start=False, public=True, seats=2)
    sits = [partial(api.guest(f"Rival {n}").send, "POST", f"{path}/sit") for n in range(10)]
    return outcomes(race(sits)), count("member_joined")


def three_quick_games(race, api):
    taps = [partial(api.guest(name).send, "POST", "/games/quick") for name in ("Ana", "Ben", "Cy")]
    return sorted(len(each.json()["players"]) for each in race(taps)), count("match_created")


def a_move_and_its_timeout(race, api):
    ana = api.guest("Ana")
    path = arranged_game(ana, api.guest("Ben"), hands=HANDS, turn_seconds=600)
    let_time_pass(seconds=601)
    late = due.read_turn(due.claim(1)[0][0])
    answer, _ = race([turn(ana, path, "9H"), partial(due.play_turn, late, normal(late.position))])
    # Either may win, but the player is told the truth.
    own_move_stands = Event.objects.filter(type="turn_played", public__played_by="player").exists()
    return answer.is_success == own_move_stands, count("turn_played")


def one_key_for_a_round(race, api):
    ana = api.guest("Ana")
    path, _view = new_scorecard(ana)
    answers = race([partial(ana.send, "POST", f"{path}/rounds", ROUND, KEY)] * 20)
    return {answer.status_code for answer in answers}, count("round_scored")


def one_key_for_a_new_game(race, api):
    answers = race([partial(api.guest("Ana").send, "POST", "/games", {}, KEY)] * 20)
    return {answer.status_code for answer in answers}, count("match_created")


ANSWERS = {
    two_moves: ["done", "not_your_turn"],
    two_people_for_the_last_seat: ["done", "table_full"],
    ten_people_for_the_last_open_seat: ["done", *["game_already_started"] * 9],
    three_quick_games: [1, 2, 3],
    a_move_and_its_timeout: True,
    one_key_for_a_round: {201},
    one_key_for_a_new_game: {201},
}


@pytest.mark.parametrize("scene", ANSWERS)
def test_a_race_has_exactly_one_effect(race, api, scene):
    assert scene(race, api) == (ANSWERS[scene], 1)


@pytest.mark.parametrize("scene", ANSWERS)
def test_control_without_the_guards_it_has_several(unguarded_race, api, scene):
    _answers, effects = scene(unguarded_race, api)

    assert effects > 1


def test_asking_for_a_rematch_while_its_lobby_closes_refuses_neither(race, api, monkeypatch):
    """Each holds one of the two games and needs the other, so one of them starts again."""
    ana, ben = api.guest("Ana"), api.guest("Ben")
    path, _view = new_game(ana, ben)
    ben.post(f"{path}/resign")
    lobby = f"/games/{ana.post(f'{path}/rematch', expect=201)['id']}"
    ben.post(f"{lobby}/leave", expect=204)
    lobby_locked, leave = threading.Event(), leaving.leave

    def announce_and_leave(*arguments):
        lobby_locked.set()
        leave(*arguments)

    def ask():
        assert lobby_locked.wait(20)
        return ben.send("POST", f"{path}/rematch")

    monkeypatch.setattr(leaving, "leave", announce_and_leave)

    left, asked = race([partial(ana.send, "POST", f"{lobby}/leave"), ask])

    assert (left.status_code, asked.status_code) == (204, 201)
    assert ben.get(path)["rematch_id"] == asked.json()["id"]
    assert [each["name"] for each in ben.get(f"/games/{asked.json()['id']}")["players"]] == ["Ben"]


def test_one_key_sent_twenty_times_to_two_processes_scores_once(tmp_path, database_url):
    with Server(tmp_path, database_url, "--workers", "2") as server, connect(server.url) as live:
        ana = live.guest("Ana")
        path, _view = new_scorecard(ana)
        start = threading.Barrier(20)

        def send(_):
            start.wait()
            return ana.send("POST", f"{path}/rounds", ROUND, KEY)

        with ThreadPoolExecutor(20) as pool:
            answers = list(pool.map(send, range(20)))

        assert [answer.status_code for answer in answers] == [201] * 20
        assert sum("Idempotent-Replayed" not in answer.headers for answer in answers) == 1
        assert len(ana.get(path)["rounds"]) == 1
