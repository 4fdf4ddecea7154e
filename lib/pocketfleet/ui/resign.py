"""Putting a seat out: one of ours that resigns, or a guest that the host drops."""

from __future__ import annotations

from pocketfleet.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow
    from pocketfleet.ui.view import View


def run(app: App, view: View, seats: list[int], title: str) -> Flow[None]:
    """Ask which of these seats, and whether it is really meant."""
    seat: int | None = seats[0]
    if len(seats) > 1:
        from pocketfleet.ui.battle_menus import pick_seat

        seat = yield from pick_seat(view, title, seats)
    if seat is None:
        return
    text = f"{view.names[seat]} will be out of this match."
    if (yield Question(title + "?", text, title.split()[0])):
        view.session.resign(seat)
