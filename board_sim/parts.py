"""All that is soldered around the chip, and the console on the other end of its USB."""

from __future__ import annotations

from typing import Generic, TypeVar

from board_sim.boards import Wiring
from board_sim.clock import Clock
from board_sim.lcd import Lcd
from board_sim.oled import Oled
from board_sim.pointer import Pointer
from board_sim.usb import UsbConsole
from board_sim.wires import Air, Cable

Colour = tuple[int, int, int]
DARK: Colour = (0, 0, 0)
Value = TypeVar("Value")


class Trace(Generic[Value]):
    """A value, and a log of (when, new value) for each time that it changed."""

    def __init__(self, clock: Clock, value: Value) -> None:
        self._clock = clock
        self.value = value
        self.log: list[tuple[float, Value]] = []

    def set(self, value: Value) -> None:
        if value != self.value:
            self.value = value
            self.log.append((self._clock.now_ms, value))


class Console:
    """Text that was printed."""

    def __init__(self) -> None:
        self._pieces: list[str] = []

    def write(self, text: str) -> None:
        self._pieces.append(text)

    def text(self) -> str:
        self._pieces = ["".join(self._pieces)]
        return self._pieces[0]


class Parts:
    """Turns what the chip does with its pins into light, sound and a carrier."""

    def __init__(
        self,
        wiring: Wiring,
        status_gpio: int | None,
        clock: Clock,
        cable: Cable,
        air: Air,
        station: int,
    ) -> None:
        self.wiring = wiring
        self.clock = clock
        self.pointer = Pointer()
        self.cable, self.air, self.station = cable, air, station
        self.oled = Oled(wiring.display, clock)
        self.lcd = Lcd(wiring.lcd, clock) if wiring.lcd else None
        self.screen = self.lcd or self.oled
        self.console, self.usb = Console(), UsbConsole()
        self.grounded: set[int] = set()  # The pins of the buttons that are held.
        self.battery_volts = 4.0
        self.neopixels = [DARK] * wiring.neopixel_count
        self.led = Trace(clock, DARK)
        self.tone_hz = Trace(clock, 0)
        self.swing = 0.0  # The last note's share of the speaker pin's full swing.
        self.status_led = Trace(clock, False)
        self._status_gpio = status_gpio
        self._high: set[int] = set()
        self._piezo_hz = 0
        self.switch_off()

    def drive(self, gpio: int, high: bool) -> None:
        """The chip holds a pin high, or no longer does."""
        (self._high.add if high else self._high.discard)(gpio)
        self.status_led.set(self._status_gpio in self._high)
        self._update_tone()

    def sound(self, hertz: int, swing: float = 1) -> None:
        """A note reaches the piezo or the amplifier; 0 is none."""
        self._piezo_hz = hertz
        if hertz:
            self.swing = swing
        self._update_tone()

    def modulate(self, gpio: int, share: float | None) -> None:
        """The chip holds a pin high for this share of the time, or lets it float."""
        wiring = self.wiring
        if self.lcd and gpio == self.lcd.panel.backlight:
            self.lcd.set_backlight(share or 0)
        if wiring.rgb_led and gpio in wiring.rgb_led:
            lit = 0 if share is None else 1 - share if wiring.rgb_led_inverted else share
            levels = list(self.led.value)
            levels[wiring.rgb_led.index(gpio)] = round(255 * lit)
            self.led.set((levels[0], levels[1], levels[2]))

    def oscillate(self, gpio: int, hertz: int, swing: float = 1) -> None:
        """The chip puts a square wave on a pin; 0 is none."""
        if gpio == self.wiring.piezo:
            self.sound(hertz, swing)
        if gpio == self.wiring.ir_carrier:
            self._set_carrier(hertz)

    def shift_colours(self, gpio: int, data: bytes) -> None:
        """The chip sends green, red and blue for each NeoPixel in turn."""
        if gpio == self.wiring.neopixel:
            for index in range(min(len(self.neopixels), len(data) // 3)):
                green, red, blue = data[3 * index : 3 * index + 3]
                self.neopixels[index] = (red, green, blue)
            self.led.set(max(self.neopixels, key=sum, default=DARK))

    def switch_off(self) -> None:
        """Go dark, silent and deaf."""
        self.screen.reset()
        self.usb.clear()
        self.neopixels = [DARK] * len(self.neopixels)
        self.led.set(DARK)
        self._high.clear()
        self.status_led.set(False)
        self._piezo_hz = 0
        self._update_tone()
        self._set_carrier(0)
        for medium in (self.cable, self.air):
            medium.drop(self.station, self.clock.now_ms)
            medium.stations[self.station].capacity = 0

    def _update_tone(self) -> None:
        enable = self.wiring.piezo_enable
        self.tone_hz.set(self._piezo_hz if enable is None or enable in self._high else 0)

    def _set_carrier(self, hertz: int) -> None:
        self.air.advance(self.clock.now_ms)
        self.air.stations[self.station].carrier_hz = hertz
