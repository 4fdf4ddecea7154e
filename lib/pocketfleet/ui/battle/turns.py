"""The battle's flow: tell what is new in the log, then let whoever is here act."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.commentary import Call
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.weapons import WEAPON_NAMES
from pocketfleet.store.settings import PACE
from pocketfleet.ui import stages
from pocketfleet.ui.battle.aim import Aim
from pocketfleet.ui.battle.flight import Flight, Ripple
from pocketfleet.ui.battle.impact import Aside, BattleshipDown, Impact
from pocketfleet.ui.cover import Turn
from pocketfleet.ui.dialogs import Pages, Question
from pocketfleet.ui.screen import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow

_NEWS_MS = 8000


def run(app: App, view: View) -> Flow[str]:
    """Go on until the end has been told, or another stage is needed."""
    session = view.session
    while True:
        if view.behind():
            yield from _tell(app, view)
        elif view.match.over:
            return stages.RESULT
        elif session.held_up(app.now):
            return stages.WAITING
        elif session.asked() != NOBODY:
            return stages.PAPER
        elif session.may_call() and not (session.computers or view.match.caller in session.people):
            return stages.THINKING
        elif app.save.outgrown and not view.warned:
            view.warned = True
            yield Pages(
                "Not saved", "This match has outgrown the save. Play on, but do not switch off."
            )
        elif view.match.caller in session.people and session.may_call() and not view.greeted:
            yield from _greet(app, view)
        else:
            button = yield Aim(app, view)
            if button == A:
                yield from _act(app, view)
            elif button == B and not view.undo():
                return stages.PAUSE


def _greet(app: App, view: View) -> Flow[None]:
    match, session = view.match, view.session
    handed_over = view.seat != match.caller or view.unclaimed
    view.seat, view.greeted, view.unclaimed = match.caller, True, False
    if match.rules.salvo and not view.fresh() >> view.cursors[view.seat] & 1:
        view.move_on()
    last_ship = match.waters[view.seat].afloat() == 1 < match.rules.vital
    app.alert("again" if match.again else "heartbeat" if last_ship else "turn")
    if handed_over and len(session.people) > 1:
        turn = Turn(view.names[view.seat])
        if view.seat in session.on_paper:
            turn.above, turn.below = "On paper", "calls. Enter it here."
        elif len(session.people) - len(session.on_paper) == 1:
            turn.above = ""  # there is nobody to pass it to
        yield turn


def _act(app: App, view: View) -> Flow[None]:
    """What A does: mark a square or clear it, and fire once the volley is whole."""
    match, square = view.match, view.cursors[view.seat]
    if len(view.marked) < match.calls_due:
        if view.is_marked(square) or bytes((square,)) in match.volley:  # or called before a cut
            view.marked = view.marked.replace(bytes((square,)), b"")
            return
        fresh = view.fresh()  # a volley has to be filled even when nothing is worth a call
        if fresh and not fresh >> square & 1 and not (yield _second_thought(view, square)):
            return
        view.mark(square)
        if match.rules.salvo:
            app.cues.click()
            return
    squares, view.marked = bytes(view.marked), bytearray()
    if view.my_turn():  # it may have gone meanwhile
        view.session.call(squares)
        yield from _launch(app, view, 0, squares)  # at once, though a host has yet to hear of it


def _second_thought(view: View, square: int) -> Question:
    """So that a slip of the thumb costs nothing."""
    name = square_name(square)
    if view.match.waters[view.match.opponents()[0]].answered >> square & 1:
        return Question(
            name + " again?", "It has been answered. Calling it again wastes the shot.", "Call it"
        )
    return Question(name + " is water", "The answers prove that no ship is there.", "Call it")


def _launch(app: App, view: View, weapon: int, squares: bytes) -> Flow[None]:
    view.launched = True
    app.cues.play(WEAPON_NAMES.get(weapon, "whistle"))
    yield Flight(app, view, weapon, squares)


def _tell(app: App, view: View) -> Flow[None]:
    event, match = view.next_event(), view.match
    if event[0] >= events.SEAL:
        return
    app.wake()
    call = Call(match, event) if event[0] == events.ANSWERS else None
    if call and not view.launched:
        yield from _launch(app, view, match.weapon, match.volley)
    playing, liars = match.playing, match.liars
    view.apply(event)
    if match.liars != liars or event[0] & events.KIND == events.RESIGN:
        yield from _tell_who_left(app, view, playing)
    elif not call:
        return
    else:
        view.landed.append(call)
        if not match.volley:
            yield from _tell_outcome(app, view)
        elif not view.hurried:
            app.cues.play("ripple hit" if call.news() else "ripple miss")
            view.hurried = yield Ripple(view)
    if not match.volley:
        view.launched, view.landed, view.hurried = False, [], False


def _tell_outcome(app: App, view: View) -> Flow[None]:
    impact, match = Impact(app, view), view.match
    call = impact.call
    app.cues.play(impact.cue())
    if call.is_repeat:
        yield impact
        return
    if match.rules.decoys and call.sunk:
        for seat in call.sunk:
            yield BattleshipDown(app, view, seat)
        return
    skipped = yield impact
    if call.sunk and not match.over:
        last_ship = match.waters[call.target].afloat() == 1
        if last_ship:
            app.cues.play("alarm" if impact.at_us else "one to go")
        if last_ship or (view.session.solo and not (skipped or app.settings.get(PACE))):
            yield Aside(view, call, last_ship)


def _tell_who_left(app: App, view: View, were_in: list[int]) -> Flow[None]:
    gone = [seat for seat in were_in if seat not in view.match.playing]
    liars = [seat for seat in gone if seat in view.match.liars]
    names = " and ".join(view.names[seat] for seat in liars or gone)
    app.alert("news")
    if liars:
        yield News("Forfeit", f"{names} gave an answer that no fleet could give.")
    else:
        yield News("Resigned", f"{names} is out of the match.")


class News(Pages):
    """It goes by itself, since the others may be waiting for a computer player here."""

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > _NEWS_MS:
            self.close()
