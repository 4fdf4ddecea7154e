"""A language other than English. Its texts stay on the drive until they are shown.

`pocketfleet words` compiles a file to assets/words/CODE.bin. It has a line with the language's own
name; the plural form for each count below 200; a hash table, whose slots hold the CRC-32 of an
English text, and where its translation starts and how long it is; and then those, in UTF-8.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

from pocketfleet import assets, words

ENGLISH = "en"
COUNTS = 200  # that have a plural form in the file; from 100 on, the forms repeat every hundred
SLOTS = 1024
SLOT, SLOT_BYTES = "<IHH", 8
_FOLDER = assets.FOLDER + "words"


class Catalogue:
    """It keeps its file open, since opening takes longer than finding a text."""

    def __init__(self, code: str) -> None:
        self.code, self._file = code, open(f"{_FOLDER}/{code}.bin", "rb")  # noqa: SIM115
        self.name = self._file.readline().decode().strip()
        self._forms_at = self._file.tell()

    def find(self, text: str, count: int = -1) -> str:
        """A text's translation, in the plural form for `count` if given. Empty if it has none."""
        wanted, table = crc32(text.encode()), self._forms_at + COUNTS
        slot = wanted % SLOTS
        while True:
            entry = self._read(table + slot * SLOT_BYTES, SLOT_BYTES)
            found, start, length = struct.unpack(SLOT, entry)
            if found == wanted or not length:
                break
            slot = (slot + 1) % SLOTS
        translation = self._read(table + SLOTS * SLOT_BYTES + start, length).decode()
        if count < 0 or not length:
            return translation
        form = self._read(self._forms_at + (count if count < 100 else 100 + count % 100), 1)
        return translation.split("\0")[form[0]]

    def close(self) -> None:
        """Let go of the file."""
        self._file.close()

    def _read(self, start: int, length: int) -> bytes:
        self._file.seek(start)
        return self._file.read(length)


def codes() -> list[str]:
    """The codes of the languages on this handheld, English first."""
    found = os.listdir(_FOLDER) if "words" in os.listdir(assets.FOLDER[:-1]) else []
    names = [name for name in found if name.endswith(".bin") and name[0] != "."]
    return [ENGLISH] + sorted(name[: -len(".bin")] for name in names)


def speak(code: str) -> None:
    """Take up a language, or English if this handheld lacks it."""
    if words.in_use:
        words.in_use.pop().close()
    if code != ENGLISH and code in codes():
        words.in_use.append(Catalogue(code))
