"""An HTTP server on loopback that keeps what it is posted, and answers as it is told to."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

STALL = "stall"
PRIVATE_WORDS = b"what the receiver said"


class Posted(NamedTuple):
    path: str
    headers: dict
    body: bytes


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        posted = Posted(self.path, {k.lower(): v for k, v in self.headers.items()}, body)
        self.server.posts.append(posted)
        if (status := self.server.answer(posted)) == STALL:
            self.server.closing.wait()
            return
        with suppress(OSError):
            self.send_response(status)
            for name, value in self.server.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(PRIVATE_WORDS)

    def log_message(self, *_arguments):
        pass


class Receiver(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.posts, self.status, self.headers = [], 200, {}
        self.closing = threading.Event()

    def answer(self, posted):
        return self.status

    def handle_error(self, *_arguments):
        """A killed server leaves half a request."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.closing.set()
        self.shutdown()
        self.server_close()
