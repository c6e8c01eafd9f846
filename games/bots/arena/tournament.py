"""Many matches, shared among processes."""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context

from games.bots import warm_up
from games.bots.arena.entries import BadEntry
from games.bots.arena.match import Contest, MatchResult, play_match

MATCHES_PER_TASK = 4


def play_matches(contest: Contest, matches: int, jobs: int) -> Iterator[MatchResult]:
    """The results in order. They do not depend on how many processes play them."""
    play = partial(play_match, contest)
    if jobs == 1:
        _prepare(contest)
        yield from map(play, range(matches))
        return
    # Not forked: the progress bar has a thread running by now.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _prepare_worker, (contest,))
    try:
        yield from pool.map(play, range(matches), chunksize=MATCHES_PER_TASK)
    except BrokenProcessPool as error:
        raise BadEntry("A process died during a match. Run with --jobs 1 to see why.") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker(contest: Contest) -> None:
    # Ctrl-C reaches every process, and is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _prepare(contest)


def _prepare(contest: Contest) -> None:
    if {"strong", "released"} & set(contest.entries) or contest.checks_hints:
        warm_up()
