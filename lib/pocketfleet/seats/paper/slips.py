"""Taking back the last entry for a seat on paper, or changing an earlier answer."""

from __future__ import annotations

from pocketfleet.layout.paper import draw_answer_given
from pocketfleet.rules.grid import square_name
from pocketfleet.seats.paper.choosing import ask
from pocketfleet.seats.paper.corrections import Correction, shown_answer
from pocketfleet.seats.paper.seat import on_paper
from pocketfleet.store import retracting
from pocketfleet.ui.kit.dialogs import Pages, Question
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.screen import A, Screen, moved
from pocketfleet.ui.kit.waits import Working
from pocketfleet.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.waters import Waters
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle


def fix_a_slip(battle: Battle) -> Flow[Way]:
    """After a change the match is opened afresh, so that nothing remembers the slip."""
    session = battle.view.session
    rows, seats = [Row(say("Take back the last"), take_back, session)], on_paper(session)
    for seat in seats:
        name = session.names[seat]
        label = say("Change {name}'s", name=name) if len(seats) > 1 else say("Change an answer")
        rows.append(Row(label, change_any, battle, seat))
    way: Way | None = yield from Menu(say("Fix a slip"), rows).run()
    return way or "battle"


def take_back(session: Session) -> Flow[Way | None]:
    """Ask, and then drop the last entry and all that has followed it."""
    correction = Correction(session)
    yield Working(correction.find_last_entry())
    if correction.at < 0:
        yield Pages(say("Take back"), say("Nothing has been entered yet."))
    elif (yield Question(say("Take back?"), correction.words, say("Take back"))):
        print("# taken back, with all since:", correction.line)
        retracting.take_back(session.store, correction.at)
        return "reopen"
    return None


def change_any(battle: Battle, seat: int) -> Flow[Way | None]:
    """Have a square pointed out, and change its answer."""
    session = battle.view.session
    square = yield SquarePicker(battle, session.match.waters[seat])
    return None if square is None else (yield from change_answer(session, seat, square))


def change_answer(session: Session, seat: int, square: int) -> Flow[Way | None]:
    """Ask again for a seat's answer at a square. The rest of the match stands, as far as it can."""
    correction, name = Correction(session), square_name(square)
    yield Working(correction.find_answer(seat, square))
    if correction.at < 0:
        return None
    answer = yield from ask(correction.match, seat, say("The right answer was:"), say("Back"))
    if answer is None:
        return None
    yield Working(correction.try_answer(seat, answer))
    text = say_count(
        "That changes what came next, so {count} later call is taken back.",
        "That changes what came next, so {count} later calls are taken back.",
        correction.calls_lost,
    )
    title = say("Change {square}?", square=name)
    if correction.calls_lost and not (yield Question(title, text, say("Change"))):
        return None
    print(f"# {session.setup.names[seat]}'s answer at {name} is corrected")
    retracting.take_back(session.store, correction.end, correction.at, correction.answers)
    return "reopen"


class SquarePicker(Screen):
    """A seat's answers. Closes with a square that has one."""

    takes_squares = True

    def __init__(self, battle: Battle, waters: Waters) -> None:
        self.grid, self.waters = battle.board.grid, waters
        self.square = battle.view.cursors[battle.view.seat]

    def draw(self, canvas: Canvas) -> None:
        self.grid.draw_answers(canvas, self.waters)
        self.grid.put_cursor(canvas, self.square)
        keys = say("Fix") if self._said() else "", say("Back")
        draw_answer_given(canvas, self.square, self._said() or say("not called"), keys)

    def press(self, button: int, canvas: Canvas) -> None:
        if button < A:
            self.square, self.stale = moved(self.square, button, self.waters.rules.size), True
        elif button != A or self._said():
            self.close(self.square if button == A else None)

    def go_to(self, place: int) -> bool:
        before, self.square = self.square, place
        return before == place

    def _said(self) -> str:
        waters = self.waters
        if waters.answered >> self.square & 1:
            return shown_answer(waters.answer_at(self.square), waters.rules)
        counts = [found for square, _, found in waters.counts if square == self.square]
        return say("sonar {number}", number=counts[-1]) if counts else ""
