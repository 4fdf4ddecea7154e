"""`pocketfleet serve`: serve the page, and relay between the members of each room."""

from __future__ import annotations

import argparse
import time
from ipaddress import ip_address

import segno

from pocketfleet_tools.relay.addresses import home_addresses, http_url
from pocketfleet_tools.relay.server import Relay
from pocketfleet_tools.web import site
from pocketfleet_tools.web.relay_setting import OWN_HOST
from pocketfleet_tools.web.serve import LOOPBACK, PORT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "--host",
        default=LOOPBACK,
        metavar="H",
        help=f"the address to listen on; 0.0.0.0 lets other devices in ({LOOPBACK})",
    )
    parser.add_argument(
        "--port", type=int, default=PORT, metavar="N", help=f"0 takes any that is free ({PORT})"
    )


def run(args: argparse.Namespace) -> int:
    """Serve until Ctrl-C."""
    with Relay(site.build(relay=OWN_HOST), args.host, args.port) as relay:
        announce(relay.host, relay.port)
        print("Ctrl-C stops it.", flush=True)
        while True:
            time.sleep(3600)


def announce(host: str, port: int) -> None:
    """Say where the page is, with a QR code if a phone can reach it."""
    address = ip_address(host)
    if address.is_loopback:
        print(f"Pocket Fleet is at {http_url(host, port)} for this computer alone.")
        print("To let in phones on your network, add --host 0.0.0.0.")
        return
    urls = [
        http_url(each, port) for each in (home_addresses() if address.is_unspecified else [host])
    ]
    if not urls:
        print(
            f"Pocket Fleet is on port {port} of every address here, but none is a home network's."
        )
        return
    segno.make_qr(urls[0]).terminal(compact=True)
    print(f"Pocket Fleet is at {urls[0]}")
    for url in urls[1:]:
        print(f"and at {url}")
