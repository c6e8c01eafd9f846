"""Noticing that the time of day was set, or that the machine slept."""

import time
from datetime import datetime, timedelta

from django.utils import timezone


class Jumps:
    def __init__(self) -> None:
        self._origin = _origin()

    def since_last_look(self) -> timedelta:
        """How far the time has moved, beyond the time that passed. Negative if it went back."""
        before, self._origin = self._origin, _origin()
        return self._origin - before


def _origin() -> datetime:
    return timezone.now() - timedelta(seconds=time.monotonic())
