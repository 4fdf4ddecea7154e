"""The throw for who calls first."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.rules import events
from pocketfleet.store.settings import PACE
from pocketfleet.ui.faces import draw_remark
from pocketfleet.ui.screen import FOOTER, Timed, draw_keys, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_TUMBLES = 6


def run(app: App, session: Session) -> Flow[None]:
    """Show each round of the throw that is in the log. A button skips to the battle."""
    seats = list(range(len(session.setup.seats)))
    for event in events.events_in(session.log):
        if event[0] & events.KIND == events.RESIGN:
            seats.remove(event[0] & events.SEAT)
        elif event[0] == events.DICE:
            rounds, first = events.dice_rounds(event, seats)
            for throws in rounds:
                name = session.setup.names[first]
                app.alert("dice")
                if (
                    yield Throw(
                        app,
                        session,
                        throws,
                        name + " is first!" if throws is rounds[-1] else "A tie! Again.",
                    )
                ):
                    break
            return


class Throw(Timed):
    """One round: the dice tumble and come to rest. A lone computer player says hello."""

    def __init__(
        self, app: App, session: Session, throws: list[tuple[int, int]], verdict: str
    ) -> None:
        self.session, self.throws, self.verdict = session, throws, verdict
        self.faces = app.canvas.load("dice")
        self.show_ms = 1500 if app.settings.get(PACE) else 2800

    def draw(self, canvas: Canvas) -> None:
        if self.session.solo:
            draw_remark(canvas, self.session.level, "hello", self.session.log[1], 0)
        draw_keys(canvas, "Skip", "", 101)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        tumbles_left, rows = max(0, _TUMBLES - self.frame), (len(self.throws) + 1) // 2
        top = 31 if self.session.solo else 27 - 9 * rows
        canvas.fill(0, top, WIDTH, FOOTER - top, 0)
        for index, (seat, throw) in enumerate(self.throws):
            x, y = index % 2 * 65, top + index // 2 * 18
            face = (throw - 1 + tumbles_left * (1 + 4 * (index % 2))) % 6 + 1
            bounce = 2 if tumbles_left and (tumbles_left + index) % 2 else 0
            canvas.text(str(face), x, y + bounce, self.faces)
            canvas.text(squeeze(canvas, self.session.setup.names[seat], "", 45), x + 18, y + 4)
        canvas.fill(0, FOOTER, 100, 8, 0)
        canvas.text("Who is first?" if tumbles_left else self.verdict, 0, FOOTER)
