"""Release 0.1's names for what is in `setup`. The handheld never loads this."""

from __future__ import annotations

from pocketfleet.rules.setup import Setup, decode_seats, encode_seats, is_name

__all__ = ["decode_seats", "decode_setup", "encode_seats", "encode_setup", "is_name", "setup_for"]

setup_for = Setup
decode_setup = Setup.decode


def encode_setup(setup: Setup) -> bytes:
    """The same as `setup.encode()`."""
    return setup.encode()
