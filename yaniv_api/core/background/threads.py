"""Calling Django, which blocks, from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Threads:
    """A few threads, each of which keeps its own connection to the database."""

    def __init__(self, name: str, count: int) -> None:
        self._executor = ThreadPoolExecutor(count, thread_name_prefix=name)

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        def call() -> T:
            try:
                return function(*arguments)
            finally:
                close_old_connections()

        return await asyncio.wrap_future(self._executor.submit(call))
