"""Asking before a shot is wasted, so that a slip of the thumb costs nothing."""

from __future__ import annotations

from pocketfleet.rules.grid import square_name
from pocketfleet.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow
    from pocketfleet.ui.view import View


def run(app: App, view: View) -> Flow[None]:
    """Mark the cursor's square, if that is really meant."""
    title = square_name(view.cursors[view.seat]) + " again?"
    text = "It has been answered. Calling it again wastes the shot."
    if (yield Question(title, text, "Call it")):
        view.mark_or_fire(even_if_answered=True)
