"""The winner's moment, and a medal."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.dots import dots_of
from pocketfleet.gfx.palette import (
    GOLD,
    HAZE,
    INK,
    NIGHT,
    ORANGE,
    RED,
    SEA,
    SKY,
    SLATE,
    TEAL,
    WHITE,
)

from .faces import draw_remark
from .lettering import draw_doubled
from .page import TOP, bottom, draw_heading, draw_lines, draw_waves, wrap
from .scenery import DUSK, draw_ship, draw_sky

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

_RAYS = ((3, 0), (0, 3), (-3, 0), (0, -3), (2, 2), (-2, 2), (2, -2), (-2, -2))
# How far across in per cent, the row, how late, and the colour.
_BURSTS = (
    (16, 17, 0, GOLD),
    (82, 16, 3, RED),
    (50, 19, 6, SKY),
    (33, 16, 8, ORANGE),
    (67, 18, 1, WHITE),
    (9, 19, 5, RED),
    (91, 19, 7, GOLD),
)
_SKY_HEIGHT = 36
_MEDAL, _RIBBON = "0", 9  # its sprite, and the rows of that


def draw_our_win(canvas: ColourCanvas, name: str, cheer: str, news: str) -> None:
    """For a person at this handheld. It leaves the night sky for fireworks."""
    middle, sea = canvas.width // 2, bottom(canvas) - 12
    draw_sky(canvas, _SKY_HEIGHT + 26, sea, (SLATE, HAZE, SKY))
    draw_doubled(canvas, name, middle, _SKY_HEIGHT + 1, canvas.font)
    canvas.write(cheer, middle, _SKY_HEIGHT + 19, GOLD, CENTRED, canvas.large)
    draw_ship(canvas, canvas.load("ships"), "dreadnought", middle, sea + 1)
    canvas.fill(0, sea, canvas.width, 12, SEA)
    canvas.centre(news, middle, sea + 3)


def draw_their_win(canvas: ColourCanvas, name: str, words: str, level: int, remark: str) -> None:
    """For anybody else. A computer player has the last word."""
    middle, sea = canvas.width // 2, bottom(canvas) - 10
    draw_sky(canvas, 38, sea, DUSK)
    draw_doubled(canvas, name, middle, 6, canvas.font)
    canvas.write(words, middle, 25, SKY, CENTRED)
    if remark:
        draw_remark(canvas, level, remark, 44)
    draw_ship(canvas, canvas.load("ships"), "battleship", middle, sea + 1)
    draw_waves(canvas, sea, bottom(canvas))


def draw_fireworks(canvas: ColourCanvas, frame: int) -> None:
    """Over the frame before."""
    canvas.fill(0, 0, canvas.width, _SKY_HEIGHT, NIGHT)
    for across, y, delay, ink in _BURSTS:
        x, age = across * canvas.width // 100, (frame + delay) % 10
        for right, down in _RAYS if age < 6 else ():
            inner = max(0, age - 2)
            canvas.line(x + right * inner, y + down * inner, x + right * age, y + down * age, ink)


def draw_medal(canvas: ColourCanvas, heading: str, name: str, medal: str, how: str) -> None:
    """Who has earned which, and how."""
    middle, honours = canvas.width // 2, canvas.load("honours")
    draw_heading(canvas, f"{heading} {name}", TEAL)
    canvas.disc(middle - 27, TOP + 2, 54, SLATE)
    canvas.disc(middle - 18, TOP + 20, 36, GOLD)
    for x, y in dots_of(_MEDAL, honours):
        canvas.fill(middle - 22 + 2 * x, TOP + 3 + 2 * y, 2, 2, RED if y < _RIBBON else ORANGE)
    canvas.fill(0, TOP + 59, canvas.width, 13, GOLD)
    canvas.write(medal, middle, TOP + 62, INK, CENTRED)
    draw_lines(canvas, wrap(canvas, how), TOP + 76)
