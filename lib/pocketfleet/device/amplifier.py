"""An amplifier's enable pin, which stays high between notes.

Switched with each note, an amplifier would pop, and would still be waking when a click is over.
"""

from __future__ import annotations

import digitalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_LINGER_MS = 30_000  # longer than most pauses for thought; after it, the battery matters more


class Amplifier:
    """Off until the first note."""

    def __init__(self, pin: Pin) -> None:
        self._enable = digitalio.DigitalInOut(pin)
        self._enable.switch_to_output()
        self._off_at = 0

    def wake(self, now: int) -> None:
        """A note is about to sound."""
        self._enable.value = True
        self._off_at = now + _LINGER_MS

    def rest(self, now: int) -> None:
        """Switch off, if the last note was long ago."""
        if now >= self._off_at:
            self._enable.value = False
