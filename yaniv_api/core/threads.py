"""Calling Django, which blocks, from the event loop."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar, TypeVarTuple

from django.db import close_old_connections

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
GIVE_WAY_SECONDS = 0.02

_in_foreground: set[Future[Any]] = set()


class Threads:
    """A few threads, none of which keeps a pooled connection between calls.

    Python runs one thread at a time, so a call in the `background` would slow any request beside
    it. It first lets those under way finish, for at most `GIVE_WAY_SECONDS`.
    """

    def __init__(self, name: str, count: int, background: bool = False) -> None:
        self._executor = ThreadPoolExecutor(count, thread_name_prefix=name)
        self._background = background

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        start_by = time.monotonic() + GIVE_WAY_SECONDS

        def call() -> T:
            if self._background:
                wait(_in_foreground.copy(), start_by - time.monotonic())
            try:
                return function(*arguments)
            finally:
                close_old_connections()

        future = self._executor.submit(call)
        if not self._background:
            _in_foreground.add(future)
            future.add_done_callback(_in_foreground.discard)
        return await asyncio.wrap_future(future)
