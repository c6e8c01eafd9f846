"""Which addresses the server may call. Users choose the URLs, so by default only public ones."""

import socket
from concurrent.futures import Future, ThreadPoolExecutor
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings

# Whoever adds a URL waits only this long for its name. A slower one is judged when it is called.
LOOKUP_SECONDS = 1
GLOBAL_UNICAST = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")
# Some versions of Python take these for public. The last is Azure's way into its host.
NOT_PUBLIC = [
    ip_network(each)
    for each in ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20", "168.63.129.16/32")
]

# A thread for each, made when needed: a lookup cannot be stopped, and must hold up no other.
_lookups = ThreadPoolExecutor(1000, thread_name_prefix="lookup")


def may_call(scheme: str, address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        ip = ip.ipv4_mapped or ip
    if any(ip in ip_network(each) for each in settings.WEBHOOK_NETWORKS):
        return True
    return scheme == "https" and _is_public(ip)


def look_up(host: str) -> Future[list[str]]:
    """It raises `OSError` if the name has no address."""
    return _lookups.submit(resolve, host)


def resolve(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(address[0]) for *_kind, address in found))


def looks_callable(url: str) -> bool:
    """For a quick refusal. A name can change its address, so every call is judged again."""
    parts = urlsplit(url)
    try:
        found = look_up(str(parts.hostname)).result(LOOKUP_SECONDS)
    except OSError:
        return parts.scheme == "https"
    return any(may_call(parts.scheme, address) for address in found)


def _is_public(ip: IPv4Address | IPv6Address) -> bool:
    if ip in NAT64:
        return _is_public(IPv4Address(ip.packed[-4:]))
    routed = ip in GLOBAL_UNICAST if ip.version == 6 else not ip.is_multicast
    return routed and ip.is_global and not any(ip in each for each in NOT_PUBLIC)
