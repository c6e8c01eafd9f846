"""Whatever is compared is timed turn about, so that a busy moment falls on each alike."""

import math
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psutil

SLICE_SECONDS = 0.5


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


def rates(server, *teams, seconds):
    """The rate of each team: a list of functions, each called again and again on its own thread."""
    process = psutil.Process(server.process.pid)
    slices = range(1 + math.ceil(seconds / SLICE_SECONDS))
    rows = [[_run_slice(process, team) for team in teams] for _ in slices]
    totals = [map(sum, zip(*column, strict=True)) for column in zip(*rows[1:], strict=True)]
    return [Rate(calls / elapsed, 1000 * cpu / calls) for calls, elapsed, cpu in totals]


def _run_slice(process, team):
    cpu, started = _cpu_seconds(process), time.perf_counter()

    def repeat(work):
        calls = 0
        while time.perf_counter() < started + SLICE_SECONDS:
            work()
            calls += 1
        return calls

    with ThreadPoolExecutor(len(team)) as threads:
        calls = sum(threads.map(repeat, team))
    return calls, time.perf_counter() - started, _cpu_seconds(process) - cpu


def _cpu_seconds(process):
    times = process.cpu_times()
    return times.user + times.system
