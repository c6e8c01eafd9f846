"""Stands in for DNS in every test and its servers, so that no test can call another machine."""

import socket
from ipaddress import ip_address

# A test may add to it, but a public address only for a URL that is judged and never called.
NAMES = {"localhost": ["127.0.0.1"]}


def resolve(host):
    if host in NAMES:
        return NAMES[host]
    try:
        if not ip_address(host).is_global:
            return [host]
    except ValueError:
        pass
    raise socket.gaierror(host)
