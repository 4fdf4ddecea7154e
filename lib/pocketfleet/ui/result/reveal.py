"""Who won, and every fleet with its shots and accuracy."""

from __future__ import annotations

from pocketfleet.layout.grid_view import ON_A_CARD, GridView
from pocketfleet.layout.review import draw_result, draw_result_keys, draw_review_key
from pocketfleet.parts import PARTS
from pocketfleet.rules.match import MOST_CALLS, NOBODY
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.screen import DOWN, A, Screen, step_of
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

REVIEW = 3  # a result of the screen, beside True and False
_STAR = "*"  # as the font draws it, for a winner whose name leaves no room for "won"


class Reveal(Screen):
    """The arrows go from fleet to fleet. Closes with True for a rematch, or with REVIEW."""

    guard_ms = 700

    def __init__(self, session: Session, canvas: Canvas, headline: str = "") -> None:
        self.session, self.grid = session, GridView(session.setup.rules.size, canvas, ON_A_CARD)
        self.winner, self.fleets = session.match.winner, session.fleets
        self.headline = headline
        self.remarks: dict[int, str] = {}  # by seat
        others = [seat for seat in range(len(session.setup.seats)) if seat not in session.people]
        self.seat = others[0] if others else max(0, self.winner)
        is_duel = session.setup.rules.most_players == 2 and session.people
        self.reviewers = [part for part in PARTS if is_duel and part.has("review")]

    def draw(self, canvas: Canvas) -> None:
        names, waters = self.session.names, self.session.match.waters[self.seat]
        if self.seat in self.fleets:
            self.grid.draw_fleet(canvas, self.fleets[self.seat], waters)
        else:
            self.grid.draw_answers(canvas, waters)
        winner = names[self.winner]
        won = say("Nobody won") if self.winner == NOBODY else say("{name} won", name=winner)
        owner = say("{name}'s\nfleet", name=names[self.seat]).split("\n")
        lines, has_review = [(owner[1], owner[1])] + self._tally(), bool(self.reviewers)
        whose = names[self.seat], owner[0]
        draw_result(
            canvas,
            (won if self.winner == NOBODY else _STAR + winner, won),
            self.headline,
            whose,
            lines,
            has_review,
        )
        draw_result_keys(canvas, (say("Again"), say("Exit")), self.notice())
        if has_review:
            draw_review_key(canvas, say("Review"), bool(self.notice()))

    def review(self, app: App) -> Flow[None]:
        """Review whoever shot at the fleet that is showing, or else the person who is here."""
        people, shooter = self.session.people, 1 - self.seat
        yield from staged(self._review(app, shooter if shooter in people else people[0]))

    def _review(self, app: App, seat: int) -> Flow[None]:
        hook = self.reviewers[0].load("review")
        yield from hook.run(app, self.session, seat, self.fleets.get(1 - seat))

    def _tally(self) -> list[tuple[str, str]]:
        """Two lines of figures, each in a short form and whole.

        With two players they are on the shots that the grid shows, and with more on its owner's.
        """
        match = self.session.match
        shooter = 1 - self.seat if len(match.waters) == 2 else self.seat
        tally = match.waters[shooter]
        percent = (100 * tally.strikes + tally.shots // 2) // max(1, tally.shots)
        name, fired = say("You"), say_count("You fired {count}", "You fired {count}", tally.shots)
        if self.session.people != [shooter]:
            name = self.session.names[shooter]
            fired = say_count(
                "{name} fired {count}", "{name} fired {count}", tally.shots, name=name
            )
        # Translators: Before the figures of somebody's shots.
        label = say("{name}:", name=name)
        if self.seat in self.remarks:  # first, or it would seem to judge the shooter
            remark = self.remarks[self.seat]
            return [(remark, remark), (f"{label} {tally.shots}", fired)]
        figures = f"{tally.strikes}/{tally.shots} = {percent}%"
        return [(label, fired), (figures, say("and hit {percent}%", percent=percent))]

    def notice(self) -> str:
        """What to say in place of the keys, if anything."""
        return ""

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close(button == A)
        elif button == DOWN and self.reviewers:
            self.close(REVIEW)
        else:
            self.seat = (self.seat + step_of(button)) % len(self.session.setup.seats)
            self.stale = True


def why_void(session: Session, a_does: str) -> Pages:
    """The page for a match that nobody won."""
    why = say("{number} squares have been called, so nobody wins and nobody loses.")
    why = why.format(number=MOST_CALLS)
    if session.match.calls < MOST_CALLS:
        why = say(
            "More than one battleship sank on the same call, so nobody wins and nobody loses."
        )
    return Pages(say("Void match"), why, a_does, say("Fleets"))
