"""A TCP proxy that fails as networks do."""

import ctypes
import re
import socket
import struct
import threading
from contextlib import contextmanager, suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.support.patience import PATIENCE_SECONDS
from tests.support.seeds import dice_for

# Linux's: a socket filter whose one instruction keeps no byte of any packet.
ATTACH_FILTER, DETACH_FILTER = 26, 27
KEEP_NOTHING = ctypes.create_string_buffer(struct.pack("HBBI", 0x06, 0, 0, 0))


def drop_packets(end):
    """The kernel discards what comes to this socket, before TCP can acknowledge it."""
    with suppress(OSError):  # It has been closed.
        program = struct.pack("HL", 1, ctypes.addressof(KEEP_NOTHING))
        end.setsockopt(socket.SOL_SOCKET, ATTACH_FILTER, program)


def in_background(function, *arguments):
    threading.Thread(target=function, args=arguments, daemon=True).start()


class Trap(NamedTuple):
    pattern: re.Pattern
    silently: bool
    sprung: threading.Event


class Link:
    def __init__(self, client, server):
        self.client, self.server = client, server
        self.silent = False
        self.trap = None

    def go_silent(self):
        self.silent = True
        drop_packets(self.client)
        drop_packets(self.server)

    def cut(self):
        for end in (self.client, self.server):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Relay:
    """Each connection goes to any one of `ports`."""

    def __init__(self, *ports):
        self.ports, self.dice = ports, dice_for("relay")
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.links = set()
        self.trap = None

    def __enter__(self):
        in_background(self._accept)
        return self

    def __exit__(self, *error):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
        self.cut()

    def in_place_of(self, url):
        return url.replace(f":{urlsplit(url).port}", f":{self.port}")

    def cut(self):
        for link in self.links.copy():
            link.cut()
            self.links.discard(link)

    def silence(self):
        """The connections that are open pass nothing more, not even that one end has closed."""
        for link in self.links.copy():
            link.go_silent()

    @contextmanager
    def unreachable(self):
        """Nor can a new one be opened, until the end."""
        drop_packets(self.listener)
        self.silence()
        try:
            yield
        finally:
            self.listener.setsockopt(socket.SOL_SOCKET, DETACH_FILTER, 0)

    def lose_answer(self, pattern, silently=False):
        """Pass on the next request that matches, and fail when its answer comes."""
        self.trap = trap = Trap(re.compile(pattern), silently, threading.Event())
        assert trap.sprung.wait(PATIENCE_SECONDS), f"nothing like {pattern} was sent"

    def _accept(self):
        while True:
            try:
                client, _address = self.listener.accept()
            except OSError:
                return
            link = Link(client, socket.socket())
            if link.server.connect_ex(("127.0.0.1", self.dice.choice(self.ports))):
                link.cut()
                continue
            self.links.add(link)
            in_background(self._pass_on, link, link.client, link.server)
            in_background(self._pass_on, link, link.server, link.client)

    def _pass_on(self, link, source, target):
        with suppress(OSError):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65_536):
                if link.silent:
                    continue
                if source is link.client and (trap := self.trap) and trap.pattern.search(data):
                    link.trap = trap
                elif source is link.server and link.trap and link.trap is self.trap:
                    self.trap = None
                    if link.trap.silently:
                        link.go_silent()
                    link.trap.sprung.set()
                    break
                target.sendall(data)
        if not link.silent:
            link.cut()
            self.links.discard(link)
