"""A gettext catalogue, as the file that `pocketfleet.catalogue` reads."""

from __future__ import annotations

import gettext
import struct
from binascii import crc32
from string import Formatter

from babel.messages import Catalog, Message

from pocketfleet.catalogue import COUNTS, SLOT, SLOTS
from pocketfleet_tools.art import drawings
from pocketfleet_tools.errors import UserError


def compile_catalogue(catalogue: Catalog) -> bytes:
    """Raises UserError for a translation that would fail on a handheld. A fuzzy one is left out."""
    assert catalogue.locale
    pages = [glyphs for name, glyphs in drawings().items() if name.split("-")[0] == "font"]
    letters = {letter for page in pages for letter in page} | {"\n"}
    slots, texts = [struct.pack(SLOT, 0, 0, 0)] * SLOTS, b""
    taken: dict[int, int] = {}
    for message in catalogue:
        english, forms = _forms(message.id)[0], _forms(message.string)
        if not english or message.fuzzy or not all(forms):
            continue
        _check(f"{catalogue.locale}.po, {english!r}", message, letters)
        key = crc32((f"{message.context}\x04{english}" if message.context else english).encode())
        slot, data = key % SLOTS, "\0".join(forms).encode()
        while slot in taken:
            slot = (slot + 1) % SLOTS
        if key in taken.values() or len(taken) == SLOTS - 1 or len(texts) > 0xFFFF:
            raise UserError(f"{catalogue.locale}.po has no room for {english!r}")
        taken[slot], slots[slot] = key, struct.pack(SLOT, key, len(texts), len(data))
        texts += data
    name = (catalogue.locale.get_language_name() or "").capitalize()
    plurals = bytes(map(gettext.c2py(catalogue.plural_expr), range(COUNTS)))
    return f"{name}\n".encode() + plurals + b"".join(slots) + texts


def _check(place: str, message: Message, letters: set[str]) -> None:
    english = _forms(message.id)[-1]
    for form in _forms(message.string):
        try:
            fields = _fields(form)
        except ValueError as error:
            raise UserError(f"{place}: {error}") from None
        if not fields <= _fields(english):
            raise UserError(f"{place}: there is no field {{{min(fields - _fields(english))}}}")
        if form.count("\n") != english.count("\n"):
            raise UserError(f"{place}: it needs as many lines as the English")
        if missing := set(form) - letters - set("{}"):
            raise UserError(f"{place}: the font has no {min(missing)!r}")


def _fields(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]
