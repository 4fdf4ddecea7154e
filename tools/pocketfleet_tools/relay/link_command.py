"""`pocketfleet link`: put the handheld on a USB port in a room."""

from __future__ import annotations

import argparse
from contextlib import ExitStack, closing
from ipaddress import ip_address

import segno

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.ports import add_port_option
from pocketfleet_tools.relay.addresses import home_addresses, http_url
from pocketfleet_tools.relay.client import RoomClient
from pocketfleet_tools.relay.codes import INVITATION, new_code
from pocketfleet_tools.relay.server import Relay
from pocketfleet_tools.relay.usb import UsbHandheld
from pocketfleet_tools.web import site
from pocketfleet_tools.web.relay_setting import OWN_HOST
from pocketfleet_tools.web.serve import LOOPBACK, PORT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "url",
        nargs="?",
        metavar="URL",
        help="an invitation or a room's address; with none, it serves the page and a new room",
    )
    add_port_option(parser)
    add = parser.add_argument_group("with no URL").add_argument
    add("--host", metavar="H", help=f"0.0.0.0 lets other devices in (default: {LOOPBACK})")
    add("--http-port", type=int, metavar="N", help=f"where to serve the page (default: {PORT})")


def run(args: argparse.Namespace) -> int:
    """Carry the handheld's link until Ctrl-C."""
    if args.url is not None and (args.host is not None or args.http_port is not None):
        raise UserError("--host and --http-port are for serving a room; leave them out, or the URL")
    with ExitStack() as stack:
        handheld = stack.enter_context(closing(UsbHandheld(args.port)))
        url = _serve(args, stack) if args.url is None else args.url
        room = stack.enter_context(RoomClient(url))
        print("Anybody who has the room's address can listen and speak in it. Ctrl-C leaves.")
        told = ("", "")
        while True:
            handheld.carry(room)
            news = room.status, handheld.status
            for line, before in zip(news, told, strict=True):
                if line != before:
                    print(line, flush=True)
            told = news


def _serve(args: argparse.Namespace, stack: ExitStack) -> str:
    """Open a relay, print the invitation to a new room there, and return the room's address."""
    port = PORT if args.http_port is None else args.http_port
    host, code = args.host or LOOPBACK, new_code()
    relay = stack.enter_context(
        Relay(site.build(relay=OWN_HOST), host, port, port_option="--http-port")
    )
    is_everywhere = ip_address(relay.host).is_unspecified
    own = ("::1" if ":" in relay.host else LOOPBACK) if is_everywhere else relay.host
    shown = [*home_addresses(), own][0] if is_everywhere else own
    invitation = http_url(shown, relay.port) + INVITATION + code
    if not ip_address(shown).is_loopback:
        segno.make_qr(invitation).terminal(compact=True)
    print(f"To play this handheld in a browser, open {invitation}")
    print(f"For another handheld: pocketfleet link '{invitation}' --port P")
    return http_url(own, relay.port) + INVITATION + code
