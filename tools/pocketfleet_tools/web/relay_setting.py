"""Telling the page where its relay is. A page that is told of none contacts nobody."""

from __future__ import annotations

import re

from pocketfleet_tools.errors import UserError

OWN_HOST = ""
_ADDRESS = re.compile(
    r"(?:http|ws)(s?://(?:[a-z0-9.-]+)(?::\d{1,5})?)((?:/[\w.~%-]+)*)/?", re.IGNORECASE | re.ASCII
)
_POLICY = b"default-src 'self';"


def with_relay(index: bytes, relay: str) -> bytes:
    """`index.html`, naming a relay and allowed to reach it."""
    if relay != OWN_HOST:
        if not (found := _ADDRESS.fullmatch(relay)):
            raise UserError(f"--relay must be an address like https://HOST[:PORT], not {relay!r}")
        origin = "ws" + found[1].lower()
        relay = f"{origin}{found[2]}/"
        index = index.replace(_POLICY, _POLICY + f" connect-src 'self' {origin};".encode())
    return index.replace(
        b"  <title>", f'  <meta name="relay" content="{relay}">\n  <title>'.encode()
    )
