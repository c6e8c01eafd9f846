"""When a server looks for reference cycles. Every request waits while it does.

Python makes a full collection after so many requests. That walks every open stream, and on a
steady server finds almost nothing. So here it waits until memory has really grown.
"""

import asyncio
import gc
import sys
import time

CHECK_SECONDS = 1
# A few objects can hold much memory, which their count does not show.
LONGEST_WAIT_SECONDS = 600
NEVER = 2**31 - 1


async def collect_garbage() -> None:
    gc.freeze()
    gc.set_threshold(2_000, 10, NEVER)  # The young collections stay automatic, and small.
    while True:
        doubled, latest = 2 * sys.getallocatedblocks(), time.monotonic() + LONGEST_WAIT_SECONDS
        while sys.getallocatedblocks() < doubled and time.monotonic() < latest:
            await asyncio.sleep(CHECK_SECONDS)
        gc.collect()
