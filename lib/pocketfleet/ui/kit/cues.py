"""Short tunes, each with a colour on the LED, played without holding up the loop."""

from __future__ import annotations

from pocketfleet import assets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.device.hardware import Hardware

_CLICK = (2600, 4)  # hertz, milliseconds
_LED_SHIFTS = (8, 5, 3, 1)  # off, low, medium, high: how often each colour is halved


class Cues:
    """One cue at a time; a new one cuts the old one short. They are in assets/tunes.txt."""

    def __init__(self, hardware: Hardware) -> None:
        self.sound, self.led = True, 2
        self.notes: Sequence[int] = ()  # hertz and milliseconds by turns
        self._hardware = hardware
        self._note = self._until = self._colour = 0

    def play(self, name: str) -> None:
        """Start a cue."""
        colour, notes = assets.entry("tunes", name).split(" ", 1)
        self.notes, self._note, self._until = [int(each) for each in notes.split()], 0, 0
        shift = _LED_SHIFTS[self.led]
        self._light(int(colour, 16) >> shift & (0xFF >> shift) * 0x010101)

    def click(self) -> None:
        """The cursor's tick, which gives way to any tune."""
        if not self.notes:
            self.notes, self._note, self._until = _CLICK, 0, 0

    def tick(self, now: int) -> None:
        """Move on to the next note when it is time."""
        if now < self._until:
            return
        if self._note < len(self.notes):
            self._hardware.tone(self.notes[self._note] if self.sound else 0)
            self._until = now + self.notes[self._note + 1]
            self._note += 2
        else:
            self.notes = ()
            self._hardware.tone(0)
            self._light(0)

    def _light(self, colour: int) -> None:
        if colour != self._colour:
            self._colour = colour
            self._hardware.light(colour)
