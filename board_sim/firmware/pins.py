"""What a single pin can do: `digitalio`, `analogio`, `pwmio` and `neopixel_write`."""

from __future__ import annotations

from enum import Enum

from board_sim.chip import Peripheral, Pin, in_range, running_chip

Direction = Enum("Direction", "INPUT OUTPUT")
Pull = Enum("Pull", "UP DOWN")

ADC_PINS = range(26, 30)
PWM_SLICES = 8
HIGHEST_PWM_HZ = 62_500_000
NEOPIXEL_BYTE_MS = 0.01  # Eight bits at 800 kHz.


class DigitalInOut(Peripheral):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self._gpio = pin.gpio
        self._output: bool | None = None
        self.pull: Pull | None = None

    def switch_to_output(self, value: bool = False) -> None:
        self._use()
        self._output = bool(value)
        self._chip.parts.drive(self._gpio, self._output)

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._use()
        self._output, self.pull = None, pull
        self._release()

    @property
    def direction(self) -> Direction:
        return Direction.INPUT if self._output is None else Direction.OUTPUT

    @direction.setter
    def direction(self, direction: Direction) -> None:
        if direction is Direction.OUTPUT:
            self.switch_to_output()
        else:
            self.switch_to_input()

    @property
    def value(self) -> bool:
        self._use()
        if self._output is not None:
            return self._output
        return self.pull is Pull.UP and self._gpio not in self._chip.parts.grounded

    @value.setter
    def value(self, value: bool) -> None:
        if self._output is None:
            raise AttributeError("Cannot set value when direction is input.")
        self.switch_to_output(value)

    def _release(self) -> None:
        self._chip.parts.drive(self._gpio, False)


class AnalogIn(Peripheral):
    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        chip = running_chip()
        # A Pico W shares GPIO29 with its radio, and lends it out for each reading.
        lent = pin is chip.pins[29] and 29 in chip.board.reserved
        if not lent:
            chip.check_free(pin)
        if pin.gpio not in ADC_PINS:
            raise ValueError("Invalid pin")
        super().__init__(*() if lent else (pin,))
        self._gpio = pin.gpio

    @property
    def value(self) -> int:
        self._use()
        parts = self._chip.parts
        if self._gpio != parts.wiring.battery:
            return self._chip.random.randrange(0x4000)  # A floating pin reads anything.
        volts = parts.battery_volts / parts.wiring.battery_divider
        return min(0xFFFF, round(0xFFFF * volts / self.reference_voltage))


class PWMOut(Peripheral):
    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        chip = running_chip()
        chip.check_free(pin)
        self._gpio = pin.gpio
        self._duty_cycle = duty_cycle & 0xFFFF
        self._frequency = _valid_frequency(frequency)
        self._variable = variable_frequency
        if any(isinstance(other, PWMOut) and self._clashes(other) for other in chip.peripherals):
            raise RuntimeError("Internal resource(s) in use")
        super().__init__(pin)
        self._update()

    def _clashes(self, other: PWMOut) -> bool:
        """A slice has one frequency for its two channels, and a channel drives one pin."""
        if self._gpio // 2 % PWM_SLICES != other._gpio // 2 % PWM_SLICES:
            return False
        same_channel = self._gpio % 2 == other._gpio % 2
        steady = not (self._variable or other._variable)
        return same_channel or not steady or self._frequency != other._frequency

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        self._use()
        self._duty_cycle = in_range(duty_cycle, 0, 0xFFFF, "duty_cycle")
        self._update()

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        self._use()
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = _valid_frequency(frequency)
        self._update()

    def _update(self) -> None:
        swings = 0 < self._duty_cycle < 0xFFFF
        self._chip.parts.oscillate(self._gpio, self._frequency if swings else 0)
        self._chip.parts.modulate(self._gpio, self._duty_cycle / 0xFFFF)

    def _release(self) -> None:
        self._chip.parts.oscillate(self._gpio, 0)
        self._chip.parts.modulate(self._gpio, None)


def _valid_frequency(frequency: int) -> int:
    if not isinstance(frequency, int):
        raise TypeError(f"can't convert {type(frequency).__name__} to int")
    if not 0 < frequency <= HIGHEST_PWM_HZ:
        raise ValueError("Invalid frequency")
    return frequency


def neopixel_write(digitalinout: DigitalInOut, buf: bytes) -> None:
    digitalinout._use(len(buf) * NEOPIXEL_BYTE_MS)
    running_chip().parts.shift_colours(digitalinout.pins[0].gpio, bytes(buf))
