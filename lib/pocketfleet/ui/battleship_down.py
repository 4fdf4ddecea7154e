"""The family game's great moment, which has the whole screen."""

from __future__ import annotations

from pocketfleet.ui.announce import Announcement
from pocketfleet.ui.canvas import LARGE
from pocketfleet.ui.scenes import draw_scene
from pocketfleet.ui.screen import FOOTER, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.app import App
    from pocketfleet.ui.canvas import Canvas
    from pocketfleet.ui.screen import Flow
    from pocketfleet.ui.view import View


def run(app: App, view: View, call: Call) -> Flow[None]:
    """Show it for each battleship that the call sank."""
    for seat in call.sunk:
        yield BattleshipDown(view, call, seat)


class BattleshipDown(Announcement):
    """The sinking, under its owner's cry."""

    scene_left = 33

    def __init__(self, view: View, call: Call, seat: int) -> None:
        super().__init__(view, call)
        self.name = view.names[seat]
        self.show_ms = 4000

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(f"{self.name}: You sunk my", 64, 0)
        draw_scene(canvas, self.scene_left, self.call.verdict, self.frame)
        canvas.centre("BATTLESHIP!", 64, 36, LARGE)
        canvas.text(f"{self.name} is out.", 0, FOOTER)
        draw_keys(canvas, "Skip", "", 101)
