"""What the benchmarks share: a server, a light client, ways to time, and figures."""

from tests.benchmarks.harness.bench import Bench
from tests.benchmarks.harness.caller import Caller
from tests.benchmarks.harness.figures import Figure, at_least, at_most, under
from tests.benchmarks.harness.timing import median_ms, percentile, rates, timed

__all__ = [
    "Bench",
    "Caller",
    "Figure",
    "at_least",
    "at_most",
    "median_ms",
    "percentile",
    "rates",
    "timed",
    "under",
]
