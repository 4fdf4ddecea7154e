"""Who won, and every fleet with its shots and accuracy."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.rules.match import MOST_CALLS, NOBODY
from pocketfleet.ui.dialogs import Pages
from pocketfleet.ui.grid import MISSED, STRUCK, GridView
from pocketfleet.ui.screen import LEFT, PANEL, PANEL_MIDDLE, PANEL_WIDTH, UP, A, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_WIN = (0xFFB000, 784, 120, 1047, 120, 1319, 120, 1568, 240, 1319, 120, 1568, 420, 0, 1200)
_LOSS = (0x8000FF, 587, 250, 554, 250, 523, 250, 494, 600, 0, 900)


def sound_the_end(app: App, session: Session, a_does: str) -> Flow[bool]:
    """Play the fanfare, or say why the match is void; True if A was pressed on that."""
    match = session.match
    if match.winner == NOBODY:
        why = f"{MOST_CALLS} squares have been called"
        if match.calls < MOST_CALLS:
            why = "More than one battleship sank on the same call"
        text = why + ", so nobody wins and nobody loses."
        return bool((yield Pages("Void match", text, a_does, "Fleets")))
    app.cues.play(_WIN if match.winner in session.people else _LOSS)
    return False


class Reveal(Screen):
    """The arrows go from fleet to fleet. Closes with True for a rematch."""

    guard_ms = 700

    def __init__(self, session: Session, canvas: Canvas) -> None:
        self.session, self.grid = session, GridView(session.setup.rules.size, canvas)
        self.winner, self.fleets = session.match.winner, session.fleets
        self.remarks: dict[int, str] = {}  # by seat
        others = [seat for seat in range(len(session.setup.seats)) if seat not in session.people]
        self.seat = others[0] if others else max(0, self.winner)

    def draw(self, canvas: Canvas) -> None:
        names, waters = self.session.setup.names, self.session.match.waters[self.seat]
        if self.seat in self.fleets:
            self.grid.draw_fleet(canvas, self.fleets[self.seat], waters)
        else:
            self.grid.draw_water(canvas)
            self.grid.stamp(canvas, waters.answered ^ waters.hits, MISSED)
            self.grid.stamp(canvas, waters.hits, STRUCK)
        if self.winner == NOBODY:
            who, word = "Nobody", "WINS"
        elif len(self.session.people) == 1 and len(names) == 2:
            who, word = "You", "WIN!" if self.winner in self.session.people else "LOSE"
        else:
            who, word = names[self.winner], "WINS!"
        canvas.centre(who, PANEL_MIDDLE, 0)
        canvas.centre(word, PANEL_MIDDLE, 8, canvas.large)
        canvas.text(LEFT_ARROW, PANEL + 1, 24)
        canvas.centre(names[self.seat], PANEL_MIDDLE, 24)
        canvas.text(RIGHT_ARROW, WIDTH - 5, 24)
        canvas.invert(PANEL, 23, PANEL_WIDTH, 9)
        lines = (
            [self.remarks[self.seat]] + self._tally(canvas) if self.remarks else self._tally(canvas)
        )
        for row, line in enumerate(lines):
            canvas.centre(line, PANEL_MIDDLE, 32 + 8 * row if self.remarks else 35 + 9 * row)
        self.draw_footer(canvas)

    def _tally(self, canvas: Canvas) -> list[str]:
        """Of two players, the shots that the grid shows. Of more, those of the fleet's owner."""
        names = self.session.setup.names
        caller = 1 - self.seat if len(names) == 2 else self.seat
        tally = self.session.match.waters[caller]
        shots = "1 shot" if tally.shots == 1 else f"{tally.shots} shots"
        accuracy = f"{(100 * tally.strikes + tally.shots // 2) // max(1, tally.shots)}%"
        if caller == self.seat:
            return [shots, accuracy + " hit"]
        name = "You" if self.session.people == [caller] else names[caller]
        return [
            canvas.font.fit(f"{name} fired", PANEL_WIDTH),
            canvas.font.fit(f"{shots} {accuracy}", PANEL_WIDTH),
        ]

    def draw_footer(self, canvas: Canvas) -> None:
        """The bottom line."""
        draw_keys(canvas, "Again", "Exit", PANEL)

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close(button == A)
        else:
            step = -1 if button in (UP, LEFT) else 1
            self.seat, self.stale = (self.seat + step) % len(self.session.setup.seats), True
