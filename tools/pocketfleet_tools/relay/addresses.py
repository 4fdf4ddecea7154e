"""Where a visitor comes from, and where this computer can be reached."""

from __future__ import annotations

import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import psutil

# The likeliest first: containers and VPNs mostly use the other two.
_HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_HOUSEHOLD_BITS = 64  # an IPv6 household has all the addresses that share this many


def visitor_address(peer: str, forwarded_for: list[str]) -> str:
    """The address that a connection counts against. Only a proxy on loopback may name another."""
    address = _parse(peer)
    if address.is_loopback and forwarded_for:
        with suppress(ValueError):
            # The proxy wrote the last entry; any before it are the visitor's own claims.
            address = _parse(forwarded_for[-1].rpartition(",")[2].strip())
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), _HOUSEHOLD_BITS), strict=False))
    return str(address)


def home_addresses() -> list[str]:
    """This computer's addresses on home networks, read from its interfaces."""
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        IPv4Address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in working and entry.family == socket.AF_INET
    ]
    return [str(each) for network in _HOME_NETWORKS for each in found if each in network]


def http_url(host: str, port: int) -> str:
    """The page's address."""
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _parse(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text)
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
