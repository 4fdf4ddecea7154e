"""Text files as people's editors save them."""

from __future__ import annotations

import logging

from bs4 import UnicodeDammit

logging.getLogger("bs4").setLevel(logging.ERROR)  # it warns of a garbled file, and of an empty one


def decode(content: bytes) -> str:
    """A byte-order mark decides; without one, UTF-8 if that fits, or else Windows-1252."""
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
