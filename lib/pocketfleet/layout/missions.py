"""The campaign's chart, and a mission's briefing and debrief."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.gfx.targets import BUTTON, DOWN, PLACE
from pocketfleet.layout.arrows import offer_arrows
from pocketfleet.layout.page import FOOTER, MIDDLE, draw_heading, draw_keys, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

    Goals = list[tuple[str, bool]]  # each with whether its star is held

_STAR, _NO_STAR = "*#"  # in the font
_ISLAND, _UNCHARTED, _SHIP = "123"  # sprites
_GOALS_LEFT = 10
_ACROSS = 10
_PAGE = 2 * _ACROSS


def draw_captain(canvas: Canvas, rank: str, name: str, stars: int) -> None:
    """The chart's heading."""
    draw_heading(canvas, rank + " " + squeeze(canvas, name, "", 100 - canvas.font.width(rank)))
    canvas.right(f"{_STAR}{stars}", WIDTH, 0)


def draw_islands(
    canvas: Canvas, stars: list[int], chosen: int, furthest: int, under_way: int, title: str
) -> None:
    """An island for each mission, with its stars under it, and a flag if it is under way."""
    sprites, first = canvas.load("honours"), chosen - chosen % _PAGE
    for number in range(first, min(first + _PAGE, len(stars))):
        x = 2 + number % _ACROSS * 25 // 2
        y = 14 + number % _PAGE // _ACROSS * 16 + number * 7 % 3
        sprite = _ISLAND if number <= furthest else _UNCHARTED
        canvas.text(_SHIP if number == chosen else sprite, x, y - 3, sprites)
        if number <= furthest:
            canvas.offer(x, y - 3, 12, 14, PLACE, number)
        if number == chosen:
            canvas.fill(x, y + 10, 11, 1)
        if number == under_way:
            canvas.fill(x + 10, y - 3, 1, 6)
            canvas.fill(x + 8, y - 3, 2, 2)
        for star in range(stars[number]):
            canvas.fill(x + 1 + 3 * star, y + 7, 2, 2)
    canvas.centre(squeeze(canvas, title, "", WIDTH - 12), MIDDLE, 46)
    if furthest:
        canvas.text(LEFT_ARROW, 0, 46)
        canvas.right(RIGHT_ARROW, WIDTH, 46)
        offer_arrows(canvas, 0, 46, 9)


def draw_chart_keys(canvas: Canvas, a_does: str, b_does: str, down_does: str) -> None:
    """The chart's bottom line."""
    draw_keys(canvas, a_does, b_does)
    canvas.centre(DOWN_ARROW + down_does, MIDDLE, FOOTER)
    canvas.offer(MIDDLE - 20, FOOTER, 40, 8, BUTTON, DOWN)


def draw_briefing(canvas: Canvas, name: str, fog: str, lines: list[str], goals: Goals) -> None:
    """Before a mission."""
    draw_heading(canvas, name)
    canvas.right(fog, WIDTH, 0)
    for row, line in enumerate(lines):
        canvas.text(line, 0, 11 + 8 * row)
    _draw_goals(canvas, goals)


def too_wide(canvas: Canvas, name: str, fog: str, lines: list[str], goals: Goals) -> str:
    """The first text that a briefing has no room for, if there is one."""
    font = canvas.font
    texts = [(name, font.width("  " + fog) if fog else 0)]
    texts += [(words, _GOALS_LEFT) for words, _ in goals] + [(line, 0) for line in lines]
    for text, taken in texts:
        if font.width(text) + taken > WIDTH:
            return text
    return ""


def draw_debrief(canvas: Canvas, name: str, news: list[str], goals: Goals) -> None:
    """After one is won: the turns beside its name, and up to two lines of other news."""
    draw_heading(canvas, name)
    canvas.right(news[0], WIDTH, 0)
    for row, line in enumerate(news[1:]):
        canvas.centre(line, MIDDLE, 24 - 4 * len(news) + 9 * row)
    if news[1:]:
        canvas.invert(0, 11, WIDTH, 19)
    _draw_goals(canvas, goals)


def _draw_goals(canvas: Canvas, goals: Goals) -> None:
    for row, (words, is_held) in enumerate(goals):
        canvas.text(_STAR if is_held else _NO_STAR, 0, 30 + 8 * row)
        canvas.text(words, _GOALS_LEFT, 30 + 8 * row)
