"""A review's screens: the figures, the costliest calls, and what has been noticed."""

from __future__ import annotations

from pocketfleet.ai.admiral.verdict import slip_lines, summary
from pocketfleet.layout.appraisal import draw_slip
from pocketfleet.layout.grid_view import (
    AIMED,
    FAIRLY_LIKELY,
    LIKELY,
    MISSED,
    ON_A_CARD,
    STRUCK,
    GridView,
)
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.screen import A, B, Screen, step_of
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ai.admiral.appraisal import Appraisal, Slip
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def debrief(
    app: App, session: Session, seat: int, found: Appraisal, par: int, habits: list[str]
) -> Flow[None]:
    """Show those screens in turn. B leaves from any of them."""
    name = session.names[seat]
    title = say("Review: {name}", name=name)
    if not (yield Pages(title, "\n".join(summary(found, par)), say("Next"), say("Back"))):
        return
    grid = GridView(session.setup.rules.size, app.canvas, ON_A_CARD)
    if not found.slips or (yield Slips(grid, found.slips)):
        yield Pages(say("Hiding: {name}", name=name), "\n".join(habits))


class Slips(Screen):
    """The grid as it was before each call. A goes on, and closes with True after the last."""

    def __init__(self, grid: GridView, slips: list[Slip]) -> None:
        self.grid, self.slips, self.shown = grid, slips, 0

    def draw(self, canvas: Canvas) -> None:
        grid, slip = self.grid, self.slips[self.shown]
        grid.draw_water(canvas)
        grid.stamp(canvas, slip.answered ^ slip.hits, MISSED)
        grid.stamp(canvas, slip.hits, STRUCK)
        grid.stamp(canvas, slip.fairly_likely, FAIRLY_LIKELY)
        grid.stamp(canvas, slip.likely, LIKELY)
        grid.stamp(canvas, 1 << slip.square, AIMED)
        grid.put_cursor(canvas, slip.better)
        labels = say("Called"), say("Better")
        draw_slip(canvas, slip_lines(slip), labels, (say("Next"), say("Back")))

    def press(self, button: int, canvas: Canvas) -> None:
        if button == B or (button == A and self.shown + 1 == len(self.slips)):
            super().press(button, canvas)
        else:
            self.shown, self.stale = (self.shown + step_of(button)) % len(self.slips), True
