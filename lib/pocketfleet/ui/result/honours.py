"""Once the result is saved: a replay of the match, and any medals."""

from __future__ import annotations

from pocketfleet.layout.page import draw_keys
from pocketfleet.layout.podium import draw_medal
from pocketfleet.layout.review import SmallGrids
from pocketfleet.rules import events
from pocketfleet.rules.folding import fold
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet

_REPLAY_FRAMES = 45
_LAST_FRAME_MS = 600


class Replay(Timed):
    """The whole match in a few seconds, on uncovered grids."""

    frame_ms = 80
    show_ms = _REPLAY_FRAMES * frame_ms

    def __init__(
        self, canvas: Canvas, session: Session, fleets: dict[int, Fleet], winner: int
    ) -> None:
        self.session, self.fleets, self.match = session, fleets, session.match.afresh()
        self.moves = fold(self.match, session.log)
        seats = list(range(len(session.setup.seats)))
        seats.sort(key=lambda seat: (seat != winner, seat not in session.people, seat))
        self.grids, self.ended_ms = SmallGrids(canvas, self.match.rules.size, seats), 0

    def draw(self, canvas: Canvas) -> None:
        for seat in self.grids.seats:
            ships = self.fleets[seat].squares() if seat in self.fleets else 0
            self.grids.draw(canvas, seat, self.session.names[seat], ships)
        self.grids.draw_caption(canvas, say("Skip"), say("Replay"))

    def animate(self, canvas: Canvas) -> None:
        match = self.match
        for _, event in self.moves:
            if event[0] == events.ANSWERS and not match.counted:
                for seat, answer in match.unpack(event):
                    if seat in self.grids.seats:
                        self.grids.mark(canvas, seat, match.volley[0], answer != events.MISS)
                if (match.calls + 1) * _REPLAY_FRAMES > self.frame * self.session.match.calls:
                    return

    def lingers(self, age_ms: int) -> bool:
        if not self.match.over:
            self.ended_ms = age_ms
        return age_ms < self.ended_ms + _LAST_FRAME_MS and age_ms < 4 * self.show_ms


class Medal(Timed):
    """One that has just been earned: a row of assets/medals.txt."""

    show_ms, guard_ms = 2800, 400

    def __init__(self, name: str, row: list[str]) -> None:
        self.name, self.row = name, row

    def draw(self, canvas: Canvas) -> None:
        draw_medal(canvas, say("A medal for"), self.name, say(self.row[0]), say(self.row[2]))
        draw_keys(canvas, say("Skip"), "")
