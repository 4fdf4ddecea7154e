"""The title, whose picture goes up before the rest of the game is compiled."""

from __future__ import annotations

from pocketfleet.overlay import Overlay, load, roomy
from pocketfleet.ui.canvas import A_KEY, LARGE, Strip
from pocketfleet.ui.screen import FOOTER, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.canvas import Canvas
    from pocketfleet.ui.screen import Flow

_FOR_MOST_MATCHES = (
    "rules.match rules.seating store.reading play.session store.saving ui.muster ui.view "
    "ui.duel ai.computer ui.battle ui.history ui.resign ui.repeat ui.bulletin ui.my_fleet "
    "ui.help ui.viewing ui.pause"
)


def draw_title(canvas: Canvas) -> None:
    """The name over a battleship at sea; the bottom line is left free."""
    canvas.centre("POCKET FLEET", 64, 1, LARGE)
    canvas.text("0", 0, 18, Strip("title"))
    canvas.show_all()


def run(app: App, crash: str, overlay: Overlay) -> Flow[bool]:
    """Wait for a press, or tell what went wrong. True to go straight into the saved match."""
    if crash or app.hardware.problems or app.archive.journal.health:
        return bool((yield from app.visit("trouble", crash)))
    if app.archive.has_match() and roomy():
        # A saved match is nearly always continued, so its code loads while the picture is up.
        for count, module in enumerate(_FOR_MOST_MATCHES.split()):
            app.canvas.fill(28, 59, 4 * count + 4, 2)
            app.canvas.show_all()
            load(module)
        overlay.keep()
    yield Title()
    return False


class Title(Screen):
    """Adds its prompt to the picture."""

    keeps_picture = True

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(0, FOOTER, 128, 8, 0)
        canvas.centre(A_KEY + "Start", 64, FOOTER)
