"""The title's picture. It is drawn before all else is loaded."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, INK, NIGHT, SLATE, WHITE

from .page import draw_waves
from .scenery import DUSK, draw_sky

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

_SHIP = 12, 104  # its columns in the picture that the OLED has
_KEEL = 31  # and its last row


def draw_splash(canvas: ColourCanvas) -> None:
    """The game's name over a ship at sunset."""
    middle, horizon, logo = canvas.width // 2, canvas.height - 26, canvas.load("logo")
    draw_sky(canvas, 0, horizon, (NIGHT, SLATE) + DUSK[:3])
    canvas.disc(middle + 14, horizon - 24, 40, GOLD)
    draw_waves(canvas, horizon, canvas.height)
    for word, y in (("POCKET", 3), ("FLEET", 34)):
        canvas.write(word, middle + 1, y + 2, INK, CENTRED, logo)
        canvas.write(word, middle, y, GOLD if y < 10 else WHITE, CENTRED, logo)
    ship = canvas.load("title")
    ship.edges[0], ship.edges[1] = _SHIP
    canvas.paint("0", middle - 50, horizon - _KEEL + 4, INK, ship, 0, _KEEL)
