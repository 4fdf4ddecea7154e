"""How a board is wired: its row of `boards.txt`, which costs the other boards no heap."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Wiring = dict[str, Any]  # the name of each part's pin, and some numbers and words

BUTTONS = ("up", "down", "left", "right", "a", "b")
# Of two parts that are given the same pin, the earlier keeps it. One long string, because
# CircuitPython keeps short ones for good.
PARTS = """sda scl up down left right a b neopixel led_red led_green led_blue piezo
i2s_data i2s_clock i2s_word speaker_enable battery cable_tx cable_rx ir_tx ir_rx ir_carrier
""".split()  # noqa: SIM905

DEFAULTS = {
    "display": "ssd1306",
    "display_address": 0x3C,
    "rotation": 0,
    "neopixel_count": 1,
    "battery_divider": 2,
    "battery_low_mv": 3500,
}


def profile(board_id: str) -> Wiring:
    """A board's wiring. A part that is not fitted has no entry; an unknown board has no parts."""
    with open(__file__[: __file__.rindex("profiles.")] + "boards.txt") as file:
        text = file.read().partition(f"[{board_id}]")[2]
    wiring: Wiring = dict(DEFAULTS)
    for line in text.partition("\n\n")[0].split("\n"):
        for entry in line.partition("#")[0].split():
            name, _, value = entry.partition("=")
            if value:
                wiring[name] = int(value) if value.isdigit() else value
    return wiring
