"""The routes, events, errors and limits that docs/api.md lists are the ones that the server has."""

import re
from datetime import timedelta
from importlib import import_module

from django.conf import settings
from django.contrib.auth.password_validation import get_default_password_validators

from games.api.event_types import GAME_EVENTS
from games.engine import MAX_SEATS
from games.services.lobby import MAX_OPEN_GAMES
from scoring.api.event_types import SCORECARD_EVENTS
from scoring.api.following import MAX_WAIT_SECONDS
from scoring.feed import MAX_EVENTS_PER_READ
from scoring.groups import limits as groups
from scoring.history.api.files import MAX_MATCHES, MAX_ROUNDS_IN_ALL
from scoring.history.api.transfer import IMPORTS_BY_ADDRESS
from scoring.rules import MAX_PLAYERS, MAX_ROUNDS
from scoring.rules.checks import REFUSALS
from scoring.sheet_import.api.views import PREVIEWS_BY_ADDRESS
from scoring.sheet_import.reading import cells, file
from tests.support.contract import operations, schema
from tests.support.server import ROOT
from yaniv_api.accounts.tokens import LINK_LIFETIME
from yaniv_api.core import idempotency, limits
from yaniv_api.core.error_codes import Code
from yaniv_api.core.error_handling import MAX_FIELD_ERRORS
from yaniv_api.core.live.responses import HEARTBEAT_SECONDS, MAX_OPEN_PER_USER
from yaniv_api.core.pagination import MAX_PAGE_SIZE
from yaniv_api.core.parsing import MAX_DEPTH
from yaniv_api.server.environ import STALL_SECONDS
from yaniv_api.server.protocol import HEAD_LIMIT
from yaniv_api.wiring.cleanup import LOBBY_LIFETIME

PAGE = (ROOT / "docs/api.md").read_text()
MINUTE = timedelta(minutes=1)
RATES = {
    "New guests and accounts, from one address": limits.NEW_USERS_BY_ADDRESS,
    "Wrong passwords, for one username from one address": limits.PASSWORDS_BY_USERNAME_AND_ADDRESS,
    "Wrong passwords, for one username": limits.PASSWORDS_BY_USERNAME,
    "Wrong passwords, from one address": limits.PASSWORDS_BY_ADDRESS,
    "Wrong join codes, from one user": limits.CODES_BY_USER,
    "Wrong join and link codes, from one address": limits.CODES_BY_ADDRESS,
    "Imports, from one address": IMPORTS_BY_ADDRESS,
    "Dry runs of a sheet's import, from one address": PREVIEWS_BY_ADDRESS,
}


def section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL)[1]


def rows(heading):
    lines = [line for line in section(heading).splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def quoted(text):
    return set(re.findall(r"`(\w+)`", text))


def field(component, name):
    return schema()["components"]["schemas"][component]["properties"][name]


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


def test_every_rate_limit_is_stated():
    import_module(settings.ROOT_URLCONF)  # And with it every view, and the limits that they spend.
    in_force = set(limits.ALL_LIMITS)

    assert set(RATES.values()) == in_force
    assert dict(rows("Rates")) == {label: str(limit.allowed) for label, limit in RATES.items()}
    assert all(f"for {limit.window // MINUTE} minutes" in section("Rates") for limit in in_force)


def test_every_size_and_time_is_the_one_in_force():
    span = "{minimum:,} to {maximum:,}".format_map
    import_bytes, sheet_bytes = settings.BODY_LIMITS_BY_PATH.values()
    longest_key = re.search(r"(\d+)}", idempotency.KEY_PATTERN)[1]
    shortest_password = get_default_password_validators()[0].min_length

    def characters(component, name):
        return f"{field(component, name)['maxLength']:,} characters"

    assert {what: limit for what, limit, _past_it in rows("Sizes and times")} == {
        "Unfinished games that a user is still in": f"{MAX_OPEN_GAMES}",
        "A user's streams and long polls, on each server process": f"{MAX_OPEN_PER_USER}",
        "A request's line and headers together": f"{HEAD_LIMIT // 1024} KB",
        "A body": f"{settings.BODY_LIMIT // 1024} KB",
        "An import": (
            f"{import_bytes // 1024**2} MB, {MAX_MATCHES:,} matches, {MAX_ROUNDS_IN_ALL:,} rounds"
        ),
        "A score sheet": (
            f"{sheet_bytes // 1024**2} MB, {cells.MAX_UNPACKED_MEGABYTES} MB unpacked, "
            f"{cells.MAX_ROWS:,} rows, {cells.MAX_COLUMNS} columns, {cells.MAX_CELLS:,} cells, "
            f"{file.MAX_MATCHES:,} matches"
        ),
        "A pause while a body arrives": f"{STALL_SECONDS} seconds",
        "Nesting in JSON": f"{MAX_DEPTH} levels",
        "An idempotency key": f"{longest_key} printable ASCII characters",
        "Seats in a game": f"{MAX_SEATS}",
        "Players on a scorecard": f"{MAX_PLAYERS}",
        "Rounds in a match": f"{MAX_ROUNDS:,}",
        "A user's groups": f"{groups.GROUPS.most}",
        "A group": (
            f"{groups.PEOPLE.most} people, {groups.MEMBERS.most} members, "
            f"{groups.SEASONS.most} seasons"
        ),
        "Merges, in a group or a user's own history": f"{groups.MERGES.most}",
        "Matches brought into a group at once": f"{groups.MAX_MATCHES_AT_ONCE}",
        "A name or username": characters("RegisterRequest", "username"),
        "A password": f"{shortest_password} to {characters('RegisterRequest', 'password')}",
        "A title, or a group's name": characters("NewScorecardRequest", "title"),
        "A note": characters("NewScorecardRequest", "note"),
        "`turn_seconds`": span(field("NewGameRequest", "turn_seconds")),
        "`bot_delay_ms`": span(field("NewGameRequest", "bot_delay_ms")),
        "`wait`": f"{MAX_WAIT_SECONDS} seconds",
        "`page_size`": f"{MAX_PAGE_SIZE}",
        "Events in one answer": f"{MAX_EVENTS_PER_READ:,}",
        "Entries in `errors`": f"{MAX_FIELD_ERRORS}",
        "An idempotency key's life": f"{idempotency.KEPT_FOR.days} days",
        "A device link's life": f"{LINK_LIFETIME // MINUTE} minutes",
        "A lobby with no change": f"{LOBBY_LIFETIME.days} days",
    }


def test_the_guide_gives_the_heartbeat_in_force():
    guide = (ROOT / "docs/guide.md").read_text()

    assert f"heartbeat comes every {HEARTBEAT_SECONDS} seconds" in guide
