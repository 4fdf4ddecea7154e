"""A screen that waits on other handhelds, with a live signal bar for aiming."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.play.port import MOST_BARS, Port
from pocketfleet.ui.screen import MIDDLE, A, B, Screen, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App

BEAT_MS = 400


def port_of(app: App) -> Port:
    """The link's port, which is open in any stage that uses this module."""
    assert app.port
    return app.port


def listed(app: App, session: Session, seats: list[int]) -> str:
    """The names of some seats, or as many as fit a line."""
    return app.canvas.font.fit(", ".join(session.setup.names[seat] for seat in seats), WIDTH)


def draw_signal(app: App, canvas: Canvas, beat: int) -> None:
    """Top right: the bars, and a dot that moves along the rule to show life."""
    port = port_of(app)
    bars = port.bars(app.now)
    if bars:
        canvas.text("cable" if port.on_cable else "IR", 76 if port.on_cable else 90, 0)
    for bar in range(MOST_BARS):
        height = 2 * bar + 2 if bar < bars else 1
        canvas.fill(102 + 4 * bar, 8 - height, 3, height)
    canvas.fill(beat % 16 * 8, 9, 6, 1, 0)


class LinkScreen(Screen):
    """A closes it with True, but only while it has something to do."""

    a_does, b_does = "", "Back"

    def __init__(self, app: App, title: str) -> None:
        self.app, self.title, self.beat = app, title, 0

    def lines(self) -> list[str]:
        """Up to four lines to show."""
        raise NotImplementedError

    def check(self) -> None:
        """Close, if what it waits for has happened. Called on every pass."""

    def draw(self, canvas: Canvas) -> None:
        lines = self.lines()
        draw_heading(canvas, self.title)
        draw_signal(self.app, canvas, self.beat)
        for row, line in enumerate(lines):
            canvas.centre(line, MIDDLE, 33 - 5 * len(lines) + 10 * row)
        draw_keys(canvas, self.a_does, self.b_does)

    def press(self, button: int, canvas: Canvas) -> None:
        if button == B or (button == A and self.a_does):
            super().press(button, canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        self.check()
        if age_ms // BEAT_MS != self.beat:
            self.beat, self.stale = age_ms // BEAT_MS, True
