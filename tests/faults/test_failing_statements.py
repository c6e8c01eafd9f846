"""The Nth SQL statement of each kind of write fails, for every N."""

import uuid
from itertools import count
from uuid import UUID

import pytest
from django.apps import apps
from django.db import OperationalError

from games.bots import normal
from games.clock import due
from games.models import ServerProcess
from tests.faults.database import delete_rows, direct_connection, every_row
from tests.faults.sabotage import SETTINGS, failing_statement
from tests.faults.writes import WEBHOOK, WRITES
from tests.support.client import connect
from tests.support.contract import schema
from tests.support.play import make_move, new_game
from tests.support.postgres import empty_database
from tests.support.server import Server
from yaniv_api.core.models import RateWindow

STORES_NOTHING = {"analyse_position", "score_record", "create_share_link"}
# A failed attempt may still count against a rate limit, so those are left out and reset.
# A server writes its own row at any time.
LEFT_OUT = (RateWindow, ServerProcess)
MODELS = [model for model in apps.get_models(include_auto_created=True) if model not in LEFT_OUT]
TABLES = [model._meta.db_table for model in MODELS]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sabotaged")
    with (
        empty_database() as url,
        Server(folder, url, YANIV_RATE_LIMITS="on", IDLE_SENDER="yes", **SETTINGS) as running,
    ):
        yield running


@pytest.fixture(scope="module")
def database(server):
    with direct_connection(server) as connection:
        yield connection


def test_every_write_is_listed():
    writes = {
        operation["operationId"]
        for operations in schema()["paths"].values()
        for method, operation in operations.items()
        if method != "get"
    }

    assert writes - STORES_NOTHING == WRITES.keys()


@pytest.mark.parametrize("name", WRITES)
def test_a_failed_write_changes_nothing_and_its_retry_applies_once(server, database, name):
    delete_rows(database, TABLES)  # Or each test would compare all that the earlier ones stored.
    with connect(server.url) as anonymous:
        client, method, path, body = WRITES[name](anonymous.guest("Ana"), anonymous.guest("Ben"))
        takes_key = path.startswith(("/scorecards", "/games"))
        key = {"Idempotency-Key": str(uuid.uuid4())} if takes_key else {}
        before = every_row(database, TABLES)

        for number in count(1):
            delete_rows(database, [RateWindow._meta.db_table])
            response = client.send(method, path, body, key | {"Fail-Statement": str(number)})
            if response.headers["Statements-Failed"] == "0":
                break
            assert response.status_code == 503, f"statement {number}"
            assert every_row(database, TABLES) == before, f"statement {number}"

        after = every_row(database, TABLES)
        assert response.is_success, response.text
        assert "Idempotent-Replayed" not in response.headers
        assert number > 2
        assert after != before
        if takes_key:
            assert client.send(method, path, body, key).headers["Idempotent-Replayed"] == "true"
            assert every_row(database, TABLES) == after


@pytest.mark.parametrize("is_awaited", [False, True])
def test_a_bots_failed_move_changes_nothing_and_is_made_once(transactional_db, ana, is_awaited):
    """In this process, since the clock takes no header that could say which statement fails."""
    if is_awaited:
        ana.post("/me/webhooks", WEBHOOK)
    path, view = new_game(ana, bots=["normal"])
    view = make_move(ana, path, view) if view["legal"] else view
    turn = due.read_turn(UUID(view["id"]))

    def rows():
        return [list(model.objects.order_by("pk").values()) for model in MODELS]

    before = rows()
    for number in count(1):
        try:
            with failing_statement(number):
                due.play_turn(turn, normal(turn.position))
            break
        except OperationalError:
            assert rows() == before
    version = ana.get(path)["version"]
    due.play_turn(turn, normal(turn.position))

    assert number > 2
    assert view["version"] < version == ana.get(path)["version"]
