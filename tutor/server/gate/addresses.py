"""The addresses at which other devices may reach this computer."""

import re
import socket
from ipaddress import IPv4Address

import psutil

from tutor.server.access import Site

_VIRTUAL = re.compile(r"docker|veth|br-|bridge|vir|vm|vbox|u?tun|tap|wg|tailscale|zt", re.I)


def join_urls(site: Site) -> list[str]:
    """The join page's address on each of this computer's networks.

    The likeliest comes first. They are read each time, as a laptop may change its network.
    """
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.match(name)), address.is_link_local, not address.is_private, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for address in (IPv4Address(e.address) for e in entries if e.family == socket.AF_INET)
        if name in up and not address.is_loopback
    ]
    scheme = "https" if site.certificate else "http"
    return [f"{scheme}://{host}:{site.port}{site.base_url}join" for *_, host in sorted(found)]
