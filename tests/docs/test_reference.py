"""What the schema does not say, the docs do."""

import json
import re

from scoring.rules.checks import REFUSALS
from tests.support.contract import schema
from tests.support.server import ROOT
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.live.responses import HEARTBEAT_SECONDS

PAGE = (ROOT / "docs/api.md").read_text()


def section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL)[1]


def quoted(text):
    return set(re.findall(r"`(\w+)`", text))


def test_every_error_code_is_in_the_schema_or_on_the_page():
    described = json.dumps(schema()) + PAGE

    assert [code.slug for code in Code if code.slug not in described] == []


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
