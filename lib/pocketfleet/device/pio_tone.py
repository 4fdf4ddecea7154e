"""Notes from an RP2's PIO, for a speaker on a pin whose PWM channel is taken."""

from __future__ import annotations

from array import array

import rp2pio

from pocketfleet.device.hardware import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.profiles import Wiring

_PROGRAM = (0xFF01, 0xFF00)  # set pins, 1 [31]; set pins, 0 [31]
_CLOCKS_PER_CYCLE = 64


class Speaker:
    """On the wiring's `piezo` pin."""

    def __init__(self, wiring: Wiring) -> None:
        self._machine = rp2pio.StateMachine(
            array("H", _PROGRAM), frequency=1_000_000, first_set_pin=gpio(wiring["piezo"])
        )
        self._machine.stop()

    def play(self, hertz: int) -> None:
        """Sound a square wave until the next call; 0 is silence."""
        self._machine.stop()
        if hertz:
            self._machine.frequency = hertz * _CLOCKS_PER_CYCLE
            self._machine.restart()
