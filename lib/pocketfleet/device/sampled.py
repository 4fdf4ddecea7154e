"""Notes as samples, for an amplifier that takes I2S or that would clip on a pin's full swing."""

from __future__ import annotations

from array import array

import audiocore
import digitalio

from pocketfleet.device.assembly import load
from pocketfleet.device.hardware import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.profiles import Wiring

_SAMPLE_HZ = 32_000  # I2S amplifiers lock only onto a few rates
_SWING = 0x2000  # a quarter of the full one
_LOOP_HZ = 400  # so a loop has 80 samples or more, and rounding it leaves the note in tune


class Speaker:
    """By PWM if the wiring has a `piezo` pin, and otherwise by I2S."""

    def __init__(self, wiring: Wiring) -> None:
        if "piezo" in wiring:
            self._output = load("audiopwmio").PWMAudioOut(gpio(wiring["piezo"]))
        else:
            pins = [gpio(wiring[part]) for part in ("i2s_clock", "i2s_word", "i2s_data")]
            self._output = load("audiobusio").I2SOut(*pins)
            if "i2s_gain" in wiring:
                self.gain = digitalio.DigitalInOut(gpio(wiring["i2s_gain"]))
                self.gain.switch_to_input(digitalio.Pull.UP)

    def play(self, hertz: int) -> None:
        """Sound a square wave until the next call; 0 is silence."""
        self._output.stop()
        if hertz:
            cycles = hertz // _LOOP_HZ + 1
            length = (cycles * _SAMPLE_HZ + hertz // 2) // hertz
            wave = [_SWING if 2 * cycles * at // length & 1 else -_SWING for at in range(length)]
            sample = audiocore.RawSample(array("h", wave), sample_rate=_SAMPLE_HZ)
            self._output.play(sample, loop=True)
