"""The battle's flow: tell what is new in the log, then let whoever is here act.

Most battles are never interrupted, so the screens for that are imported only when they are needed.
"""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.settings import PACE
from pocketfleet.ui.kit.screen import TAP, A, B
from pocketfleet.ui.match.aim import Aim
from pocketfleet.ui.match.flight import Flight
from pocketfleet.ui.match.impact import Aside, Impact
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle


class Turns:
    """A variant's `turns` hook subclasses it, and overrides the public methods after `run`."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.app, self.view = battle, battle.app, battle.view

    def run(self) -> Flow[Way]:
        """Go on until the end has been told, or another stage is needed."""
        app, view, session = self.app, self.view, self.view.session
        while True:
            is_ours = view.match.caller in session.people and session.may_call()
            if view.behind():
                yield from self._tell_next()
            elif view.match.over:
                return "result"
            elif session.wanted(app.now) != NOBODY:
                return "attend"
            elif app.save.outgrown and not self.battle.is_unsaved:
                self.battle.is_unsaved = True
                from pocketfleet.ui.match.interruptions import not_saved

                yield not_saved()
            elif is_ours and view.greeted_at != view.position:
                yield from self.greet()
            else:
                button = yield Aim(self.battle, self.keys)
                if button == A:
                    yield from self.act()
                elif button == TAP:
                    yield from self.tap()
                elif button == B and not self.undo():
                    return "pause"

    def greet(self) -> Flow[None]:
        """Tell a person here that it is their turn."""
        view, match = self.view, self.view.match
        handed_over = view.seat != match.caller or view.greeted_at < 0
        view.seat, view.greeted_at = match.caller, view.position
        last_ship = match.waters[view.seat].afloat() == 1 and match.rules.vital > 1
        self.app.alert("again" if match.again else "heartbeat" if last_ship else "turn")
        if handed_over and len(view.session.people) > 1:
            from pocketfleet.ui.match.cover import turn_of

            yield turn_of(view.session, view.seat)

    def keys(self) -> tuple[str, str]:
        """What A and B will do, on our turn."""
        return say("Fire"), say("Menu")

    def act(self) -> Flow[None]:
        """What A does: call the square under the cursor."""
        square = self.view.cursors[self.view.seat]
        if (yield from self.confirm(square)):
            yield from self.fire(bytes((square,)))

    def tap(self) -> Flow[None]:
        """What a second tap on a square does."""
        return self.act()

    def undo(self) -> bool:
        """Let B take something back, in place of opening the pause menu. Say whether it has."""
        return False

    def fresh(self) -> int:
        """The squares that are worth a call, and not yet in the volley."""
        fresh = 0
        for seat in self.view.match.opponents():
            fresh |= self.view.chart(seat).worth_calling()
        for square in self.view.match.volley + self.view.marked:
            fresh &= ~(1 << square)
        return fresh

    def confirm(self, square: int) -> Flow[bool]:
        """Whether a square is to be called. A slip of the thumb must cost nothing."""
        match, fresh = self.view.match, self.fresh()
        if bytes((square,)) in match.volley:
            return False
        if fresh >> square & 1 or not fresh:  # a volley has to be filled in any case
            return True
        from pocketfleet.ui.match.interruptions import second_thought

        return bool((yield second_thought(match, square)))

    def fire(self, squares: bytes) -> Flow[None]:
        """Call some squares, and show them leave if they complete the volley."""
        view = self.view
        if view.my_turn():  # it may have gone meanwhile
            volley, is_whole = view.match.volley + squares, len(squares) == view.match.calls_due
            view.session.call(squares)
            if is_whole:  # at once, though another handheld may have yet to confirm it
                view.landed = []
                yield self.flight(volley)

    def flight(self, squares: bytes) -> Flight:
        """The screen for a volley on its way."""
        return Flight(self.battle, squares)

    def tell(self, calls: list[Call]) -> Flow[None]:
        """Show the last of a volley's answers so far, which the view has just taken in."""
        yield from self.show(Impact(self.battle, calls[-1]))

    def show(self, impact: Impact) -> Flow[None]:
        """An impact, and whatever there is to say after it."""
        view = self.view
        self.app.cues.play(impact.cue())
        skipped = yield impact
        if impact.verdict == events.SUNK and not view.match.over:
            is_last = view.match.waters[impact.call.sunk[0]].afloat() == 1
            if is_last:
                self.app.cues.play("alarm" if impact.at_us else "one to go")
            if is_last or (view.session.is_solo and not (skipped or self.app.settings.get(PACE))):
                yield Aside(view, impact.call, is_last)

    def _tell_next(self) -> Flow[None]:
        view, match = self.view, self.view.match
        event = view.next_event()
        if not events.is_move(event):
            return
        self.app.wake()
        call = match.read(event) if event[0] == events.ANSWERS else None
        if call and view.landed is None:
            view.landed = []
            yield self.flight(match.volley)
        playing, liars = match.playing, match.liars
        view.apply(event)
        if match.liars != liars or event[0] & events.KIND == events.RESIGN:
            self.app.alert("news")
            from pocketfleet.ui.match.interruptions import who_left

            yield who_left(view, playing)
        elif call and view.landed is not None:
            view.landed.append(call)
            yield from self.tell(view.landed)
        if not match.volley:
            view.landed = None
