"""The match as the screen has told it so far, which can lag the log by an animation or two."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.grid import ROW, mask_of
from pocketfleet.rules.match import Match
from pocketfleet.ui.grid import GridView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.commentary import Call


class View:
    """What the two-player layout and the family's sheet share.

    A resumed match is taken up from the end of its log, and a new one is told from the start.
    """

    def __init__(self, session: Session, canvas: Canvas) -> None:
        rules = session.setup.rules
        self.session, self.names = session, session.setup.names
        self.match, self.position = Match(rules, len(self.names)), 0  # and how far in the log
        if session.resumed:
            session.match.copy_to(self.match)
            self.position = len(session.log)
        self.grid = GridView(rules.size, canvas)
        # Read now, since later on the heap may have no gap that is wide enough.
        self.scenes, self.ships = canvas.load("scenes"), canvas.load("ships")
        self.seat = session.people[0]  # the person who has the handheld
        self.unclaimed = True  # until the first turn, nobody knows who that is
        # With nobody else at this handheld, it can be shown with no cover.
        self.own_fleet = session.fleets.get(self.seat) if len(session.people) == 1 else None
        self.greeted = False  # whether this turn has had its cue
        middle = (ROW + 1) * (rules.size // 2 - 1)
        self.cursors = [middle if w.last_call is None else w.last_call for w in self.match.waters]
        self.marked = bytearray()  # the volley so far
        self.hints = (0, 0)  # the likeliest squares, and the next likeliest
        self.only: dict[int, int] = {}  # the opponent to whom each has narrowed the family's sheet
        self.weapon = 0  # the one that is being aimed
        self.launched = False  # whether the volley that is in the air has been seen to leave
        self.landed: list[Call] = []  # its answers so far
        self.hurried = False  # whether somebody has pressed to skip to the end of it
        self.warned = False  # that the match is no longer saved

    def draw_grid(self, canvas: Canvas, caller: int | None = None) -> None:
        """The grid that we aim at, or the one that a caller's shots land on."""
        raise NotImplementedError

    def draw_panel(self, canvas: Canvas) -> None:
        """What stands beside the grid while aiming, but for the keys and the square."""
        raise NotImplementedError

    def draw_square(self, canvas: Canvas, square: int) -> None:
        """The part of the panel that follows the cursor, over what it showed before."""
        raise NotImplementedError

    def details(self, canvas: Canvas, call: Call) -> str:
        """What there is to say of a call besides miss, hit or sunk."""
        raise NotImplementedError

    def behind(self) -> bool:
        """Whether the log has more to tell."""
        return self.position < len(self.session.log)

    def next_event(self) -> bytes:
        """Take the next event from the log. Unless it is a commitment, `apply` it next."""
        event = events.event_at(self.session.log, self.position)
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
        b_does = "Arms" if self.match.armed(self.seat) else "Menu"
        return "Mark" if self.match.rules.salvo else "Fire", b_does

    def known(self) -> int:
        """The squares that a call would teach the caller nothing of."""
        known = self.match.rules.grid
        for seat in self.match.opponents():
            known &= self.match.waters[seat].answered
        return known

    def mark(self, square: int) -> None:
        """Add a square to the volley. The cursor moves on, unless it is copying from paper."""
        self.marked.append(square)
        if len(self.marked) < self.match.calls_due and self.seat not in self.session.on_paper:
            self.move_on()

    def fresh(self) -> int:
        """The squares that are worth a call, and not yet in the volley."""
        return self.match.rules.grid & ~(self.known() | mask_of(self.match.volley + self.marked))

    def move_on(self) -> None:
        """Take the cursor to the next fresh square but one, so that A alone lays a pattern."""
        size, fresh = self.match.rules.size, self.fresh()
        row, column = divmod(self.cursors[self.seat], ROW)
        for stride in (2, 1):
            for ahead in range(column + stride, column + size * size + 1, stride):
                down, across = divmod(ahead, size)
                square = (row + down) % size * ROW + (across + (0 if size % 2 else down)) % size
                if fresh >> square & 1:
                    self.cursors[self.seat] = square
                    return

    def undo(self) -> bool:
        """Take back the last mark of a volley that is ready, and say whether there was one."""
        ready = bool(self.marked) and len(self.marked) == self.match.calls_due
        if ready:
            self.cursors[self.seat], self.marked = self.marked[-1], self.marked[:-1]
        return ready
