"""People's names: their spelling, and their bytes, which are Latin-1 with Cyrillic in its gap."""

from __future__ import annotations

LONGEST_PLAIN_NAME = 7  # in version 1, which has no accents
LONGEST_NAME = 9
_FIRST_ACCENTED = 0xC0
# Latin-1's letters from there on, without their accents.
_UNACCENTED = "AAAAAAACEEEEIIIIDNOOOOO-OUUUUYTsaaaaaaaceeeeiiiidnooooo-ouuuuyty"
_CYRILLIC, _CYRILLIC_BYTES = 0x410, 0x80  # where its 64 letters start, in Unicode and in a name
_CYRILLIC_CAPITALS = 32  # which the small letters follow
_TO_SMALL = 32  # from a capital to its small letter, in Latin-1 and in Cyrillic
_IN_LATIN = "A B V G D E Zh Z I Y K L M N O P R S T U F Kh Ts Ch Sh Shch  Y  E Yu Ya"


def name_bytes(name: str) -> bytes:
    """A name in Latin-1, which CircuitPython has no codec for."""
    return bytes(
        code if code < _CYRILLIC else code - _CYRILLIC + _CYRILLIC_BYTES for code in map(ord, name)
    )


def name_from(data: bytes) -> str:
    """Undo `name_bytes`."""
    return "".join(chr(byte + (_CYRILLIC - _CYRILLIC_BYTES) * (byte >> 6 == 2)) for byte in data)


def in_latin(name: str) -> str:
    """A name with any Cyrillic spelt in Latin letters, such as "Masha", for older handhelds."""
    if max(name + " ") <= "\xff":
        return name
    letters, spelt = _IN_LATIN.split(" "), ""
    for letter in name:
        at = ord(letter) - _CYRILLIC
        if at < 0:
            spelt += letter
        elif at < _CYRILLIC_CAPITALS:
            spelt += letters[at]
        else:
            spelt += letters[at % _CYRILLIC_CAPITALS].lower()
    return spelt[:LONGEST_NAME] or "Y"  # the hard and soft signs have no letter


def capital(text: str) -> str:
    """With a capital first letter. CircuitPython's `upper` knows only ASCII."""
    first = text[:1]
    is_small = "a" <= first <= "z" or "\xe0" <= first <= "\xfe" or "\u0430" <= first <= "\u044f"
    return chr(ord(first) - _TO_SMALL) + text[1:] if is_small else text


def unaccented(name: str) -> str:
    """A name in ASCII letters, such as "Zoe"."""
    return "".join(
        _UNACCENTED[ord(letter) - _FIRST_ACCENTED] if "\xc0" <= letter <= "\xff" else letter
        for letter in in_latin(name)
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
