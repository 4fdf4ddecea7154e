"""Random frames of boxes and tints, as a program for a handheld and as the picture they make."""

import random

import numpy as np

from pocketfleet.gfx.canvas import HEIGHT, HIT, PLAIN, SEA, SHIP, WIDTH

# As an LCD shows them, with five or six bits for each of red, green and blue.
INKS = {PLAIN: (255, 255, 255), SEA: (115, 194, 255), SHIP: (255, 226, 131), HIT: (255, 64, 49)}
DEEP = (0, 40, 98)

PROGRAM = """
import time
from pocketfleet import assets
from pocketfleet.device.assembly import assemble
from pocketfleet.gfx.canvas import Canvas
canvas = Canvas(assemble(128, 64).display, assets.FOLDER)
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
    """Some start afresh, and the others change a little: only pixels, or only tints."""
    chance = random.Random(seed)

    def area(most):
        x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT)
        return (
            x,
            y,
            chance.randint(1, min(most, WIDTH - x)),
            chance.randint(1, min(most, HEIGHT - y)),
        )

    def boxes(count):
        return [("fill", (*area(20), chance.random() < 0.8)) for _ in range(count)]

    def tints(count):
        return [("tint", (*area(50), chance.choice(list(INKS)))) for _ in range(count)]

    past_the_edges = ("tint", (-5, 50, 200, 30, SEA))
    kinds = [
        lambda: [("clear", ()), *boxes(25), past_the_edges, *tints(12)],
        lambda: boxes(4),
        lambda: tints(4),
    ]
    return [kinds[number % 3]() for number in range(count)]


def program(frames, before=""):
    return PROGRAM.format(frames=frames, before=before)


def expected(frames, panel):
    """The whole screen after these frames, worked out a rectangle at a time."""
    for name, arguments in (step for frame in frames for step in frame):
        if name == "clear":
            lit = np.zeros((HEIGHT, WIDTH, 1), bool)
            ink, paper = (np.full((HEIGHT, WIDTH, 3), level, np.uint8) for level in (255, 0))
            continue
        x, y, width, height, value = arguments
        area = np.s_[y : y + height, max(x, 0) : x + width]
        if name == "fill":
            lit[area] = value
        else:
            ink[area] = INKS[value]
            if value in (PLAIN, SEA):
                paper[area] = DEEP if value == SEA else 0
    across, down = panel.picture_width, panel.picture_width // 2
    nearest = ((np.arange(across) + 0.5) * WIDTH / across).astype(int)
    screen = np.zeros((panel.height, panel.width, 3), np.uint8)
    top, left = (panel.height - down) // 2, (panel.width - across) // 2
    picture = np.where(lit, ink, paper)
    screen[top : top + down, left : left + across] = picture[nearest[:down]][:, nearest]
    return screen
