"""Screens that wait on other handhelds."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import FLUSH_RIGHT
from pocketfleet.gfx.palette import GOLD, HAZE, SEA, SKY, SLATE, WHITE

from .page import MARGIN, TOP, bottom, draw_heading, draw_keys, draw_lines, draw_waves, fit, wrap
from .scenery import draw_ship, draw_sky

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas


def draw_signal(canvas: ColourCanvas, medium: str, bars: int, most: int, beat: int) -> None:
    """Top right: the bars, and a dot that moves along the heading's edge to show life."""
    left = canvas.width - 28
    canvas.fill(left, 0, 18, TOP - 1, SEA)  # they take the place of a menu's arrows
    if bars:
        canvas.write(medium, left - 2, 1, SKY, FLUSH_RIGHT)
    for bar in range(most):
        height = 2 * bar + 2 if bar < bars else 1
        canvas.fill(left + 4 * bar, 9 - height, 3, height, WHITE)
    canvas.fill(beat % 15 * canvas.width // 15, TOP - 1, 6, 1, GOLD)


def draw_waiting(canvas: ColourCanvas, title: str, lines: list[str], keys: tuple[str, str]) -> None:
    """Up to four lines, over two ships that signal to each other."""
    lines, sea = wrap(canvas, "\n".join(lines)), bottom(canvas) - 9
    draw_heading(canvas, title)
    draw_lines(canvas, lines, 46 - 5 * len(lines))
    draw_sky(canvas, sea - 20, sea, (SLATE, HAZE, SKY))
    ships = canvas.load("ships")
    for middle in (20, canvas.width - 20):
        draw_ship(canvas, ships, "pt", middle, sea + 1)
    for x in range(36, canvas.width - 36, 6):
        canvas.fill(x, sea - 14, 3, 1, GOLD)
    draw_waves(canvas, sea, bottom(canvas))
    draw_keys(canvas, *keys)


def draw_search(
    canvas: ColourCanvas, rows: int, chosen: int, notice: list[str], looking: str
) -> None:
    """Under the list of matches: a notice if there is room, or that none has been found yet."""
    if notice and rows < 4:
        draw_lines(canvas, wrap(canvas, " ".join(notice)), 58, GOLD)
    else:
        canvas.write(looking, canvas.width // 2 - 42, 72, SKY)


def lines_of(canvas: ColourCanvas, text: str) -> list[str]:
    """A text, wrapped."""
    return wrap(canvas, text)


def line_of(canvas: ColourCanvas, text: str) -> str:
    """A text, less as many of its last words as will not fit a line."""
    return fit(canvas, text, canvas.width - 2 * MARGIN)
