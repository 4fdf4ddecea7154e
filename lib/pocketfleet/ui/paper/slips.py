"""Taking back the last entry for a seat on paper, or changing an earlier answer."""

from __future__ import annotations

from pocketfleet.play.corrections import Correction
from pocketfleet.rules.commentary import answer_words
from pocketfleet.rules.grid import square_name
from pocketfleet.store import retracting
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, Question, Working
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.paper.choosing import ask
from pocketfleet.ui.screen import PANEL, PANEL_MIDDLE, A, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.waters import Waters
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow


def run(app: App, view: View) -> Flow[str]:
    """After a change the match is opened afresh, so that nothing remembers the slip."""
    rows = [Row("Take back the last", take_back, view.session)]
    for seat in view.session.on_paper:
        rows.append(Row("Change an answer", change_any, view, seat))
        if len(view.session.on_paper) > 1:
            rows[-1].label = f"Change {view.names[seat]}'s"
    return (yield from Menu("Fix a slip", rows).run()) or stages.BATTLE


def take_back(session: Session) -> Flow[str | None]:
    """Ask, and then drop the last entry and all that has followed it."""
    correction = Correction(session)
    yield Working(correction.find_last_entry())
    if correction.at < 0:
        yield Pages("Take back", "Nothing has been entered yet.")
    elif (yield Question("Take back?", correction.words, "Take back")):
        print("# taken back, with all since:", correction.words)
        retracting.take_back(session.store, correction.at)
        return stages.MATCH
    return None


def change_any(view: View, seat: int) -> Flow[str | None]:
    """Have a square pointed out, and change its answer."""
    square = yield SquarePicker(view, view.session.match.waters[seat])
    return None if square is None else (yield from change_answer(view.session, seat, square))


def change_answer(session: Session, seat: int, square: int) -> Flow[str | None]:
    """Hear it afresh. The rest of the match stands, as far as it can."""
    correction, name = Correction(session), square_name(square)
    yield Working(correction.find_answer(seat, square))
    if correction.at < 0:
        return None
    answer = yield from ask(correction.match, seat, "The right answer was:", "Back")
    if answer is None:
        return None
    yield Working(correction.try_answer(seat, answer))
    text = f"That changes what came next, so {correction.calls_lost} later calls are taken back."
    if correction.calls_lost and not (yield Question(f"Change {name}?", text, "Change")):
        return None
    print(f"# {session.setup.names[seat]}'s answer at {name} is corrected")
    retracting.take_back(session.store, correction.end, correction.at, correction.answers)
    return stages.MATCH


class SquarePicker(Screen):
    """A seat's answers. Closes with a square that has one."""

    def __init__(self, view: View, waters: Waters) -> None:
        self.grid, self.waters, self.square = view.grid, waters, view.cursors[view.seat]

    def draw(self, canvas: Canvas) -> None:
        self.grid.draw_answers(canvas, self.waters)
        self.grid.put_cursor(canvas, self.square)
        canvas.centre(square_name(self.square), PANEL_MIDDLE, 8, canvas.large)
        for row, word in enumerate((self._said() or "not called").split()):
            canvas.centre(word, PANEL_MIDDLE, 28 + 9 * row)
        draw_keys(canvas, "Fix" if self._said() else "", "Back", PANEL)

    def press(self, button: int, canvas: Canvas) -> None:
        if button < A:
            self.square, self.stale = self.grid.moved(self.square, button), True
        elif button != A or self._said():
            self.close(self.square if button == A else None)

    def _said(self) -> str:
        waters = self.waters
        if waters.answered >> self.square & 1:
            return answer_words(waters.answer_at(self.square), waters.rules)
        found = dict(waters.soundings).get(self.square)
        return "" if found is None else f"sonar {found}"
