"""The match as the screen has told it so far, which can lag the log by an animation or two."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.chart import Chart, chart_for
from pocketfleet.rules.grid import ROW
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.rules.commentary import Call


class View:
    """A resumed match is taken up from the end of its log, and a new one is told from the start."""

    def __init__(self, session: Session) -> None:
        self.session, self.names = session, session.names
        self.match = session.match.afresh()
        self.position = 0  # how much of the log has been told
        if session.match.calls:
            session.match.copy_to(self.match)
            self.position = len(session.log)
        self.seat = session.people[0]  # the person who has the handheld
        # With nobody else at this handheld, it can be shown with no cover.
        self.own_fleet = session.fleets.get(self.seat) if len(session.people) == 1 else None
        middle = (ROW + 1) * (self.match.rules.size // 2 - 1)
        self.cursors = [middle if w.last_call is None else w.last_call for w in self.match.waters]
        self.marked = bytearray()  # squares that are chosen, but not yet called
        self.hints = (0, 0)  # the likeliest squares, and the next likeliest
        self.landed: list[Call] | None = None  # a volley's answers, once it has been seen to leave
        self.greeted_at = -1  # the position at which a turn last had its cue
        self._charts: dict[int, Chart] = {}

    def chart(self, seat: int) -> Chart:
        """What has been told of a seat's wrecks."""
        return chart_for(self._charts, self.match, seat)

    def behind(self) -> bool:
        """Whether the log has more to tell."""
        return self.position < len(self.session.log)

    def next_event(self) -> bytes:
        """Take the next event from the log. If it is a move, `apply` it next."""
        event = events.event_at(self.session.log, self.position)
        self.position += len(event)
        return event

    def apply(self, event: bytes) -> None:
        """Fold in the event just taken."""
        if self.behind():
            self.match.apply(event)
        else:  # caught up, so a copy will do, which shares its sets and so saves heap
            self.session.match.copy_to(self.match)
        self.marked, self.hints = bytearray(), (0, 0)

    def move_cursor(self, square: int) -> bool:
        """Move the cursor of whoever has the handheld, and say whether it was there already."""
        before, self.cursors[self.seat] = self.cursors[self.seat], square
        return before == square

    def my_turn(self) -> bool:
        """Whether the person who has the handheld is to call."""
        return self.match.caller == self.seat and self.session.may_call() and not self.behind()

    def name_of(self, seat: int) -> str:
        """What to call a seat; the only person at this handheld is "You"."""
        return say("You") if self.own_fleet and seat == self.seat else self.names[seat]
