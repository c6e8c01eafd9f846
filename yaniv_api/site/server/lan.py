import ipaddress
import re

import ifaddr

# Unix gives an adapter a short name, and Windows a description of its make.
VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)"
    r"|virtual ?(box|ethernet|adapter)|vpn|tunnel|tailscale|zerotier|wintun",
    re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone most likely reaches first."""
    found = [
        (bool(VIRTUAL_ADAPTER.search(adapter.nice_name)), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(ip) for _virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
