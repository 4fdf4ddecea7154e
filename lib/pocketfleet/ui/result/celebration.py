"""The winner's moment, a replay of the match, and the medals."""

from __future__ import annotations

from pocketfleet.gfx.canvas import HIT, SEA, SHIP, WIDTH
from pocketfleet.rules import events
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.match import Match
from pocketfleet.ui.faces import draw_remark
from pocketfleet.ui.screen import MIDDLE, Timed, draw_doubled, draw_keys, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.aftermath import Medals
    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_RAYS = ((2, 0), (0, 2), (-2, 0), (0, -2), (1, 1), (-1, 1), (1, -1), (-1, -1))
_BURSTS = ((12, 30, 0), (114, 34, 3), (17, 44, 5), (110, 28, 7))  # where, and how late
_REPLAY_FRAMES = 45


def run(
    app: App, session: Session, winner: int, fleets: dict[int, Fleet], news: str, medals: Medals
) -> Flow[None]:
    """Each of those in turn."""
    app.alert("win" if winner in session.people else "loss")
    yield Celebration(session, winner, news)
    if session.match.calls:
        yield Replay(session, fleets, winner)
    for name, row in medals:
        app.cues.play("medal")
        yield Medal(name, row)


class Celebration(Timed):
    """Fireworks for a person at this handheld. A computer player has the last word."""

    show_ms, frame_ms, guard_ms = 3600, 90, 500

    def __init__(self, session: Session, winner: int, news: str) -> None:
        self.session, self.winner, self.news = session, winner, news

    def draw(self, canvas: Canvas) -> None:
        session, level = self.session, self.session.setup.seats[self.winner].level
        draw_doubled(canvas, session.setup.names[self.winner], MIDDLE, 0, canvas.font)
        if level:
            canvas.centre("wins this one.", MIDDLE, 18)
            draw_remark(canvas, level, "won", session.match.calls, 30)
        elif self.winner in session.people:
            canvas.centre("WINS!", MIDDLE, 20, canvas.large)
            canvas.centre(self.news, MIDDLE, 42)
        else:
            canvas.centre("wins this one.", MIDDLE, 18)
            canvas.centre("9", MIDDLE, 32, canvas.load("ships"))
        draw_keys(canvas, "Skip", "")

    def animate(self, canvas: Canvas) -> None:
        if self.winner not in self.session.people:
            return
        for left in (0, WIDTH - 29):
            canvas.fill(left, 17, 29, 38, 0)
        for x, y, delay in _BURSTS:
            age = (self.frame + delay) % 10
            for across, down in _RAYS if age < 6 else ():
                inner = max(0, age - 2)
                canvas.line(x + across * inner, y + down * inner, x + across * age, y + down * age)


class Replay(Timed):
    """The whole match in a few seconds, on up to three uncovered grids."""

    frame_ms = 80
    show_ms = _REPLAY_FRAMES * frame_ms

    def __init__(self, session: Session, fleets: dict[int, Fleet], winner: int) -> None:
        self.session, self.fleets, rules = session, fleets, session.setup.rules
        seats = list(range(len(session.setup.seats)))
        self.match, self.events = Match(rules, len(seats)), events.events_in(session.log)
        seats.sort(key=lambda seat: (seat != winner, seat not in session.people, seat))
        self.seats = sorted(seats[:3])
        self.pitch = min(45, WIDTH // len(self.seats) - 4) // rules.size
        self.ended_ms = 0

    def draw(self, canvas: Canvas) -> None:
        side = self.pitch * self.match.rules.size
        for seat in self.seats:
            left, top = self._corner(seat, 0)
            name = squeeze(canvas, self.session.setup.names[seat], "", side)
            canvas.centre(name, left + side // 2, 0)
            canvas.tint(left, top, side, side, SEA)
            canvas.box(left - 1, top - 1, side + 2, side + 2)
            for square in squares_in(self.fleets[seat].squares() if seat in self.fleets else 0):
                x, y = self._corner(seat, square)
                canvas.box(x, y, self.pitch, self.pitch)
                canvas.tint(x, y, self.pitch, self.pitch, SHIP)
        draw_keys(canvas, "Skip", "")
        canvas.right("Replay", WIDTH, 56)

    def animate(self, canvas: Canvas) -> None:
        match = self.match
        for event in self.events:
            if event[0] == events.ANSWERS and match.weapon != events.SONAR:
                for seat, answer in match.unpack(event):
                    if seat in self.seats:
                        self._mark(canvas, seat, match.volley[0], answer)
            if event[0] < events.SEAL:
                match.apply(event)
            if match.calls * _REPLAY_FRAMES > self.frame * self.session.match.calls:
                return

    def lingers(self, age_ms: int) -> bool:
        if not self.match.over:
            self.ended_ms = age_ms
        return age_ms < self.ended_ms + 600 and age_ms < 4 * self.show_ms

    def _corner(self, seat: int, square: int) -> tuple[int, int]:
        each, side = WIDTH // len(self.seats), self.pitch * self.match.rules.size
        left = self.seats.index(seat) * each + (each - side) // 2
        return left + (square & 15) * self.pitch, 32 - side // 2 + (square >> 4) * self.pitch

    def _mark(self, canvas: Canvas, seat: int, square: int, answer: int) -> None:
        x, y = self._corner(seat, square)
        if answer:
            canvas.fill(x, y, self.pitch, self.pitch)
            canvas.tint(x, y, self.pitch, self.pitch, HIT)
        else:
            canvas.fill(x + self.pitch // 2, y + self.pitch // 2, 1, 1)


class Medal(Timed):
    """One that has just been earned: a row of assets/medals.txt."""

    show_ms, guard_ms = 2800, 400

    def __init__(self, name: str, row: list[str]) -> None:
        self.name, self.row = name, row

    def draw(self, canvas: Canvas) -> None:
        canvas.text("0", 4, 2, canvas.load("honours"))
        canvas.centre("A medal for", 78, 3)
        canvas.centre(self.name, 78, 12)
        canvas.centre(self.row[0], 78, 26)
        canvas.invert(32, 24, 92, 11)
        canvas.centre(self.row[2], MIDDLE, 42)
        draw_keys(canvas, "Skip", "")
