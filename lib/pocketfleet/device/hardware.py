"""All that the game asks of the handheld. Any part but the display may be missing."""

from __future__ import annotations

import gc
import os
import time
import traceback

import board
import keypad
import microcontroller
import pwmio
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    import busio
    from analogio import AnalogIn

    from pocketfleet.device.amplifier import Amplifier
    from pocketfleet.device.display import Display
    from pocketfleet.device.profiles import Wiring

NO_BUTTON = -1
_ARROWS = 4
_TICKS_MASK = (1 << 29) - 1
_REPEAT_AFTER_MS = 350
_REPEAT_MS = 90
_STUCK_MS = 6000  # an arrow held this long stops repeating
_BOUNCE_MS = 15
_FULL_SCALE_MV = 3300  # of an analogue input's 16 bits
_NO_BATTERY_MV = 1000


def gpio(name: str) -> Any:  # noqa: ANN401
    """The pin that `board` has under a name, or else the chip's GPIOn for "GPn"."""
    pins = microcontroller.pin  # type: ignore[attr-defined]
    return getattr(board, name, None) or getattr(pins, "GPIO" + name[2:])


class Hardware:
    """`assembly` fits the parts. Buttons are 0 to 5: up, down, left, right, A, B."""

    cable_advice = "Check the cable"

    def __init__(self, display: Display, wiring: Wiring, problems: list[str]) -> None:
        self.display = display
        self.wiring = wiring
        self.problems = problems
        self.nvm: Any = microcontroller.nvm or bytearray(b"\xff" * 4096)
        self.keys: keypad.Keys | None = None
        self.key_buttons: list[int] = []
        self.pixels: Any = None  # NeoPixels, or an RgbLed
        self.piezo: Any = None  # a PWMOut, or a Speaker
        self.amplifier: Amplifier | None = None
        self.battery: AnalogIn | None = None
        self.carrier: pwmio.PWMOut | None = None
        self.pointer: Any = getattr(board, "POINTER", None)  # see ui/kit/finger.py
        self.foothold: list[int] = []  # in the heap: see `assembly`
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
        if self.amplifier:
            self.amplifier.rest(self._now)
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
        """Show 0xRRGGBB on the LED."""
        if self.pixels:
            self.pixels.fill(colour)

    def tone(self, hertz: int) -> None:
        """Sound a note until the next call; 0 is silence."""
        if hertz and self.amplifier:
            self.amplifier.wake(self._now)
        if isinstance(self.piezo, pwmio.PWMOut):
            if hertz:
                self.piezo.frequency = hertz
            self.piezo.duty_cycle = 0x8000 if hertz else 0
        elif self.piezo:
            self.piezo.play(hertz)

    def close(self) -> None:
        """The game has ended: leave nothing sounding or dark, and let a saved file restart it."""
        self.tone(0)
        self.display.wake()
        supervisor.runtime.autoreload = True

    def random_bytes(self, count: int) -> bytes:
        """Fit for secrets."""
        return os.urandom(count)

    def print_exception(self, error: Exception) -> None:
        """With its traceback, on the console."""
        traceback.print_exception(error)

    def firmware(self) -> str:
        """Its name and version."""
        return "CircuitPython " + os.uname().release

    def free_bytes(self) -> int:
        """How much heap is not in use."""
        gc.collect()
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def battery_mv(self) -> int:
        """The battery's voltage, or 0 if there is none to measure."""
        if not self.battery:
            return 0
        at_the_pin = self.battery.value * _FULL_SCALE_MV >> 16
        millivolts: int = at_the_pin * self.wiring["battery_divider"]
        return millivolts if millivolts > _NO_BATTERY_MV else 0

    def open_links(
        self, cable_baud: int, infrared_baud: int
    ) -> tuple[busio.UART | None, busio.UART | None, Any]:
        """The cable's and the infrared's UARTs, where their pins will do, and the USB console."""
        from pocketfleet.device.uarts import Uarts, open_console

        uarts = Uarts(self.wiring, gpio, cable_baud, infrared_baud)
        self.carrier = uarts.carrier
        for problem in uarts.problems:
            self.complain(problem)
        return uarts.cable, uarts.infrared, open_console()
