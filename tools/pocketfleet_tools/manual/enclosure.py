"""The drawings of the case: a panel template at true size, and how to aim the infrared."""

from __future__ import annotations

from pocketfleet_tools.manual.svg import GREY, RED, Sheet

_WIDTH, _HEIGHT, _DEPTH = 130, 70, 25  # millimetres, as is everything on the template
_GRID = 2.54  # buttons sit on a perfboard's holes
# In grid steps from the display's centre.
_BUTTONS = {
    "Up": (-16, -2),
    "Down": (-16, 8),
    "Left": (-21, 3),
    "Right": (-11, 3),
    "B": (13, 6),
    "A": (20, 2),
}
# From the board file of Adafruit's product 326, with its header at the top.
_OLED_BOARD, _OLED_SCREWS, _PICTURE_ABOVE_CENTRE = (29.21, 31.75), (24.13, 26.67), 3.53
_WINDOW = (24, 13)  # the picture is 21.7 by 10.9
_TILT_DEGREES = 40


def panel_picture() -> str:
    """A page that fits both A4 and US Letter."""
    sheet = Sheet("Panel template at true size", 170, 175, millimetres=True)
    sheet.text(
        20, 8, "Pocket Fleet. Print at 100%, not fit to page. Sizes in mm, seen from outside."
    )
    sheet.text(20, 17, f"Far edge, {_WIDTH} by {_DEPTH}, folds back along the line below")
    sheet.box(20, 20, _WIDTH, _DEPTH)
    with sheet.at(20 + _WIDTH / 2, 20 + _DEPTH / 2):
        _hole(sheet, -14, 0, 5, "infrared LED Ø5")
        _opening(sheet, 14, 0, 8, 9, "receiver 8 by 9")
        _opening(sheet, -46, 0, 6, 4, "switch 6 by 4")
        _opening(sheet, 46, 0, 11, 3, "J1 11 by 3")
    sheet.box(20, 20 + _DEPTH, _WIDTH, _HEIGHT)
    with sheet.at(20 + _WIDTH / 2, 20 + _DEPTH + 30):
        _front(sheet)
    bottom = 20 + _DEPTH + _HEIGHT
    sheet.text(20, bottom + 4, f"Front, {_WIDTH} by {_HEIGHT}")
    notes = (
        "Buttons: Ø4 for a bare plunger, on the 2.54 grid of a perfboard.\n"
        "Display: outline and Ø2.5 screw holes of Adafruit 326, header at the top.\n"
        "Lay your own parts on the print before you cut. Leave a way in for USB."
    )
    sheet.text(20, bottom + 13, notes)
    _ruler(sheet, 20, bottom + 38)
    return sheet.svg()


def aim_picture() -> str:
    """Two tilted handhelds from the side, with level beams."""
    sheet = Sheet("Aiming the infrared", 960, 270)
    for x, side in ((270, 1), (690, -1)):
        with sheet.at(x, 110, mirror=side < 0):
            sheet.line((0, 0), (150, -70), (150, 70), (0, 0), colour="none", fill="#ffdcdc")
            with sheet.at(0, 0, -_TILT_DEGREES):
                sheet.line((0, 0), (90, 0), colour=GREY)
                sheet.box(-170, -16, 170, 32, "#eeeeee")
                sheet.box(-100, -22, 60, 6, "#111111")
            sheet.box(-6, -5, 22, 10, RED)
        sheet.text(x - side * 85, 120, "screen", "end" if side > 0 else "start")
        sheet.text(x + side * 62, 90, f"{_TILT_DEGREES}°", "middle")
    sheet.line((286, 110), (674, 110), colour=RED)
    sheet.text(480, 96, "level", "middle", RED)
    note = f"Bend the LED and the receiver {_TILT_DEGREES}° towards the back of the case."
    sheet.text(480, 250, note, "middle")
    return sheet.svg()


def _front(sheet: Sheet) -> None:
    width, height = _OLED_BOARD
    sheet.box(-width / 2, -height / 2, width, height, colour=GREY)
    _opening(sheet, 0, -_PICTURE_ABOVE_CENTRE, *_WINDOW, f"window {_WINDOW[0]} by {_WINDOW[1]}")
    for x in (-1, 1):
        for y in (-1, 1):
            _hole(sheet, x * _OLED_SCREWS[0] / 2, y * _OLED_SCREWS[1] / 2, 2.5, "")
    for name, (column, row) in _BUTTONS.items():
        _hole(sheet, column * _GRID, row * _GRID, 4, name)
    _hole(sheet, 16 * _GRID, -7 * _GRID, 5, "NeoPixel Ø5")
    _hole(sheet, 0, 11 * _GRID, 3, "piezo Ø3")


def _hole(sheet: Sheet, x: float, y: float, diameter: float, label: str) -> None:
    sheet.circle(x, y, diameter / 2)
    sheet.line((x - 1, y), (x + 1, y))
    sheet.line((x, y - 1), (x, y + 1))
    if label:
        sheet.text(x, y + diameter / 2 + 3, label, "middle")


def _opening(sheet: Sheet, x: float, y: float, width: float, height: float, label: str) -> None:
    sheet.box(x - width / 2, y - height / 2, width, height)
    sheet.text(x, y + height / 2 + 3, label, "middle")


def _ruler(sheet: Sheet, x: float, y: float) -> None:
    sheet.line((x, y), (x + 100, y))
    for millimetre in range(101):
        length = 4 if millimetre % 10 == 0 else 3 if millimetre % 5 == 0 else 1.5
        sheet.line((x + millimetre, y), (x + millimetre, y - length))
        if millimetre % 10 == 0:
            sheet.text(x + millimetre, y + 3, str(millimetre), "middle")
    sheet.text(x, y + 10, "This ruler must measure 100 mm.")
