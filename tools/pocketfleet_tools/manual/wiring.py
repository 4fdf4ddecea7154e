"""The picture of a Pico, with what goes to each of its pins."""

from __future__ import annotations

from pocketfleet.device.profiles import BUTTONS, PARTS, profile
from pocketfleet_tools.manual.pins import GOES_TO, PICO, PICO_HEADER
from pocketfleet_tools.manual.svg import GREY, INK, RED, Sheet

_MIDDLE, _TOP, _PITCH = 440, 78, 28
_HALF_BOARD, _LABEL_WIDTH = 110, 225
_ROWS = len(PICO_HEADER) // 2
_FILLS = {
    **dict.fromkeys(("sda", "scl"), "#d6e8ff"),
    **dict.fromkeys(BUTTONS, "#eeeeee"),
    **dict.fromkeys(("cable_tx", "cable_rx"), "#d9f2d9"),
    **dict.fromkeys(("ir_tx", "ir_rx", "ir_carrier"), "#f0dcf7"),
}
_OTHER_FILL, _POWER_FILL = "#fff3c4", "#ffdcdc"


def wiring_picture() -> str:
    """The SVG, from the Pico's profile."""
    sheet = Sheet("What goes to each pin of a Pico", 960, 690)
    sheet.box(_MIDDLE - _HALF_BOARD, _TOP - 26, 2 * _HALF_BOARD, _ROWS * _PITCH + 24, "#e4f1e4")
    sheet.box(_MIDDLE - 28, _TOP - 46, 56, 36, "#dddddd")
    sheet.text(_MIDDLE, _TOP - 28, "USB", "middle")
    wiring = profile(PICO)
    parts = {wiring[part]: part for part in PARTS if part in wiring}
    for index, name in enumerate(PICO_HEADER):
        side, row = (-1, index) if index < _ROWS else (1, len(PICO_HEADER) - 1 - index)
        x, y = _MIDDLE + side * _HALF_BOARD, _TOP + row * _PITCH
        used = name in parts or name in ("VSYS", "3V3", "GND")
        if name in parts:
            _lead(sheet, x, y, side * 60, GOES_TO[parts[name]], _FILLS.get(parts[name]))
        elif name == "VSYS":
            _battery(sheet, x, y)
        elif name == "3V3":
            _lead(sheet, x, y, side * 60, "display, NeoPixel, every 3V3", _POWER_FILL)
        sheet.circle(x, y, 6, "#e0b030" if used else "white")
        colour, anchor = INK if used else GREY, "start" if side < 0 else "end"
        sheet.text(x - side * 12, y, str(index + 1), anchor, colour)
        sheet.text(x - side * 36, y, name, anchor, colour)
    note = "Seen from above, chips up. Every ground, and battery minus, goes to any GND."
    sheet.text(480, 666, note, "middle")
    return sheet.svg()


def _lead(sheet: Sheet, x: float, y: float, length: float, label: str, fill: str | None) -> None:
    sheet.line((x, y), (x + length, y), colour=RED if fill == _POWER_FILL else INK)
    left = x + length - _LABEL_WIDTH if length < 0 else x + length
    sheet.box(left, y - 11, _LABEL_WIDTH, 22, fill or _OTHER_FILL)
    sheet.text(left + 8, y, label)


def _battery(sheet: Sheet, x: float, y: float) -> None:
    _lead(sheet, x, y, 170, "battery plus, 3 AA cells", _POWER_FILL)
    sheet.diode(x + 55, y, 180)
    sheet.text(x + 58, y - 42, "D2, band\nto VSYS", "middle")
    sheet.switch(x + 125, y)
    sheet.text(x + 125, y - 24, "S1", "middle")
