"""Telling that an export is too large without parsing it, which takes 30 times its size."""

from collections import Counter
from functools import partial
from typing import IO

MAX_MATCHES = 10_000
MAX_ROUNDS_IN_ALL = 200_000

CHUNK_BYTES = 256 * 1024
# Keys that each match and each round has once. Inside a string their quotes would be escaped.
MATCH, ROUND = b'"played_at"', b'"hand_totals"'
# The most brackets and commas that a file can need: for its head, a match, and a round.
ALLOWANCES = {b"{": (100_000, 30, 3), b"[": (100_000, 10, 4), b",": (300_000, 300, 60)}


def is_oversized(file: IO[bytes]) -> bool:
    """It has too many matches or rounds, or far more values than those could hold."""
    seen: Counter[bytes] = Counter()
    try:
        for chunk in iter(partial(file.read, CHUNK_BYTES), b""):
            text = chunk.replace(b"\0", b"")  # UTF-16 is JSON too.
            seen.update({mark: text.count(mark) for mark in (MATCH, ROUND, *ALLOWANCES)})
            if _is_too_much(seen):
                return True
        return False
    finally:
        file.seek(0)


def _is_too_much(seen: Counter[bytes]) -> bool:
    matches, rounds = seen[MATCH], seen[ROUND]
    return (
        matches > MAX_MATCHES
        or rounds > MAX_ROUNDS_IN_ALL
        or any(
            seen[mark] > head + per_match * matches + per_round * rounds
            for mark, (head, per_match, per_round) in ALLOWANCES.items()
        )
    )
