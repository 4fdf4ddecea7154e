"""What goes with the title and the main menu."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, LEFT_ARROW, RIGHT_ARROW
from pocketfleet.gfx.colour_canvas import CENTRED, FLUSH_RIGHT
from pocketfleet.gfx.palette import GOLD, INK, SKY
from pocketfleet.gfx.targets import BUTTON, A

from .arrows import offer_arrows
from .page import FOOTER_HEIGHT, bottom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas


def draw_prompt(canvas: ColourCanvas, a_does: str) -> None:
    """Under the title's picture."""
    canvas.fill(0, bottom(canvas), canvas.width, FOOTER_HEIGHT, INK)
    canvas.write(A_KEY + a_does, canvas.width // 2, bottom(canvas) + 2, GOLD, CENTRED)
    canvas.offer(0, 0, canvas.width, canvas.height, BUTTON, A)


def draw_holder(canvas: ColourCanvas, name: str) -> None:
    """Who has the handheld, in the main menu's corner."""
    text, top = f"{LEFT_ARROW} {name} {RIGHT_ARROW}", bottom(canvas)
    canvas.write(text, canvas.width - 2, top + 2, SKY, FLUSH_RIGHT)
    offer_arrows(canvas, canvas.width - canvas.font.width(text) - 4, top, FOOTER_HEIGHT)
