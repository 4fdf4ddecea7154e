"""The codes that name rooms."""

from __future__ import annotations

import re
import secrets

ROOM_PATH = "/room/"
INVITATION = "#room="  # after the page's address; a browser does not send it with the request
CODE_RULE = "a room's code is 4 to 32 letters and digits"
ALPHABET = "ACEFHJKMQRTUWXY34679"  # without look-alikes such as O and 0, or B, D and P to mishear
LENGTH = 12


def new_code() -> str:
    """A code that nobody can guess."""
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def code_in(path: str) -> str | None:
    """The code that ends a room's path, in capitals. None for any other path."""
    found = re.fullmatch(f"{ROOM_PATH}([A-Za-z0-9]{{4,32}})", path)
    return found[1].upper() if found else None
