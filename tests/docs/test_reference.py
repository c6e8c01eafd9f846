"""The routes, events and errors that docs/api.md lists are the ones that the server has."""

import re

from games.api.event_types import GAME_EVENTS
from scoring.api.event_types import SCORECARD_EVENTS
from scoring.rules.checks import REFUSALS
from tests.support.contract import operations
from tests.support.server import ROOT
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.live.responses import HEARTBEAT_SECONDS

PAGE = (ROOT / "docs/api.md").read_text()


def section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL)[1]


def rows(heading):
    lines = [line for line in section(heading).splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def quoted(text):
    return set(re.findall(r"`(\w+)`", text))


def test_every_route_is_on_the_map():
    spans = re.findall(r"`([A-Z ]+) (/\S+)`", section("Routes"))
    listed = {(method, f"/api/v1{path}") for methods, path in spans for method in methods.split()}

    assert listed == set(operations().values())


def test_every_event_type_is_listed_under_its_kind():
    both, games, scorecards = (quoted(types) for _kind, types in rows("Events"))

    assert (both | games, both | scorecards) == (set(GAME_EVENTS), set(SCORECARD_EVENTS))


def test_every_error_code_is_explained_as_the_server_explains_it():
    assert rows("Errors") == [[str(c.status), f"`{c.slug}`", c.explanation] for c in Code]


def test_every_code_that_the_source_gives_a_field_is_listed():
    source = "".join(
        path.read_text()
        for top in ("yaniv_api", "scoring", "games")
        for path in (ROOT / top).rglob("*.py")
    )
    before_a_code = (
        r'Problem\.at\([^"\n]*(?:"\w+"\])?, ',
        r"Impossible\(",
        r"\.fail\(",
        r"ValidationError\(.*, ",
    )
    raised = set(re.findall(rf'(?:{"|".join(before_a_code)})"(\w+)"', source))

    assert {"weak_password", "stock_too_small", "unknown_card", "duplicate_id"} <= raised
    assert {*raised, *REFUSALS} <= quoted(section("Field errors")) | {code.slug for code in Code}


def test_the_guide_gives_the_heartbeat_in_force():
    guide = (ROOT / "docs/guide.md").read_text()

    assert f"heartbeat comes every {HEARTBEAT_SECONDS} seconds" in guide
