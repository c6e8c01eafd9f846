"""Spreading out the streams that reconnect together, as they do after a restart.

The event loop would otherwise parse thousands of requests before it answered anyone else. They
lose nothing by the wait, since their lane takes longer than this over each.
"""

import math
import re

STREAM_REQUEST = re.compile(rb"GET [^ ?]*/stream[ ?]")
SECONDS_EACH = 0.002
# As many come in with no wait.
BURST = 20
LONGEST_WAIT_SECONDS = 10


class Pacer:
    def __init__(self) -> None:
        self._next_at = -math.inf

    def wait_for(self, request: bytes, now: float) -> float:
        """Seconds until a request that begins with these bytes should be read."""
        if not STREAM_REQUEST.match(request):
            return 0
        earliest, latest = now - BURST * SECONDS_EACH, now + LONGEST_WAIT_SECONDS
        self._next_at = min(max(self._next_at, earliest) + SECONDS_EACH, latest)
        return max(0, self._next_at - now)


pacer = Pacer()
