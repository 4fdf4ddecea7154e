"""Who won, and every fleet with its shots and accuracy."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.rules.match import MOST_CALLS, NOBODY
from pocketfleet.ui.dialogs import Pages
from pocketfleet.ui.grid import GridView
from pocketfleet.ui.screen import (
    LEFT,
    PANEL,
    PANEL_MIDDLE,
    UP,
    A,
    Screen,
    draw_banner,
    draw_keys,
    squeeze,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session


class Reveal(Screen):
    """The arrows go from fleet to fleet. Closes with True for a rematch."""

    guard_ms = 700

    def __init__(self, session: Session, canvas: Canvas) -> None:
        self.session, self.grid = session, GridView(session.setup.rules.size, canvas)
        self.winner, self.fleets = session.match.winner, session.fleets
        self.headline = ""
        self.remarks: dict[int, str] = {}  # by seat
        others = [seat for seat in range(len(session.setup.seats)) if seat not in session.people]
        self.seat = others[0] if others else max(0, self.winner)

    def draw(self, canvas: Canvas) -> None:
        names, waters = self.session.setup.names, self.session.match.waters[self.seat]
        if self.seat in self.fleets:
            self.grid.draw_fleet(canvas, self.fleets[self.seat], waters)
        else:
            self.grid.draw_answers(canvas, waters)
        who = "Nobody" if self.winner == NOBODY else names[self.winner]
        draw_banner(canvas, squeeze(canvas, who, " won", 60), 0)
        canvas.centre(self.headline, PANEL_MIDDLE, 11)
        canvas.text(LEFT_ARROW, PANEL, 25)
        canvas.text(RIGHT_ARROW, WIDTH - 4, 25)
        lines = [squeeze(canvas, names[self.seat], "'s", 50), "fleet"] + self._tally(canvas)
        for row, line in enumerate(lines):
            canvas.centre(line, PANEL_MIDDLE, 21 + 8 * row + row // 2)
        self.draw_footer(canvas)

    def _tally(self, canvas: Canvas) -> list[str]:
        """Of two players, the shots that the grid shows. Of more, those of the fleet's owner."""
        match = self.session.match
        shooter = 1 - self.seat if len(match.waters) == 2 else self.seat
        tally = match.waters[shooter]
        percent = (100 * tally.strikes + tally.shots // 2) // max(1, tally.shots)
        name = "You" if self.session.people == [shooter] else self.session.setup.names[shooter]
        fired = squeeze(canvas, name, f" fired {tally.shots}")
        if self.seat in self.remarks:  # first, or it would seem to judge the shooter
            return [self.remarks[self.seat], fired]
        return [fired, f"and hit {percent}%"]

    def draw_footer(self, canvas: Canvas) -> None:
        """The bottom line."""
        draw_keys(canvas, "Again", "Exit", PANEL)

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close(button == A)
        else:
            step = -1 if button in (UP, LEFT) else 1
            self.seat, self.stale = (self.seat + step) % len(self.session.setup.seats), True


def why_void(session: Session, a_does: str) -> Pages:
    """The page for a match that nobody won."""
    why = f"{MOST_CALLS} squares have been called"
    if session.match.calls < MOST_CALLS:
        why = "More than one battleship sank on the same call"
    return Pages("Void match", why + ", so nobody wins and nobody loses.", a_does, "Fleets")
