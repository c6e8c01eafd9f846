"""The times that can be stored."""

from datetime import UTC, datetime

# All that are in the years 1900 to 2999 in some time zone, so that a stored one reads back in any.
EARLIEST, LATEST = datetime(1899, 12, 31, tzinfo=UTC), datetime(3000, 1, 2, tzinfo=UTC)


def is_in_range(moment: datetime) -> bool:
    return EARLIEST <= moment <= LATEST
