"""The preferences. Each is a byte, so that a later version can add more at the end."""

from __future__ import annotations

from pocketfleet.store.keys import LANGUAGE, SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save

SOUND, LED, SCREEN, LEARNING, PACE = range(5)
_CHOICES = b"\x02\x04\x03\x02\x02"  # how many each has
_DEFAULTS = b"\x01\x02\x01\x01\x00"


class Settings:
    """Each preference is a number, from 0 up."""

    def __init__(self, save: Save) -> None:
        self._save = save

    def get(self, which: int) -> int:
        """The choice that is saved, or else the default."""
        saved = self._save.get(SETTINGS)
        return (saved if which < len(saved) else _DEFAULTS)[which] % _CHOICES[which]

    def step(self, which: int, step: int = 1) -> None:
        """Save the next or the previous choice."""
        saved = self._save.get(SETTINGS)
        values = bytearray(saved + _DEFAULTS[len(saved) :])
        values[which] = (self.get(which) + step) % _CHOICES[which]
        self._save.put({SETTINGS: bytes(values)})

    def language(self) -> str:
        """The chosen language's code, which is empty until one is chosen."""
        return "".join(map(chr, self._save.get(LANGUAGE)))

    def keep_language(self, code: str) -> None:
        """Save the chosen language's code."""
        self._save.put({LANGUAGE: code.encode()})
