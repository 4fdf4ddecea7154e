"""An LED with a pin for each colour."""

from __future__ import annotations

import pwmio

from pocketfleet.device.hardware import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.profiles import Wiring

_PWM_HZ = 50_000  # a backlight's, so that they can share a PWM slice


class RgbLed:
    """It is filled as a NeoPixel is."""

    def __init__(self, wiring: Wiring) -> None:
        self._dark = 0xFFFF if wiring.get("led_inverted") else 0
        pins = [gpio(wiring[part]) for part in ("led_red", "led_green", "led_blue")]
        self._colours = [
            pwmio.PWMOut(pin, frequency=_PWM_HZ, duty_cycle=self._dark) for pin in pins
        ]

    def fill(self, colour: int) -> None:
        """Show 0xRRGGBB."""
        for output, level in zip(self._colours, colour.to_bytes(3, "big")):
            output.duty_cycle = level * 0x101 ^ self._dark
