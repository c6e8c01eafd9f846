"""Calling Django, which blocks, from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Threads:
    """A few threads, each of which keeps its own connection to the database."""

    def __init__(self, name: str, count: int) -> None:
        self._executor = ThreadPoolExecutor(count, thread_name_prefix=name)

    def submit(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> Future[T]:
        def call() -> T:
            close_old_connections()
            return function(*arguments)

        return self._executor.submit(call)

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.wrap_future(self.submit(function, *arguments))
