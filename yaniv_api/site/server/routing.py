"""Which lane each request takes. A route that can keep a thread for long belongs in this table."""

import re

from django.conf import settings

from scoring.transfer.api.sizing import is_oversized
from scoring.transfer.sheets.reading.cells import find_excess
from yaniv_api.core.types import Json
from yaniv_api.site.server.lanes import Lane
from yaniv_api.site.server.processes import ProcessLane

# About 100 rounds.
LARGE_BODY = 8 * 1024
# PostgreSQL can go silent. SQLite cannot, and has a write wait up to 20 seconds for its lock.
ON_SQLITE = "sqlite" in settings.DATABASES["default"]["ENGINE"]


def _is_large(environ: Json) -> bool:
    return int(environ["CONTENT_LENGTH"]) > LARGE_BODY


def _is_light_import(environ: Json) -> bool:
    """A file that is sure to be refused, or a small export. A small workbook can be 40 MB."""
    file = environ["wsgi.input"]
    if environ["PATH_INFO"].endswith("/import-sheet"):
        return bool(find_excess(file))
    return not _is_large(environ) or is_oversized(file)


ORDINARY = Lane("ordinary", threads=4, places=2000, share=200, seconds=30 if ON_SQLITE else 4.5)
HEALTH = Lane("health", threads=1, places=200, share=100, seconds=4)
# After a restart every stream comes back at once, and a browser's EventSource gives up on a 503.
STREAMS = Lane("streams", threads=1, places=20_000, share=100, seconds=120, defers_to=ORDINARY)
POLLS = Lane("polls", threads=1, places=20_000, share=100, seconds=120, defers_to=ORDINARY)
# A hash takes 100 MB, and lets other threads run meanwhile.
PASSWORDS = Lane("passwords", threads=1, places=64, share=4, seconds=30)
# These only wait for `games.thinking`.
ADVICE = Lane("advice", threads=2, places=64, share=8, seconds=10)
# These tell this process's watchers of what they change, so they cannot run in another.
BULK = Lane("bulk", threads=1, places=32, share=4, seconds=120)
REPORTS = ProcessLane("reports", threads=1, places=64, share=16, seconds=30)
IMPORTS = ProcessLane(
    "imports", threads=1, places=16, share=2, seconds=300, is_light=_is_light_import
)

ROUTES = {
    HEALTH: ["GET /api/v1/health"],
    STREAMS: ["GET /api/v1/.+/stream"],
    POLLS: ["GET /api/v1/(games|.+/events)"],
    PASSWORDS: ["POST /api/v1/(auth/login|auth/register|me/password)", "POST /admin/login/"],
    ADVICE: [
        "GET /api/v1/games/[^/]+/(hint|review)",
        "GET /api/v1/me/accuracy",
        "POST /api/v1/analyse",
    ],
    BULK: [
        "DELETE /api/v1/(me|groups/[^/]+|matches/imports/[^/]+)",
        "POST /api/v1/groups/[^/]+/(matches|codes)",
        "(PATCH|DELETE) /api/v1/groups/[^/]+/members/[^/]+",
        r"\w+ /admin/.*",
    ],
    REPORTS: [
        "GET /api/v1/(stats/.+|matches/export.+|public/.+|schema)",
        "GET /api/v1/(games/[^/]+/replay|groups/[^/]+/(champions|records))",
        "GET /p/.+",
    ],
    IMPORTS: ["POST /api/v1/matches/(import|import-sheet)"],
}
LANES = {lane.name: lane for lane in (ORDINARY, *ROUTES)}
_ROUTE = re.compile("|".join(f"(?P<{lane.name}>{'|'.join(ROUTES[lane])})" for lane in ROUTES))


def lane_for(environ: Json) -> Lane:
    method, path = environ["REQUEST_METHOD"].upper(), environ["PATH_INFO"]
    if found := _ROUTE.fullmatch(f"{'GET' if method == 'HEAD' else method} {path}"):
        return LANES[str(found.lastgroup)]
    if _is_large(environ):
        return REPORTS if path == "/api/v1/score" else BULK
    return ORDINARY
