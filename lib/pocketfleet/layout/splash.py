"""The title's picture. It is drawn before all else is loaded."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def draw_splash(canvas: Canvas) -> None:
    """The game's name over a ship."""
    canvas.centre("POCKET FLEET", WIDTH // 2, 1, canvas.large)
    canvas.text("0", 0, 18, canvas.load("title"))
