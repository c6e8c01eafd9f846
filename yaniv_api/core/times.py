"""The times that can be stored, and the zones that they can be in."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

# All that are in the years 1900 to 2999 in some time zone, so that a stored one reads back in any.
EARLIEST, LATEST = datetime(1899, 12, 31, tzinfo=UTC), datetime(3000, 1, 2, tzinfo=UTC)


def is_in_range(moment: datetime) -> bool:
    return EARLIEST <= moment <= LATEST


def in_json(moment: datetime) -> str:
    """For what is stored as JSON: as an answer would write it."""
    return moment.isoformat().replace("+00:00", "Z")


def zone_named(folded: str) -> ZoneInfo | None:
    found = _zones().get(folded)
    return ZoneInfo(found) if found else None


@cache
def _zones() -> dict[str, str]:
    return {name.casefold(): name for name in available_timezones()}
