"""The limits that docs/limits.md states are the ones that the server has."""

import re
from datetime import timedelta
from importlib import import_module

from django.conf import settings

from games.engine import MAX_SEATS
from games.notifications import attempts, endpoints
from games.review.api.views import ANALYSES_BY_ADDRESS
from games.review.storing import MOST_MOVES
from games.services import limits as games
from games.services.lobby import MAX_OPEN_GAMES
from games.services.playing import MAX_TURNS_WITHOUT_PEOPLE
from scoring import quotas
from scoring.matches.audit.log import MAX_CHANGES_BY_ONE
from scoring.matches.feed import MAX_EVENTS_PER_READ
from scoring.matches.membership import MAX_MEMBERS
from scoring.rules import MAX_PLAYERS, MAX_ROUNDS
from scoring.transfer.api.views import IMPORTS_BY_ADDRESS
from scoring.transfer.sheets.api.views import PREVIEWS_BY_ADDRESS
from scoring.transfer.sheets.reading import cells, matches
from tests.support.server import ROOT
from yaniv_api.accounts.recovery import RESET_LIFETIME
from yaniv_api.accounts.tokens import LINK_LIFETIME, MAX_DEVICES, MAX_NAMED_TOKENS
from yaniv_api.core.api import idempotency
from yaniv_api.core.api.parsing import MAX_DEPTH
from yaniv_api.core.errors.handlers import MAX_FIELD_ERRORS
from yaniv_api.core.http import limits
from yaniv_api.core.http.routes import BODY_LIMIT, FILE_LIMIT, ORDINARY
from yaniv_api.core.live.responses import MAX_OPEN_PER_USER
from yaniv_api.site.cleanup import LOBBY_LIFETIME
from yaniv_api.site.management.commands.serve import HEAD_LIMIT
from yaniv_api.site.server.environ import STALL_SECONDS
from yaniv_api.site.server.lanes import LANES

PAGE = (ROOT / "docs/limits.md").read_text()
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
    "Rounds sent with new scorecards, from one address": quotas.ROUNDS_BY_ADDRESS,
    "Invitations, from one user": games.INVITATIONS_BY_USER,
    "Invitations, from one address": games.INVITATIONS_BY_ADDRESS,
    "New webhooks, samples and push subscriptions, from one address": endpoints.NEW_BY_ADDRESS,
    "Calls of `/analyse`, from one address": ANALYSES_BY_ADDRESS,
}


def section(heading):
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", PAGE, re.MULTILINE | re.DOTALL)[1]


def rows(heading):
    lines = [line for line in section(heading).splitlines() if line.startswith("|")]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines[2:]]


def test_every_rate_limit_is_stated():
    import_module(settings.ROOT_URLCONF)  # And with it every view, and the limits that they spend.
    in_force = set(limits.ALL_LIMITS)

    assert set(RATES.values()) == in_force
    assert dict(rows("Rates")) == {label: f"{limit.allowed:,}" for label, limit in RATES.items()}
    assert all(f"for {limit.window // MINUTE} minutes" in section("Rates") for limit in in_force)


def test_every_size_and_time_is_the_one_in_force():
    longest_key = re.search(r"(\d+)}", idempotency.KEY_PATTERN)[1]

    assert dict(rows("Sizes and times")) == {
        "A request's line and headers together": f"{HEAD_LIMIT // 1024} KB",
        "A body": f"{BODY_LIMIT // 1024} KB",
        "An export that is imported": (
            f"{FILE_LIMIT // 1024**2} MB, {quotas.MAX_SCORECARDS:,} matches, "
            f"{quotas.MAX_STORED_ROUNDS:,} rounds"
        ),
        "A score sheet": (
            f"{cells.MAX_MEGABYTES} MB, {cells.MAX_UNPACKED_MEGABYTES} MB unpacked, "
            f"{cells.MAX_ROWS:,} rows, {cells.MAX_COLUMNS} columns, {cells.MAX_CELLS:,} cells, "
            f"{matches.MAX_MATCHES:,} matches, {cells.MAX_LINE_BYTES // 1024} KB in a line"
        ),
        "A pause while a body arrives": f"{STALL_SECONDS} seconds",
        "Nesting in JSON": f"{MAX_DEPTH} levels",
        "An idempotency key": f"{longest_key} printable ASCII characters",
        "Seats in a game": f"{MAX_SEATS}",
        "Players on a scorecard": f"{MAX_PLAYERS}",
        "Rounds in a match": f"{MAX_ROUNDS:,}",
        "Matches brought into a group at once": f"{quotas.MAX_MATCHES_AT_ONCE}",
        "Turns with no move by a person": f"{MAX_TURNS_WITHOUT_PEOPLE:,}",
        "Moves reviewed in a game": f"{MOST_MOVES:,}",
        "Events in one answer": f"{MAX_EVENTS_PER_READ:,}",
        "Entries in `errors`": f"{MAX_FIELD_ERRORS}",
        "An idempotency key's life": f"{idempotency.KEPT_FOR.days} days",
        "A device link's life": f"{LINK_LIFETIME // MINUTE} minutes",
        "The life of the admin's link to set a password": f"{RESET_LIFETIME.days} days",
        "Deliveries waiting for one webhook or browser": f"{attempts.MAX_WAITING:,}",
        "Calls at once to one of them, on each process": f"{attempts.MOST_CALLS_TO_ONE}",
        "The record of a delivery": f"{attempts.KEPT_FOR.days} days",
        "A lobby with no change": f"{LOBBY_LIFETIME.days} days",
    }


def test_every_quota_is_the_one_in_force():
    in_force = {
        "Scorecards and imported": quotas.MAX_SCORECARDS,
        "Rounds in those": quotas.MAX_STORED_ROUNDS,
        "Changes to one": quotas.MAX_EDITS,
        "Matches that a": quotas.MAX_MEMBERSHIPS,
        "Unfinished games that": MAX_OPEN_GAMES,
        "Joins, added bots,": games.MAX_CHANGES,
        "Members of a": MAX_MEMBERS,
        "Times that a": quotas.MAX_GROUP_CHANGES,
        "Senders that a": games.MAX_BLOCKED,
        "A user's named": MAX_NAMED_TOKENS,
        "One user's [changes](changes.md)": MAX_CHANGES_BY_ONE,
        "A user's signed-in": MAX_DEVICES,
        "A user's streams": MAX_OPEN_PER_USER,
        "A user's webhooks": endpoints.MAX_WEBHOOKS,
        "A user's push": endpoints.MAX_PUSH_SUBSCRIPTIONS,
        "A user's groups": quotas.GROUPS.most,
        "People in a": quotas.PEOPLE.most,
        "Members in a": quotas.MEMBERS.most,
        "Seasons in a": quotas.SEASONS.most,
        "Payments in a": quotas.PAYMENTS.most,
        "Names from its": quotas.HEADINGS.most,
        "Merges, in a": quotas.MERGES.most,
    }
    stated = {" ".join(what.split()[:3]): limit for what, limit in rows("Quotas")}

    assert stated == {what: f"{most:,}" for what, most in in_force.items()}


def test_every_lane_is_the_one_in_force():
    stated = {name.strip("`"): numbers for name, _requests, *numbers in rows("Lanes")}

    assert f"{LANES[ORDINARY].seconds}" in re.findall(r"[\d.]+", stated["ordinary"][-1])
    stated["ordinary"][-1] = f"{LANES[ORDINARY].seconds}"
    assert stated == {
        lane.name: [
            f"{number:,}" for number in (lane.threads, lane.places, lane.share, lane.seconds)
        ]
        for lane in LANES.values()
    }
