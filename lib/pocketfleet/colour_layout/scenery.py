"""Sky, ships and fire, from the side."""

from __future__ import annotations

from pocketfleet.gfx.palette import EMBER, GOLD, HAZE, IRON, ORANGE, RED, SKY, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.gfx.canvas import Strip
    from pocketfleet.gfx.colour_canvas import ColourCanvas

# In the order of their sprites. One more sprite follows, for a ship that is not named.
_SHIPS = "dreadnought carrier battleship frigate cruiser submarine destroyer pt boat"
_DECK = 10  # the first row of a ship's hull, in its sprite
DAY, DUSK = (HAZE, SKY), (EMBER, RED, ORANGE, GOLD)  # a sky's colours, from the top


def draw_sky(canvas: ColourCanvas, top: int, end: int, colours: Sequence[int] = DAY) -> None:
    """Bands that run into each other, between two rows."""
    for index, colour in enumerate(colours):
        y, below = (top + (end - top) * n // len(colours) for n in (index, index + 1))
        canvas.fill(0, y, canvas.width, 1, colour)
        canvas.copy_row(0, y, canvas.width, range(y + 1, below))
        if index:
            canvas.fill(0, y - 2, canvas.width, 1, colour)


def draw_cloud(canvas: ColourCanvas, x: int, y: int) -> None:
    """It is 20 pixels by 6."""
    canvas.fill(x + 6, y, 7, 2, WHITE)
    canvas.fill(x + 3, y + 2, 14, 2, WHITE)
    canvas.fill(x, y + 4, 20, 2, WHITE)


def draw_ship(
    canvas: ColourCanvas, ships: Strip, name: str, middle: int, sea: int, depth: int = 0
) -> None:
    """A ship on the sea's first row, or so many rows under it."""
    names = _SHIPS.split()
    sprite = str(names.index(name) if name in names else len(names))
    x, y, end = middle - ships.width(sprite) // 2, sea - ships.height + depth, ships.height - depth
    canvas.paint(sprite, x, y, IRON, ships, 0, min(_DECK, end))
    canvas.paint(sprite, x, y, SLATE, ships, _DECK, end)
