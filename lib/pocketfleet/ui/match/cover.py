"""A name in large letters: the cover over somebody's fleet, or whose turn it is."""

from __future__ import annotations

from pocketfleet.layout.lettering import draw_cover
from pocketfleet.ui.kit.screen import Screen, Timed
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session


class Cover(Screen):
    """Waits for the right person to press A."""

    guard_ms = 400

    def __init__(self, name: str) -> None:
        self.name = name

    def draw(self, canvas: Canvas) -> None:
        above, below = say("Pass to"), say("Others, look away!")
        draw_cover(canvas, above, self.name, below, (say("Show my fleet"), say("Back")))


class Turn(Timed):
    """Says whose turn it is. It hides nothing, so it closes by itself, or at any button."""

    show_ms = 1300

    def __init__(self, above: str, name: str, below: str) -> None:
        self.above, self.name, self.below = above, name, below

    def draw(self, canvas: Canvas) -> None:
        draw_cover(canvas, self.above, self.name, self.below, (say("Go"), ""))


def turn_of(session: Session, seat: int) -> Screen:
    """Whose turn it is, among several people here."""
    name, greeting = session.names[seat], session.occupants[seat].greeting
    if greeting:
        return Turn(say(greeting), name, say("calls. Enter it here."))
    holders = [each for each in session.people if not session.occupants[each].greeting]
    return Turn(say("Pass to") if len(holders) > 1 else "", name, say("It's your turn."))
