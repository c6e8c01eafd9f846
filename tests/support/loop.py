import asyncio
from concurrent.futures import ThreadPoolExecutor


def run(coroutine):
    """On a thread of its own, since Playwright keeps a loop running on the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
