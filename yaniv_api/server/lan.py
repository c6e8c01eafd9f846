import ipaddress

import ifaddr

VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a phone most likely reaches first."""
    found = [
        (adapter.name.startswith(VIRTUAL_ADAPTERS), ipaddress.IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(ip) for _virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
