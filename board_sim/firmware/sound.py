"""Sound other than by `pwmio`: looped samples by I2S or PWM, and a square wave from a PIO."""

from __future__ import annotations

from collections.abc import Sequence

from board_sim.chip import Peripheral, Pin
from board_sim.firmware.pins import PWMOut

_FULL_SWING = 0xFFFF
_SET_PINS, _OPERATION = 0xE000, 0xE0E0
_SLOWEST_PIO_HZ = 2289  # An RP2350's clock over the largest divider.


class RawSample:
    """`audiocore.RawSample`, of signed 16-bit samples."""

    def __init__(self, buffer: Sequence[int], *, sample_rate: int = 8000) -> None:
        cycles = sum(buffer[at - 1] < 0 <= buffer[at] for at in range(len(buffer)))
        self._hertz = round(cycles * sample_rate / len(buffer))
        self._swing = (max(buffer) - min(buffer)) / _FULL_SWING


class I2SOut(Peripheral):
    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        if abs(bit_clock.gpio - word_select.gpio) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        super().__init__(bit_clock, word_select, data)
        self._heard = self._chip.parts.wiring.i2s == (bit_clock.gpio, word_select.gpio, data.gpio)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        self._use()
        if self._heard and loop:
            self._chip.parts.sound(sample._hertz, sample._swing)

    def stop(self) -> None:
        self._use()
        self._release()

    def _release(self) -> None:
        if self._heard:
            self._chip.parts.sound(0)


class PWMAudioOut:
    def __init__(self, left_channel: Pin) -> None:
        self._carrier = PWMOut(left_channel, variable_frequency=True)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        self._sound(sample._hertz * loop, sample._swing)

    def stop(self) -> None:
        self._sound(0, 0)

    def _sound(self, hertz: int, swing: float) -> None:
        self._carrier._use()
        self._carrier._chip.parts.oscillate(self._carrier.pins[0].gpio, hertz, swing)


class StateMachine(Peripheral):
    """`rp2pio.StateMachine`, for programs that only set one pin and wait."""

    def __init__(self, program: Sequence[int], frequency: int, *, first_set_pin: Pin) -> None:
        if any(word & _OPERATION != _SET_PINS for word in program):
            raise NotImplementedError("the simulator's PIO knows only `set pins`")
        super().__init__(first_set_pin)
        self._clocks = sum(1 + (word >> 8 & 31) for word in program)
        self._cycles = sum(program[at - 1] & 1 < program[at] & 1 for at in range(len(program)))
        self.frequency = frequency
        self.restart()

    def restart(self) -> None:
        self._use()
        if self.frequency < _SLOWEST_PIO_HZ:
            raise ValueError("frequency out of range")
        self._chip.parts.oscillate(self.pins[0].gpio, self.frequency * self._cycles // self._clocks)

    def stop(self) -> None:
        self._use()
        self._release()

    def _release(self) -> None:
        self._chip.parts.oscillate(self.pins[0].gpio, 0)
