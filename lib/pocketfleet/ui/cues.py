"""Short sounds, each with a colour on the LED, played without holding up the loop."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.hardware import Hardware

# A colour, then hertz and milliseconds for each note; 0 Hz is a rest with the LED still lit.
YOUR_TURN = (0x00FF20, 1319, 50, 1760, 70, 0, 300)

_LED_SHIFTS = (8, 5, 3, 1)  # off, low, medium, high: how often each colour is halved


class Cues:
    """One cue at a time; a new one cuts the old one short."""

    def __init__(self, hardware: Hardware) -> None:
        self.sound, self.led = True, 2
        self.cue: tuple[int, ...] = ()
        self._hardware = hardware
        self._note = self._until = 0

    def play(self, cue: tuple[int, ...]) -> None:
        """Start a cue."""
        self.cue, self._note, self._until = cue, 1, 0
        shift = _LED_SHIFTS[self.led]
        self._hardware.light(cue[0] >> shift & (0xFF >> shift) * 0x010101)

    def tick(self, now: int) -> None:
        """Move on to the next note when it is time."""
        if now < self._until:
            return
        if self._note < len(self.cue):
            self._hardware.tone(self.cue[self._note] if self.sound else 0)
            self._until = now + self.cue[self._note + 1]
            self._note += 2
        else:
            self.cue = ()
            self._hardware.tone(0)
            self._hardware.light(0)
