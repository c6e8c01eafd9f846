"""Whatever is compared is timed turn about, so that a busy moment falls on each alike."""

import math
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psutil


class Rate(NamedTuple):
    per_second: float
    # What the server's process spent on each, which other load on the machine changes little.
    cpu_ms: float

    def __str__(self):
        return f"{self.per_second:,.0f}/s, {self.cpu_ms:.1f} ms CPU"


def timed(work, *arguments):
    """Milliseconds."""
    started = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - started) * 1000


def median_ms(*works, times):
    """The median time of each of `works`, after one call to warm it up."""
    rows = [[timed(work) for work in works] for _ in range(times + 1)]
    return [statistics.median(column) for column in zip(*rows[1:], strict=True)]


def percentile(values, rank):
    return sorted(values)[math.ceil(len(values) * rank / 100) - 1]


def arrivals(per_second, seconds):
    """Wait for each of some random moments, and yield it. A steady beat could dodge a timer."""
    start = time.perf_counter()
    for due in sorted(start + random.uniform(0, seconds) for _ in range(per_second * seconds)):
        time.sleep(max(0, due - time.perf_counter()))
        yield due


def rates(server, *teams, slices, calls):
    """The rate of each team: a list of functions, each called `calls` times a slice on its own
    thread. One more slice comes first, to warm up."""
    process = psutil.Process(server.process.pid)
    rows = [[_run_slice(process, team, calls) for team in teams] for _ in range(slices + 1)]
    totals = [map(sum, zip(*column, strict=True)) for column in zip(*rows[1:], strict=True)]
    return [Rate(count / seconds, 1000 * cpu / count) for count, seconds, cpu in totals]


def _run_slice(process, team, calls):
    def repeat(work):
        for _ in range(calls):
            work()

    cpu, started = _cpu_seconds(process), time.perf_counter()
    with ThreadPoolExecutor(len(team)) as threads:
        list(threads.map(repeat, team))
    return calls * len(team), time.perf_counter() - started, _cpu_seconds(process) - cpu


def _cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system
