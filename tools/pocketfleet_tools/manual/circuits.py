"""The circuit diagrams of the infrared stage and of the link cable."""

from __future__ import annotations

from pocketfleet_tools.manual.pins import pico_pin
from pocketfleet_tools.manual.svg import GREY, RED, Sheet

_SOCKET = ("TX", "GND", "GND", "RX")


def infrared_picture() -> str:
    """Two transistors in series light the LED; the receiver has a filtered supply."""
    sheet = Sheet("The infrared sender and receiver", 960, 450)
    sheet.line((320, 40), (320, 420))
    sheet.supply(320, 40)
    sheet.ground(320, 420)
    for y, part, resistor, transistor in (
        (105, "ir_tx", "R1 2.2 kΩ", "Q1 2N3906\non while TX is low"),
        (355, "ir_carrier", "R2 2.2 kΩ", "Q2 2N3904\non while the carrier is high"),
    ):
        sheet.line((140, y), (280, y))
        _pin(sheet, 140, y, part)
        sheet.resistor(205, y, resistor)
        sheet.transistor(320, y, pnp=part == "ir_tx")
        sheet.text(345, y - 9, transistor)
    sheet.resistor(320, 195, "R3 100 Ω", upright=True)
    sheet.diode(320, 270, 90)
    sheet.text(345, 261, "D1 TSAL4400\nlong lead to R3")
    for y in (264, 276):
        sheet.line((304, y), (286, y + 8), (293, y + 9), (290, y + 2), (286, y + 8), colour=RED)

    sheet.line((820, 40), (820, 300))
    sheet.supply(820, 40)
    sheet.resistor(820, 95, "R4 100 Ω", upright=True)
    sheet.line((820, 155), (860, 155), (860, 225))
    sheet.joint(820, 155)
    sheet.capacitor(860, 192, "C1 1 µF")
    sheet.ground(860, 225)
    sheet.line((780, 340), (780, 420))
    sheet.ground(780, 420)
    sheet.line((670, 300), (730, 300))
    _pin(sheet, 670, 300, "ir_rx")
    sheet.box(710, 255, 150, 115)
    sheet.text(820, 268, "3 VS", "middle", GREY)
    sheet.text(716, 300, "1 OUT", colour=GREY)
    sheet.text(780, 357, "2 GND", "middle", GREY)
    sheet.text(785, 328, "U1 TSOP38238", "middle")
    return sheet.svg()


def cable_picture() -> str:
    """One handheld's socket, and a ring of three."""
    sheet = Sheet("The link socket, and a ring of three handhelds", 960, 330)
    for y, part, resistor in ((50, "cable_tx", "R5 1 kΩ"), (290, "cable_rx", "R6 1 kΩ")):
        sheet.line((115, y), (390, y))
        _pin(sheet, 115, y, part)
        sheet.resistor(170, y, resistor)
    sheet.line((235, 290), (235, 190))
    sheet.joint(235, 290)
    sheet.supply(235, 190)
    sheet.resistor(235, 245, "R7 10 kΩ", upright=True)
    sheet.line((390, 130), (340, 130), (340, 230))
    sheet.line((390, 210), (340, 210))
    sheet.joint(340, 210)
    sheet.ground(340, 230)
    sheet.box(375, 30, 75, 280, "#d9f2d9")
    sheet.text(412, 16, "J1", "middle")
    for index, name in enumerate(_SOCKET):
        sheet.circle(375, 50 + 80 * index, 5)
        sheet.text(388, 50 + 80 * index, f"{index + 1} {name}")
    _ring(sheet, 550, 90)
    return sheet.svg()


def _ring(sheet: Sheet, left: float, top: float) -> None:
    width, step, count = 90, 135, 3
    right, y = left + step * (count - 1) + width, top + 50
    for gap, colour in ((0, RED), (12, GREY)):
        ends, back = (left - 30 + gap, right + 30 - gap), y + 80 - gap
        corners = ((ends[0], y + gap), (ends[1], y + gap), (ends[1], back), (ends[0], back))
        sheet.line(*corners, corners[0], colour=colour)
    for index in range(count):
        x = left + step * index
        sheet.box(x, top, width, 80, "#d9f2d9")
        sheet.text(x + width / 2, top + 18, f"player {index + 1}", "middle")
        sheet.text(x + 5, y, "RX", colour=RED)
        sheet.text(x + width - 5, y, "TX", "end", RED)
    note = "Each lead has two wires:\nTX to the next RX (red), and ground (grey)."
    sheet.text((left + right) / 2, y + 110, note, "middle")


def _pin(sheet: Sheet, x: float, y: float, part: str) -> None:
    sheet.circle(x, y, 5, "#e0b030")
    sheet.text(x - 12, y - 9, f"{part.upper()}\n{pico_pin(part)}", "end")
