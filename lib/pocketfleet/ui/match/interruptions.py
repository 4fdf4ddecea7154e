"""What can come between one shot and the next: a second thought, or news."""

from __future__ import annotations

from pocketfleet.rules.grid import square_name
from pocketfleet.ui.kit.dialogs import Pages, Question
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.view import View
    from pocketfleet.rules.match import Match
    from pocketfleet.ui.kit.screen import Screen

_NEWS_MS = 8000


def second_thought(match: Match, square: int) -> Screen:
    """The question that comes before a shot which can teach nothing."""
    name = square_name(square)
    if match.waters[match.opponents()[0]].answered >> square & 1:
        text = say("It has been answered. Calling it again wastes the shot.")
        return Question(say("{square} again?", square=name), text, say("Call it"))
    text = say("The answers prove that no ship is there.")
    return Question(say("{square} is water", square=name), text, say("Call it"))


def not_saved() -> Screen:
    """When the match has become too long for the save."""
    text = say("This match has outgrown the save. Play on, but do not switch off.")
    return Pages(say("Not saved"), text)


def who_left(view: View, were_in: list[int]) -> Screen:
    """After a resignation or a forfeit."""
    gone = [seat for seat in were_in if seat not in view.match.playing]
    liars = [seat for seat in gone if seat in view.match.liars]
    names = ", ".join(view.names[seat] for seat in liars or gone)
    if liars:
        text = say("{name} gave an answer that no fleet could give.", name=names)
        return News(say("Forfeit"), text)
    return News(say(view.session.why_out(gone[0])), say("{name} is out of the match.", name=names))


class News(Pages):
    """It closes by itself, since the others may be waiting for a computer player here."""

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > _NEWS_MS:
            self.close()
