"""A screen that waits on other handhelds, with a live signal bar for aiming."""

from __future__ import annotations

from pocketfleet.layout.link import draw_signal, draw_waiting, line_of
from pocketfleet.link.port import MOST_BARS
from pocketfleet.seats.remote.ports import port_of
from pocketfleet.ui.kit.screen import A, B, Screen
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.link.party import Party
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App

BEAT_MS = 400
NO_RELAY = phrase("Can't reach the relay")
_CALL_OUT_BEATS = 8
_THE_HOST = 1  # its bit among the handhelds that are lost


def listed(app: App, session: Session, seats: list[int]) -> str:
    """The names of some seats, or as many as fit a line."""
    return line_of(app.canvas, ", ".join(session.names[seat] for seat in seats))


def is_shut_out(app: App) -> bool:
    """Whether the computer that links this handheld is out of its room."""
    port = port_of(app)
    return port.room is not None and port.room is port.wires[0] and not port.room.is_joined


def show_signal(app: App, beat: int) -> None:
    """How well the others are heard, and by what."""
    port = port_of(app)
    medium = port.wires[0 if port.on_cable else 1].medium
    draw_signal(app.canvas, say(medium.name), port.bars(app.now), MOST_BARS, beat)


class LinkScreen(Screen):
    """A closes it with True, but only while it has something to do."""

    a_does, b_does = "", phrase("Back")
    party: Party | None = None  # to call out for a lost host, which may have left an epilogue

    def __init__(self, app: App, title: str) -> None:
        self.app, self.title, self.beat = app, title, 0

    def lines(self) -> list[str]:
        """Up to four lines to show."""
        raise NotImplementedError

    def check(self) -> None:
        """Close, if what it waits for has happened. Called on every pass."""

    def draw(self, canvas: Canvas) -> None:
        lines = self.lines()
        draw_waiting(canvas, self.title, lines, (self.a_does, say(self.b_does)))
        show_signal(self.app, self.beat)

    def press(self, button: int, canvas: Canvas) -> None:
        if button == B or (button == A and self.a_does):
            super().press(button, canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        self.check()
        if age_ms // BEAT_MS != self.beat:
            self.beat, self.stale = age_ms // BEAT_MS, True
            is_due = self.beat % _CALL_OUT_BEATS == 1
            if self.party and is_due and self.party.lost(self.app.now) & _THE_HOST:
                self.party.speak_at = 0
