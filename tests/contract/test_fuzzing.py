"""Seeded schemathesis on every operation: no server error, and no answer unlike the schema.

A wholly random request seldom gets past the first check. So each goes to a real match, as its
owner, with some fields taken from a valid body, and is rolled back afterwards. For a longer hunt,
set FUZZ_EXAMPLES and YANIV_TEST_SEED.
"""

import os
from functools import cache

import pytest
import schemathesis
from django.core.handlers.wsgi import WSGIHandler
from django.db import transaction
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi import checks

from tests.contract.scenes import example_body
from tests.support.contract import operations
from tests.support.seeds import dice_for
from tests.support.server import ROOT

# It refuses values that SQLite would store, such as text that is too long for its column.
pytestmark = [pytest.mark.postgres, pytest.mark.large]

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 20))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# By the start of a path: the first that fits.
SCENES = {
    **{f"/games/{{id}}/{each}": "lobby" for each in ("bots", "start", "leave")},
    **{f"/games/{{id}}/{each}": "game_over" for each in ("rematch", "replay")},
    "/games/{id}/players/{seat}/autoplay": "hosts_turn",
    "/games/{id}/players": "lobby",
    "/games/join": "lobby",
    "/games": "hosts_turn",
    "/scorecards": "scorecard",
    "/matches": "game_over",
    "/stats/merges/": "merged",
    "/stats/merges": "group",
    "/stats": "game_over",
    "/groups": "group",
    "/": "account",
}


@cache
def committed_schema():
    return schemathesis.openapi.from_path(ROOT / "openapi/openapi.yaml")


def aim(case, values, dice):
    """Point a generated request at what the scene has made."""
    real = {"id": values["id"], "user": values.get("watcher"), "number": 1}
    real |= {name: values.get(name) for name in ("person", "season", "match")}
    for name, value in case.path_parameters.items():
        case.path_parameters[name] = real.get(name, value % 4 if type(value) is int else value)
    for part in (case.body, case.query):
        if isinstance(part, dict) and str(part.get("version")).isdigit():
            part["version"] = values.get("version", 1)
    valid = example_body(case.method, case.path, values)
    if isinstance(valid, bytes):
        case.body = dice.choice([valid, case.body])
    elif isinstance(case.body, dict):
        case.body |= {field: value for field, value in valid.items() if dice.random() < 0.6}
    if str((case.query or {}).get("wait")).isdigit():
        case.query["wait"] = 0  # A long poll's body needs the real server's event loop.


def setting_of(operation_id):
    _method, path = operations()[operation_id]
    return next(name for start, name in SCENES.items() if path.startswith(f"/api/v1{start}"))


def fuzz(setting, operation_id):
    method, path = operations()[operation_id]
    operation = committed_schema()[path][method]
    (scene, values), app, dice = setting, WSGIHandler(), dice_for(operation_id)
    headers = {"Authorization": f"Bearer {scene.owner.token}", "Accept-Encoding": "identity"}

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(operation.as_strategy() | operation.as_strategy(GenerationMode.NEGATIVE))
    def send(case):
        aim(case, values, dice)
        with transaction.atomic():
            response = case.call(app=app, base_url="http://testserver", headers=headers)
            transaction.set_rollback(True)
        case.validate_response(response, checks=CHECKS)

    send()


@pytest.mark.parametrize(
    ("setting", "operation_id"),
    sorted((setting_of(each), each) for each in operations()),
    indirect=["setting"],
    scope="module",
)
def test_no_request_breaks_the_server_or_the_schema(db, setting, operation_id):
    fuzz(setting, operation_id)


@pytest.mark.parametrize("setting", ["scorecard"], indirect=True)
@pytest.mark.parametrize(
    ("present", "finding"),
    [(lambda *_: 1 / 0, "Server error"), (lambda *_: {"id": 1}, "violates schema")],
    ids=["crash", "wrong shape"],
)
def test_control_a_crash_or_a_wrong_shape_is_found(db, setting, monkeypatch, present, finding):
    monkeypatch.setattr("scoring.scorecards.api.scorecards.ScorecardView.present", present)

    with pytest.raises(FailureGroup) as found:
        fuzz(setting, "get_scorecard")

    assert finding in found.value.message
