"""Who a request is really from, and whether it came over TLS, when a proxy is in between."""

from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from yaniv_api.core.types import Json

ANY, PRIVATE, NONE = KEYWORDS = "*", "private", "none"
# With the shared and link-local ranges, from which some platforms' proxies connect.
PRIVATE_NETWORKS = (
    *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"),
    *("100.64.0.0/10", "169.254.0.0/16", "::1/128", "fc00::/7", "fe80::/10"),
)


class Proxies:
    def __init__(self, trusted: Iterable[str]) -> None:
        named = set(trusted)
        self._any_peer = ANY in named
        if named & {ANY, PRIVATE}:
            named.update(PRIVATE_NETWORKS)
        self._networks = [ip_network(each) for each in named.difference(KEYWORDS)]

    def vouch_for(self, environ: Json) -> Json:
        """The entries of `environ` that its peer, if that is one of these proxies, corrects."""
        hops, scheme = (environ.get(f"HTTP_X_FORWARDED_{name}", "") for name in ("FOR", "PROTO"))
        client = environ["REMOTE_ADDR"]
        if not (hops or scheme) or not (self._any_peer or self._include(_address(client))):
            return {}
        # Each proxy adds its peer at the end. What is before the first stranger, they wrote.
        for hop in map(_address, reversed(hops.split(","))):
            client = str(hop or client)
            if not self._include(hop):
                break
        is_secure = scheme.partition(",")[0].strip().lower() == "https"
        return {"REMOTE_ADDR": client, "wsgi.url_scheme": "https" if is_secure else "http"}

    def _include(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._networks)


@lru_cache(maxsize=256)
def _address(hop: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, as in 192.0.2.1:443 or [2001:db8::1]:443."""
    hop = hop.strip().removeprefix("[").partition("]")[0].partition("%")[0]
    try:
        address = ip_address(hop.partition(":")[0] if hop.count(":") == 1 else hop)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
