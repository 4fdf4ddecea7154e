"""All that the game asks of the handheld. Any part but the display may be missing."""

from __future__ import annotations

import time

import keypad
import microcontroller
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from analogio import AnalogIn
    from busdisplay import BusDisplay
    from digitalio import DigitalInOut
    from neopixel import NeoPixel
    from pwmio import PWMOut

NO_BUTTON = -1
_ARROWS = 4
_TICKS_MASK = (1 << 29) - 1
_REPEAT_AFTER_MS = 350
_REPEAT_MS = 90
_STUCK_MS = 6000  # an arrow held this long stops repeating
_BOUNCE_MS = 15
_NO_BATTERY_MV = 1000


def gpio(number: int) -> microcontroller.Pin:
    """The pin with this GPIO number."""
    return getattr(microcontroller.pin, f"GPIO{number}")  # type: ignore[attr-defined, no-any-return]


class Hardware:
    """`assembly` fits the parts. Buttons are 0 to 5: up, down, left, right, A, B."""

    def __init__(self, display: BusDisplay, wiring: dict[str, int], problems: list[str]) -> None:
        self.display = display
        self.wiring = wiring
        self.problems = problems
        self.nvm: Any = microcontroller.nvm or bytearray(b"\xff" * 4096)
        self.keys: keypad.Keys | None = None
        self.key_buttons: list[int] = []
        self.pixels: NeoPixel | None = None
        self.piezo: PWMOut | None = None
        self.amplifier: DigitalInOut | None = None
        self.battery: AnalogIn | None = None
        self.carrier: PWMOut | None = None
        self._event = keypad.Event()
        self._ticks, self._now = supervisor.ticks_ms(), 0
        self._held = self._released = NO_BUTTON
        self._pressed_at = self._repeat_at = self._released_at = 0

    def complain(self, problem: str) -> None:
        """Print a wiring problem, and keep it for the screen."""
        print(problem)
        self.problems.append(problem)

    def now(self) -> int:
        """Milliseconds since start. Unlike the chip's own ticks, they never wrap."""
        ticks = supervisor.ticks_ms()
        self._now += ticks - self._ticks & _TICKS_MASK
        self._ticks = ticks
        return self._now

    def nap(self, seconds: float) -> None:
        """Let the core sleep."""
        time.sleep(seconds)

    def button(self) -> int:
        """The next press, or the repeat of a held arrow, or NO_BUTTON."""
        event, now = self._event, self._now
        while self.keys and self.keys.events.get_into(event):
            button = self.key_buttons[event.key_number]
            if event.released:
                self._released, self._released_at = button, event.timestamp
                if button == self._held:
                    self._held = NO_BUTTON
                continue
            self._held = button if button < _ARROWS else NO_BUTTON
            self._pressed_at, self._repeat_at = now, now + _REPEAT_AFTER_MS
            since_release = event.timestamp - self._released_at & _TICKS_MASK
            if button != self._released or since_release > _BOUNCE_MS:
                return button
        if self._held != NO_BUTTON and self._repeat_at <= now < self._pressed_at + _STUCK_MS:
            self._repeat_at = now + _REPEAT_MS
            return self._held
        return NO_BUTTON

    def forget_presses(self) -> None:
        """Drop what has been pressed so far, such as a button that is stuck down."""
        while self.button() != NO_BUTTON:
            self._held = NO_BUTTON

    def light(self, colour: int) -> None:
        """Show 0xRRGGBB on the NeoPixels."""
        if self.pixels:
            self.pixels.fill(colour)

    def tone(self, hertz: int) -> None:
        """Sound a note until the next call; 0 is silence."""
        if self.piezo:
            if hertz:
                self.piezo.frequency = hertz
            self.piezo.duty_cycle = 0x8000 if hertz else 0
        if self.amplifier:
            self.amplifier.value = bool(hertz)

    def glow(self, brightness: float) -> None:
        """Set the screen's brightness, up to 1. At 0 it sleeps, keeping its picture."""
        # The drivers' sleep() and wake() send the same, but a built-in display has neither.
        self.display.bus.send(0xAF if brightness else 0xAE, b"")
        self.display.brightness = brightness

    def battery_mv(self) -> int:
        """The battery's voltage, or 0 if there is none to measure."""
        if not self.battery:
            return 0
        millivolts = (self.battery.value * 3300 >> 16) * self.wiring["battery_divider"]
        return millivolts if millivolts > _NO_BATTERY_MV else 0
