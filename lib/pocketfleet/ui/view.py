"""The match as the screen has told it so far, which can lag the log by an animation or two."""

from __future__ import annotations

from pocketfleet.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.rules.chart import Chart
    from pocketfleet.rules.commentary import Call
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.match import Match
    from pocketfleet.ui.canvas import Canvas
    from pocketfleet.ui.grid_view import GridView
    from pocketfleet.ui.link_watch import LinkWatch


class View:
    """What the two-player layout and the family's sheet share. Made by `viewing.view_for`."""

    session: Session
    link: LinkWatch | None
    names: list[str]
    match: Match
    position: int  # in the log
    grid: GridView
    charts: dict[int, Chart]  # by seat, made when they are first drawn
    seat: int  # the person who has the handheld
    unclaimed: bool  # until the first turn, nobody knows who that is
    own_fleet: Fleet | None  # with nobody else at this handheld, it can be shown with no cover
    stage: str  # the flow that has the screen: "battle", "pause", or "" at the end
    paused_at: str  # the pause menu's row
    greeted: bool  # whether this turn has had its cue
    cursors: list[int]  # by seat
    marked: bytearray  # the volley so far
    hints: tuple[int, int]  # the likeliest squares, and the next likeliest
    only: int | None  # the opponent that the family's sheet is narrowed to

    if TYPE_CHECKING:  # each layout has these; here they would only take heap

        def draw_grid(self, canvas: Canvas, call: Call | None = None) -> None:
            """The grid that our calls land on, or the one that this call landed on."""

        def draw_panel(self, canvas: Canvas) -> None:
            """What stands beside the grid while aiming, but for the keys and the square."""

        def draw_square(self, canvas: Canvas, square: int) -> None:
            """The part of the panel that follows the cursor, over what it showed before."""

        def details(self, call: Call) -> str:
            """What there is to say of a call besides miss, hit or sunk."""

    def behind(self) -> bool:
        """Whether the log has more to tell."""
        return self.position < len(self.session.table.log)

    def next_event(self) -> bytes:
        """Take the next event from the log; the caller has it applied, if it is not a promise."""
        event = next(events.events_in(self.session.table.log, self.position))
        self.position += len(event)
        return event

    def apply(self, event: bytes) -> None:
        """Fold in the event just taken."""
        if self.behind():
            self.match.apply(event)
        else:  # the same, but the two share their sets
            self.session.match.copy_to(self.match)
        self.marked, self.hints, self.greeted = bytearray(), (0, 0), False

    def my_turn(self) -> bool:
        """Whether the person who has the handheld is to call."""
        return self.match.caller == self.seat and self.session.may_call() and not self.behind()

    def name_of(self, seat: int) -> str:
        """What to call a seat; the only person at this handheld is "You"."""
        return "You" if self.own_fleet and seat == self.seat else self.names[seat]

    def is_marked(self, square: int) -> bool:
        """Whether a square is in the volley so far."""
        return bytes((square,)) in self.marked

    def keys(self) -> tuple[str, str]:
        """What A and B will do, on our turn."""
        if len(self.marked) == self.match.calls_due:
            return "Fire", "Undo"
        if self.is_marked(self.cursors[self.seat]):
            return "Clear", "Menu"
        return "Mark" if self.match.rules.salvo else "Fire", "Menu"

    def mark_or_fire(self, even_if_answered: bool = False) -> bool:
        """What A does. False, having done nothing, if the call would teach the caller nothing."""
        match, square = self.match, self.cursors[self.seat]
        if len(self.marked) < match.calls_due:
            if bytes((square,)) in match.volley:  # it was called just before the power was cut
                return True
            if self.is_marked(square):
                self.marked = self.marked.replace(bytes((square,)), b"")
                return True
            answered = 1 << square
            for seat in match.opponents():
                answered &= match.waters[seat].answered
            if answered and not even_if_answered:
                return False
            self.marked.append(square)
            if match.rules.salvo:
                return True
        if self.my_turn():  # it may have gone meanwhile
            self.session.call(self.marked)
        self.marked = bytearray()
        return True

    def undo_or_pause(self) -> None:
        """What B does."""
        if self.marked and len(self.marked) == self.match.calls_due:
            self.marked = self.marked[:-1]
        else:
            self.stage, self.paused_at = "pause", ""

    def shrink(self) -> None:
        """Give back the heap that can be done without until the battle goes on."""
        self.session.unseat_computers()
        self.charts = {}
