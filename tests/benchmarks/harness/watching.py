"""Many open streams, read on one thread."""

import asyncio
import json
import resource
import threading
import time

MOST_FILES = 10_000


class Watchers:
    """Calls `on_event(path, event, when)` for each event that comes down any of its streams."""

    def __init__(self, port, on_event):
        self.port, self.on_event = port, on_event
        self.streams = []

    def __enter__(self):
        # Each stream takes a descriptor, and the usual soft limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, MOST_FILES), hard))
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()
        return self

    def __exit__(self, *error):
        for stream in self.streams:
            self.loop.call_soon_threadsafe(stream.transport.abort)
        self.loop.call_soon_threadsafe(self.loop.call_soon, self.loop.stop)
        self.thread.join()
        self.loop.close()

    @property
    def open(self):
        return sum(not stream.transport.is_closing() for stream in self.streams)

    def watch(self, path, token):
        """Open a match's stream, and return the view that it begins with."""
        return asyncio.run_coroutine_threadsafe(self._watch(path, token), self.loop).result(300)

    async def _watch(self, path, token):
        stream = _Stream(path, token, self.on_event)
        await self.loop.create_connection(lambda: stream, "127.0.0.1", self.port)
        self.streams.append(stream)
        return await stream.view


class _Stream(asyncio.Protocol):
    def __init__(self, path, token, on_event):
        self.path, self.token, self.on_event = path, token, on_event
        self.view = asyncio.get_running_loop().create_future()
        self.unread = b""

    def connection_made(self, transport):
        self.transport = transport
        headers = f"Host: 127.0.0.1\r\nAuthorization: Bearer {self.token}\r\n"
        transport.write(f"GET /api/v1{self.path}/stream HTTP/1.1\r\n{headers}\r\n".encode())

    def data_received(self, data):
        now = time.perf_counter()
        # The server never cuts a frame with the end of a chunk, so the chunks need no decoding.
        *lines, self.unread = (self.unread + data).split(b"\n")
        for line in lines:
            if line.startswith(b"HTTP/") and b" 200 " not in line:
                self.view.set_exception(AssertionError(line))
            elif line.startswith(b"data: ") and self.view.done():
                self.on_event(self.path, json.loads(line[6:]), now)
            elif line.startswith(b"data: "):
                self.view.set_result(json.loads(line[6:]))
