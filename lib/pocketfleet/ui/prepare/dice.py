"""The throw for who calls first."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.ui.screen import FOOTER, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_TUMBLE_MS, _TUMBLES, _READ_MS = 120, 5, 2000


def run(app: App, session: Session) -> Flow[None]:
    """Show each round of the throw that is in the log. A button skips to the battle."""
    seats = list(range(len(session.setup.seats)))
    for event in events.events_in(session.log):
        if event[0] & events.KIND == events.RESIGN:
            seats.remove(event[0] & events.SEAT)
        elif event[0] == events.DICE:
            names = session.setup.names
            rounds, first = events.dice_rounds(event, seats)
            for throws in rounds:
                verdict = f"{names[first]} is first!" if throws is rounds[-1] else "A tie! Again."
                if (yield Throw(app.canvas, names, throws, verdict)):
                    break
            return


class Throw(Screen):
    """One round: the dice tumble and come to rest. Closes with True if it is skipped."""

    def __init__(
        self, canvas: Canvas, names: list[str], throws: list[tuple[int, int]], verdict: str
    ) -> None:
        self.names, self.throws, self.verdict = names, throws, verdict
        self.faces = canvas.load("dice")
        self.tumbles_left = _TUMBLES

    def draw(self, canvas: Canvas) -> None:
        rows = (len(self.throws) + 1) // 2
        for index, (seat, throw) in enumerate(self.throws):
            x, y = index % 2 * 65, 27 - 9 * rows + index // 2 * 18
            face = (throw - 1 + self.tumbles_left * (1 + 4 * (index % 2))) % 6 + 1
            canvas.text(str(face), x, y, self.faces)
            canvas.text(self.names[seat], x + 18, y + 4)
        canvas.text("Who is first?" if self.tumbles_left else self.verdict, 0, FOOTER)
        draw_keys(canvas, "Skip", "", 101)

    def press(self, button: int, canvas: Canvas) -> None:
        self.close(True)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        tumbles_left = max(0, _TUMBLES - age_ms // _TUMBLE_MS)
        if tumbles_left != self.tumbles_left:
            self.tumbles_left, self.stale = tumbles_left, True
        if age_ms > _TUMBLES * _TUMBLE_MS + _READ_MS:
            self.close()
