"""Random frames of coloured boxes, as a program for a handheld and as the picture they make."""

import random

import numpy as np

from board_sim.lcd import margins, to_rgb
from pocketfleet.gfx.palette import PALETTE

PROGRAM = """
import time
from pocketfleet import assets
from pocketfleet.device.assembly import assemble
from pocketfleet.gfx.colour_canvas import ColourCanvas
canvas = ColourCanvas(assemble(128, 64).display, assets.FOLDER)
{before}
canvas.show_first()
for frame in {frames}:
    for name, arguments in frame:
        getattr(canvas, name)(*arguments)
    canvas.show_all()
    print("shown")
    time.sleep(0.2)
time.sleep(99)
"""


def frames(seed, count):
    """Some start afresh, some change a little, and some have that little hurried."""
    chance = random.Random(seed)

    def boxes(count):
        for _ in range(count):
            x, y = chance.randrange(120), chance.randrange(120)
            sides = [chance.randint(1, min(30, 120 - at)) for at in (x, y)]
            yield "fill", (x, y, *sides, chance.randrange(len(PALETTE)))

    kinds = [
        lambda: [("clear", ()), *boxes(25)],
        lambda: list(boxes(4)),
        lambda: [step for box in boxes(3) for step in (box, ("hurry", box[1][:4]))],
    ]
    return [kinds[number % 3]() for number in range(count)]


def program(frames, before=""):
    return PROGRAM.format(frames=frames, before=before)


def expected(frames, panel):
    """The whole screen after these frames, worked out a rectangle at a time."""
    width, height, scale = panel.picture
    for name, arguments in (step for frame in frames for step in frame):
        if name == "clear":
            inks = np.zeros((height, width), int)
        elif name == "fill":
            x, y, across, down, ink = arguments
            inks[y : y + down, x : x + across] = ink
    words = np.array([rgb >> 8 & 0xF800 | rgb >> 5 & 0x7E0 | rgb >> 3 & 0x1F for rgb in PALETTE])
    screen, (left, top) = np.zeros((panel.height, panel.width, 3), np.uint8), margins(panel)
    picture = to_rgb(words[inks]).repeat(scale, 0).repeat(scale, 1)
    screen[top : top + scale * height, left : left + scale * width] = picture
    return screen
