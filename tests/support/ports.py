"""Ports that stay free until a test's server takes them, and while it restarts."""

import socket
from contextlib import suppress

# Below the ports that any system gives to outgoing connections, or for the asking.
_untried = iter(range(20_000, 32_768))
_claims = []


def reserve_port():
    """Test processes claim a TCP port from one another by holding the UDP port of its number."""
    for port in _untried:
        claim = socket.socket(type=socket.SOCK_DGRAM)
        with suppress(OSError):
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
            _claims.append(claim)
            return port
        claim.close()
    raise OSError("No port is free")
