"""People's names: how they are spelled, and their bytes, which are Latin-1."""

from __future__ import annotations

LONGEST_PLAIN_NAME = 7  # in version 1, which has no accents
LONGEST_NAME = 9
_FIRST_ACCENTED = 0xC0  # and these are the letters from there on, without their accents
_UNACCENTED = "AAAAAAACEEEEIIIIDNOOOOO-OUUUUYTsaaaaaaaceeeeiiiidnooooo-ouuuuyty"


def name_bytes(name: str) -> bytes:
    """A name in Latin-1, which CircuitPython has no codec for."""
    return bytes(map(ord, name))


def name_from(data: bytes) -> str:
    """Undo `name_bytes`."""
    return "".join(map(chr, data))


def unaccented(name: str) -> str:
    """Such as "Zoe"."""
    return "".join(
        _UNACCENTED[ord(letter) - _FIRST_ACCENTED] if "\xc0" <= letter <= "\xff" else letter
        for letter in name
    )


def plain_name(name: str) -> str:
    """As much of a name as version 1 can hold."""
    return unaccented(name)[:LONGEST_PLAIN_NAME]


def is_name(name: bytes) -> bool:
    """Whether it is one to seven ASCII letters or digits."""
    return len(name) <= LONGEST_PLAIN_NAME and is_full_name(name) and max(name) < 128


def is_full_name(name: bytes) -> bool:
    """Whether it is one to nine letters, with or without accents, or digits."""
    bare = unaccented(name_from(name))
    spelled = all(each <= "z" and (each.isalpha() or each.isdigit()) for each in bare)
    return spelled and 0 < len(name) <= LONGEST_NAME
