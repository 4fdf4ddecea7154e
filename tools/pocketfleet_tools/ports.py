"""Finding and opening a CircuitPython board's USB console."""

from __future__ import annotations

import argparse
import re

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from pocketfleet_tools.errors import UserError

_BAUD = 115200  # USB ignores the rate, but 1200 would restart the board into its bootloader
_ADAFRUIT = 0x239A  # the vendor id that CircuitPython has on a Pico too


def add_port_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        metavar="P",
        help="the board's serial port or a pyserial URL (default: the one board that is found)",
    )


def find_port() -> str:
    """The console of the only board that is plugged in. No port is opened to find it."""
    on_usb = [port for port in list_ports.comports() if port.vid is not None]
    consoles = sorted(port.device for port in on_usb if _is_console(port))
    if len(consoles) == 1:
        return consoles[0]
    if consoles:
        raise UserError(f"found several boards, on {', '.join(consoles)}; name one with --port")
    others = ", ".join(sorted(port.device for port in on_usb))
    raise UserError(
        "found no CircuitPython board; switch it on and plug it in with a cable that carries data, "
        "or name its port with --port" + (f" (other USB ports: {others})" if others else "")
    )


def open_port(name: str, timeout: float) -> serial.Serial:
    """A port by its name or URL, whose reads give up after so many seconds."""
    try:
        return serial.serial_for_url(name, _BAUD, timeout=timeout, exclusive=True)
    except (OSError, ValueError, re.error) as error:  # hwgrep:// takes a pattern
        raise UserError(f"cannot open the port {name!r}: {error}") from error


def _is_console(port: ListPortInfo) -> bool:
    if not port.interface:  # Windows does not name it
        return port.vid == _ADAFRUIT
    # CDC2 is the second port, for data, which a `boot.py` can add.
    return port.interface.startswith("CircuitPython") and "CDC2" not in port.interface
