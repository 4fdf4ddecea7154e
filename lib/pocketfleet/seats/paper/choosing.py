"""A square in letters that can be read across a table, and its answer in one or two presses."""

from __future__ import annotations

from pocketfleet.layout.paper import draw_choice
from pocketfleet.rules.commentary import VERDICTS, ship_in, ship_title
from pocketfleet.rules.events import SUNK, verdict_of
from pocketfleet.rules.grid import count
from pocketfleet.seats.paper.corrections import answers_allowed
from pocketfleet.ui.kit.screen import DOWN, LEFT, RIGHT, UP, A, B, Screen
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.match import Match
    from pocketfleet.ui.kit.screen import Flow

_BUTTONS = (A, RIGHT, UP, DOWN, LEFT)
_GAP = ("", 0)  # an option that is no longer there


def ask(match: Match, seat: int, title: str, b_does: str) -> Flow[int | None]:
    """What a seat says to the open call; None on B."""
    waters, square = match.waters[seat], match.volley[0]
    if match.counted:
        counts = range(count(match.counted) + 1)
        options = [(say("Sonar {number}", number=n), n) for n in counts]
        found: int | None = yield Choice(title, square, options, b_does)
        return found
    allowed = answers_allowed(waters)
    while True:
        verdicts = [(ship_title(word), verdict) for verdict, word in enumerate(VERDICTS)]
        verdict = yield Choice(title, square, verdicts, b_does)
        answers = [answer for answer in allowed if verdict_of(answer) == verdict]
        if len(answers) < 2:
            return answers[0] if answers else None
        named = {ship_in(answer, match.rules): answer for answer in answers}
        # A ship keeps its button for the whole match, since thumbs remember.
        kinds = [name for n, name in enumerate(match.rules.ships) if match.rules.kind_of(n) == n]
        ships = [(ship_title(name), named[name]) if name in named else _GAP for name in kinds]
        which = say("Sunk which?") if verdict == SUNK else say("Hit which?")
        answer: int | None = yield Choice(which, square, ships, say("Back"))
        if answer is not None:
            return answer


class Choice(Screen):
    """Each option has a button of its own, and closes it with its value."""

    guard_ms = 250

    def __init__(
        self, title: str, square: int, options: list[tuple[str, int]], b_does: str
    ) -> None:
        self.title, self.square, self.options, self.b_does = title, square, options, b_does

    def draw(self, canvas: Canvas) -> None:
        labels = [label for label, _ in self.options]
        if len(labels) > len(_BUTTONS):
            labels[len(_BUTTONS) - 1 :] = [say("More")]
        draw_choice(canvas, self.title, self.square, list(zip(_BUTTONS, labels)), self.b_does)

    def press(self, button: int, canvas: Canvas) -> None:
        row = -1 if button == B else _BUTTONS.index(button)
        if row == len(_BUTTONS) - 1 and len(self.options) > len(_BUTTONS):
            self.options, self.stale = self.options[row:] + self.options[:row], True
        elif button == B:
            self.close()
        elif row < len(self.options) and self.options[row] != _GAP:
            self.close(self.options[row][1])
