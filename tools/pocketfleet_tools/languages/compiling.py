"""A gettext catalogue, as the file that `pocketfleet.catalogue` reads."""

from __future__ import annotations

import struct
from binascii import crc32

from babel.messages import Catalog

from pocketfleet.catalogue import SLOT, SLOTS
from pocketfleet_tools.art import drawings
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.languages.catalogues import PAGE, SHEET, SPOKEN, plural_forms, translations


def compile_catalogue(catalogue: Catalog, is_spoken: bool = False) -> bytes:
    """Raises UserError for a translation that would fail on a handheld. A fuzzy one is left out."""
    assert catalogue.locale
    pages = [glyphs for name, glyphs in drawings().items() if name.split("-")[0] == "font"]
    letters = {letter for page in pages for letter in page} | set("\n{}")
    slots, texts = [struct.pack(SLOT, 0, 0, 0)] * SLOTS, b""
    left_out = [] if is_spoken else [m.id for m in catalogue if SPOKEN in dict(m.locations)]
    taken: dict[int, int] = {}
    for english, forms in _for_handheld(catalogue).items():
        if english in left_out:
            continue
        if missing := set("".join(forms)) - letters:
            raise UserError(f"{catalogue.locale}.po, {english!r}: the font has no {min(missing)!r}")
        key = crc32(english.encode())
        slot, data = key % SLOTS, "\0".join(forms).encode()
        while slot in taken:
            slot = (slot + 1) % SLOTS
        if key in taken.values() or len(taken) == SLOTS - 1 or len(texts) > 0xFFFF:
            raise UserError(f"{catalogue.locale}.po has no room for {english!r}")
        taken[slot], slots[slot] = key, struct.pack(SLOT, key, len(texts), len(data))
        texts += data
    name = (catalogue.locale.get_language_name() or "").capitalize()
    return f"{name}\n".encode() + plural_forms(catalogue) + b"".join(slots) + texts


def _for_handheld(catalogue: Catalog) -> dict[str, list[str]]:
    contexts = dict.fromkeys(message.context for message in catalogue)
    return {
        f"{context}\x04{english}" if context else english: forms
        for context in contexts
        if context not in (PAGE, SHEET)
        for english, forms in translations(catalogue, context).items()
    }
