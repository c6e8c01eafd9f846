"""A proxy whose connections die as they do on bad Wi-Fi: in silence, with nothing closed."""

import socket
import threading
from contextlib import suppress


class StallingProxy:
    def __init__(self, server):
        self.target = ("127.0.0.1", server.port)
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.sockets, self.streams, self.dead = [self.listener], set(), set()
        self.down = False

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        for each in self.sockets.copy():
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def stall_streams(self):
        """Those open now say nothing more. Other requests, and new streams, get through."""
        self.dead |= self.streams

    def stall_everything(self):
        self.stall_streams()
        self.down = True

    def mend(self):
        """What has died stays dead."""
        self.down = False

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self.listener.accept()
                server = socket.create_connection(self.target)
                self.sockets += [browser, server]
                for ends in ((browser, server), (server, browser)):
                    threading.Thread(target=self._carry, args=(browser, *ends), daemon=True).start()

    def _carry(self, connection, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source is connection and b"/stream HTTP/" in data:
                    self.streams.add(connection)
                if self.down:
                    self.dead.add(connection)
                if connection not in self.dead:
                    sink.sendall(data)
            if connection not in self.dead:
                sink.shutdown(socket.SHUT_WR)
