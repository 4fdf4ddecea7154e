"""The winner's moment, and a medal."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.layout.faces import draw_remark
from pocketfleet.layout.lettering import draw_doubled
from pocketfleet.layout.page import MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_RAYS = ((2, 0), (0, 2), (-2, 0), (0, -2), (1, 1), (-1, 1), (1, -1), (-1, -1))
_BURSTS = ((12, 30, 0), (114, 34, 3), (17, 44, 5), (110, 28, 7))  # where, and how late
_ANY_SHIP, _MEDAL = "90"  # sprites


def draw_our_win(canvas: Canvas, name: str, cheer: str, news: str) -> None:
    """For a person at this handheld. It leaves room for fireworks."""
    draw_doubled(canvas, name, MIDDLE, 0, canvas.font)
    canvas.centre(cheer, MIDDLE, 20, canvas.large)
    canvas.centre(news, MIDDLE, 42)


def draw_their_win(canvas: Canvas, name: str, words: str, level: int, remark: str) -> None:
    """For anybody else. A computer player has the last word."""
    draw_doubled(canvas, name, MIDDLE, 0, canvas.font)
    canvas.centre(words, MIDDLE, 18)
    if remark:
        draw_remark(canvas, level, remark, 30)
    else:
        canvas.centre(_ANY_SHIP, MIDDLE, 32, canvas.load("ships"))


def draw_fireworks(canvas: Canvas, frame: int) -> None:
    """Over the frame before."""
    for left in (0, WIDTH - 29):
        canvas.fill(left, 17, 29, 38, 0)
    for x, y, delay in _BURSTS:
        age = (frame + delay) % 10
        for across, down in _RAYS if age < 6 else ():
            inner = max(0, age - 2)
            canvas.line(x + across * inner, y + down * inner, x + across * age, y + down * age)


def draw_medal(canvas: Canvas, heading: str, name: str, medal: str, how: str) -> None:
    """Who has earned which, and how."""
    canvas.text(_MEDAL, 4, 2, canvas.load("honours"))
    canvas.centre(heading, 78, 3)
    canvas.centre(name, 78, 12)
    canvas.centre(medal, 78, 26)
    canvas.invert(32, 24, 92, 11)
    canvas.centre(how, MIDDLE, 42)
