"""The campaign's chart, and a mission's briefing and debrief."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW
from pocketfleet.gfx.colour_canvas import CENTRED, FLUSH_RIGHT
from pocketfleet.gfx.palette import GOLD, HAZE, INK, RED, SAND, SEA, SKY, SLATE, TEAL, WHITE
from pocketfleet.gfx.targets import BUTTON, DOWN, PLACE

from .arrows import offer_arrows
from .lettering import draw_doubled
from .page import (
    FOOTER_HEIGHT,
    LINE_PITCH,
    TOP,
    bottom,
    draw_heading,
    draw_keys,
    draw_lines,
    draw_waves,
    fit,
    wrap,
)
from .scenery import draw_ship, draw_sky

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

    Goals = list[tuple[str, bool]]  # each with whether its star is held

_STAR, _NO_STAR = "*#"  # in the font
_ISLAND, _UNCHARTED, _SHIP = "123"  # sprites
_ACROSS, _PAGE = 5, 20
_SEA_TOP, _TITLE_HEIGHT = TOP - 1, 13
_GOALS_LEFT = 12
_MOST_WIDTH = 128  # of a text in missions.txt, so that a mission suits every layout


def draw_captain(canvas: ColourCanvas, rank: str, name: str, stars: int) -> None:
    """The chart's heading."""
    both = f"{rank} {name}"
    draw_heading(canvas, both if canvas.font.width(both) < canvas.width - 24 else name, SLATE)
    canvas.write(f"{_STAR}{stars}", canvas.width - 2, 1, GOLD, FLUSH_RIGHT)


def draw_islands(
    canvas: ColourCanvas, stars: list[int], chosen: int, furthest: int, under_way: int, title: str
) -> None:
    """A course from island to island, each with its stars, and a flag on one that is under way."""
    sprites, first = canvas.load("honours"), chosen - chosen % _PAGE
    end = bottom(canvas) - _TITLE_HEIGHT
    across, down = canvas.width // _ACROSS, (end - _SEA_TOP) * _ACROSS // _PAGE
    canvas.fill(0, _SEA_TOP, canvas.width, end - _SEA_TOP, SEA)
    places = []
    for number in range(first, min(first + _PAGE, len(stars))):
        row, column = divmod(number - first, _ACROSS)
        column = _ACROSS - 1 - column if row % 2 else column
        places.append((column * across + across // 2, _SEA_TOP + row * down + 11 + number * 7 % 3))
        if first < number <= furthest:
            (x, y), (to_x, to_y) = places[-2:]
            canvas.line(x, y, to_x, to_y, HAZE)
    for number, (x, y) in enumerate(places, first):
        if number > furthest:
            canvas.paint(_UNCHARTED, x - 5, y - 6, HAZE, sprites, 5, 7)
            continue
        canvas.offer(x - across // 2, y - 11, across, down, PLACE, number)
        if number == chosen:
            canvas.disc(x - 8, y - 11, 17, GOLD)
            canvas.paint(_SHIP, x - 5, y - 7, INK, sprites, 0, 9)
        else:
            canvas.paint(_ISLAND, x - 5, y - 6, SKY, sprites, 0, 5)
            canvas.paint(_ISLAND, x - 5, y - 6, SAND, sprites, 5, 8)
        if number == under_way:
            canvas.fill(x + 7, y - 9, 1, 9, WHITE)
            canvas.fill(x + 8, y - 9, 4, 4, RED)
        for star in range(stars[number]):
            canvas.fill(x - 4 + 3 * star, y + 6, 2, 2, GOLD)
    canvas.centre(fit(canvas, title, canvas.width - 14), canvas.width // 2, end + 3)
    if furthest:
        canvas.write(LEFT_ARROW, 1, end + 3, GOLD)
        canvas.write(RIGHT_ARROW, canvas.width - 1, end + 3, GOLD, FLUSH_RIGHT)
        offer_arrows(canvas, 0, end, _TITLE_HEIGHT)


def draw_chart_keys(canvas: ColourCanvas, a_does: str, b_does: str, down_does: str) -> None:
    """The chart's bottom line."""
    draw_keys(canvas, a_does, b_does)
    canvas.centre(DOWN_ARROW + down_does, canvas.width // 2, bottom(canvas) + 2)
    canvas.offer(canvas.width // 2 - 18, bottom(canvas), 36, FOOTER_HEIGHT, BUTTON, DOWN)


def draw_briefing(
    canvas: ColourCanvas, name: str, fog: str, lines: list[str], goals: Goals
) -> None:
    """Before a mission, or in its pause."""
    draw_heading(canvas, name)
    words = wrap(canvas, " ".join(lines))
    draw_lines(canvas, words, TOP + 4)
    end, sea = TOP + 5 + LINE_PITCH * len(words), _draw_goals(canvas, goals)
    canvas.write(fog, canvas.width // 2, end, SKY, CENTRED)
    if end + LINE_PITCH * bool(fog) < sea - 22:
        draw_sky(canvas, sea - 22, sea - 4)
        draw_ship(canvas, canvas.load("ships"), "destroyer", canvas.width // 2, sea - 3)
        draw_waves(canvas, sea - 4, sea)


def too_wide(canvas: ColourCanvas, name: str, fog: str, lines: list[str], goals: Goals) -> str:
    """The first text that a briefing has no room for, if there is one."""
    for text in [name] + lines + [words for words, _ in goals]:
        if canvas.font.width(text) > _MOST_WIDTH:
            return text
    return ""


def draw_debrief(canvas: ColourCanvas, name: str, news: list[str], goals: Goals) -> None:
    """After one is won. Any news after the first line is good."""
    draw_heading(canvas, name, TEAL)
    for index, (_, is_held) in enumerate(goals):
        x = canvas.width // 2 + 24 * (index - 1)
        draw_doubled(canvas, _STAR, x, TOP + 4, canvas.font, GOLD if is_held else SLATE)
    draw_lines(canvas, wrap(canvas, "\n".join(news)), TOP + 22, GOLD if news[1:] else WHITE)
    _draw_goals(canvas, goals)


def _draw_goals(canvas: ColourCanvas, goals: Goals) -> int:
    """At the bottom. Return their first row."""
    lines = [wrap(canvas, words, canvas.width - _GOALS_LEFT - 1) for words, _ in goals]
    y = top = bottom(canvas) - LINE_PITCH * sum(map(len, lines)) - 4
    canvas.fill(0, y, canvas.width, bottom(canvas) - y, SLATE)
    for (_, is_held), wrapped in zip(goals, lines):
        canvas.write(_STAR if is_held else _NO_STAR, 2, y + 3, GOLD)
        for line in wrapped:
            canvas.text(line, _GOALS_LEFT, y + 3)
            y += LINE_PITCH
    return top
