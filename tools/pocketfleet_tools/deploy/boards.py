"""The boards for which `deploy` can make one UF2, and where each keeps its drive.

A board's flash holds the firmware, then 4 KB of `nvm` with the saved games, then the CIRCUITPY
drive up to the end. The figures are from CircuitPython's `ports/raspberrypi`: the firmware's room
is CIRCUITPY_FIRMWARE_SIZE, and the flash is each board's EXTERNAL_FLASH_DEVICES.
"""

from __future__ import annotations

from typing import NamedTuple

RP2040, RP2350 = "RP2040", "RP2350"
NVM_SIZE = 0x1000
_MB = 1 << 20
_PLAIN, _WITH_RADIO = 0x100000, 0x181000  # the radio's driver needs a larger firmware


class Layout(NamedTuple):
    """A board's chip and its flash, in bytes."""

    chip: str
    drive_at: int
    flash_size: int

    @property
    def nvm_at(self) -> int:
        return self.drive_at - NVM_SIZE

    @property
    def drive_size(self) -> int:
        return self.flash_size - self.drive_at


LAYOUTS = {
    "raspberry_pi_pico": Layout(RP2040, _PLAIN, 2 * _MB),
    "raspberry_pi_pico_w": Layout(RP2040, _WITH_RADIO, 2 * _MB),
    "raspberry_pi_pico2": Layout(RP2350, _PLAIN, 4 * _MB),
    "raspberry_pi_pico2_w": Layout(RP2350, _WITH_RADIO, 4 * _MB),
    "adafruit_feather_rp2040": Layout(RP2040, _PLAIN, 8 * _MB),
    "adafruit_macropad_rp2040": Layout(RP2040, _PLAIN, 8 * _MB),
    "pimoroni_picosystem": Layout(RP2040, _PLAIN, 16 * _MB),
    "tinycircuits_thumby_color": Layout(RP2350, _PLAIN, 16 * _MB),
    "hack_club_sprig": Layout(RP2040, _PLAIN, 2 * _MB),
    "pajenicko_picopad": Layout(RP2040, _WITH_RADIO, 2 * _MB),
    "ugame22": Layout(RP2040, _PLAIN, 2 * _MB),
}
PICOS = tuple(name for name in LAYOUTS if name.startswith("raspberry_pi_pico"))
# These plug onto any Pico, whose firmware cannot know of them, so a setting tells the game.
HATS = ("waveshare_pico_lcd_1_3", "waveshare_pico_lcd_1_14")
IDS = (*LAYOUTS, *HATS)


def hat_setting(hat: str) -> str:
    """The line of `settings.toml` that chooses a hat."""
    return f'POCKETFLEET_BOARD = "{hat}"'
