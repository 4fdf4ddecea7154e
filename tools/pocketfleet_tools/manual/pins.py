"""What each part of a profile is soldered to, and what its pin is called on each board."""

from __future__ import annotations

from board_sim.boards import BOARDS
from pocketfleet.device.profiles import BUTTONS, PARTS, profile

PICO, FEATHER, MACROPAD = "raspberry_pi_pico", "adafruit_feather_rp2040", "adafruit_macropad_rp2040"

# fmt: off
# Pins 1 to 40: down the left side and up the right, seen from above with USB at the top.
PICO_HEADER = (
    "GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7",
    "GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15",
    "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN",
    "GP26", "GP27", "AGND", "GP28", "VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
)
# fmt: on

GOES_TO = {
    "sda": "display SDA (Data)",
    "scl": "display SCL (Clk)",
    **{part: f"button {part.capitalize()}, then ground" for part in BUTTONS},
    "neopixel": "NeoPixel data in",
    "piezo": "R8, piezo, then ground",
    "speaker_enable": "the speaker's amplifier",
    "battery": "the battery's divider",
    "cable_tx": "cable: R5, then J1 TX",
    "cable_rx": "cable: R6, then J1 RX",
    "ir_tx": "infrared: R1, then Q1 base",
    "ir_rx": "infrared: receiver U1 OUT",
    "ir_carrier": "infrared: R2, then Q2 base",
}
_BUILT_IN = ("NEOPIXEL", "SPEAKER", "SPEAKER_ENABLE", "VOLTAGE_MONITOR")
_ALIASES = ("D0", "D1")  # the Feather's are printed RX and TX


def pico_pin(part: str) -> str:
    """Where a part is on a Pico, as `GP4, pin 6`."""
    name = profile(PICO)[part]
    return f"{name}, pin {PICO_HEADER.index(name) + 1}"


def wiring_table() -> str:
    """Every part of the boards that are wired by hand, in Markdown."""
    rows = [("part", "goes to", "Pico", "Feather RP2040", "MacroPad"), ("---",) * 5]
    for part in filter(GOES_TO.__contains__, PARTS):
        pico, feather, macropad = (_place(board, part) for board in (PICO, FEATHER, MACROPAD))
        rows.append((f"`{part.upper()}`", GOES_TO[part], pico, feather, macropad))
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _place(board: str, part: str) -> str:
    wired = profile(board).get(part)
    if wired is None:
        return "built in" if part in ("sda", "scl") and BOARDS[board].has_display else "none"
    gpio = int(wired.removeprefix("GP"))
    names = [name for name, pin in BOARDS[board].pins.items() if pin == gpio]
    if any(name in _BUILT_IN for name in names):
        return f"built in (GP{gpio})"
    if board == PICO:
        return pico_pin(part)
    return f"{next(name for name in names if name not in _ALIASES)} (GP{gpio})"
