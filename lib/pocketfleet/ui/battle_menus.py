"""The kinds of menu that the pause menu and its choices share."""

from __future__ import annotations

from pocketfleet.ui.menu import Menu
from pocketfleet.ui.screen import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.canvas import Canvas
    from pocketfleet.ui.screen import Flow
    from pocketfleet.ui.view import View


class BesideGrid(Menu):
    """A narrow menu, beside a fleet if one may be shown and otherwise beside the public grid."""

    def __init__(
        self, view: View, seat: int, fleet: Fleet | None, rows: list[tuple[str, str]], at: str = ""
    ) -> None:
        super().__init__(view.names[seat] if fleet else "Paused", rows, at, PANEL)
        self.view, self.seat, self.fleet = view, seat, fleet

    def draw(self, canvas: Canvas) -> None:
        if self.fleet:
            self.view.grid.draw_fleet(canvas, self.fleet, self.view.match.waters[self.seat])
        else:
            self.view.draw_grid(canvas)
        super().draw(canvas)

    def action(self) -> str:
        return "OK"


def pick_seat(view: View, title: str, seats: list[int]) -> Flow[int | None]:
    """One of some seats, or None for B."""
    rows = [(view.names[seat], "") for seat in seats]
    menu = Menu(title, rows, view.names[view.seat])
    return seats[menu.row] if (yield menu) else None
