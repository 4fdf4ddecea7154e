"""A person whose fleet is on paper. Their calls and answers are entered for them."""

from __future__ import annotations

from pocketfleet.seats.occupant import Occupant
from pocketfleet.words import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.match import Match
    from pocketfleet.ui.kit.app import App


class OnPaper(Occupant):
    """The handheld repeats for them an answer that they have given before."""

    hides_here = False
    greeting = phrase("On paper")

    def __init__(self) -> None:
        self._heard: tuple[tuple[int, int, bytes], int] | None = None

    def hear(self, match: Match, answer: int) -> None:
        """Take their answer to the open call."""
        self._heard = _open_call(match), answer

    def answer(self, match: Match, seat: int, fleet: Fleet | None) -> int | None:
        waters, square = match.waters[seat], match.volley[0]
        if self._heard and self._heard[0] == _open_call(match):
            return self._heard[1]
        is_repeat = waters.answered >> square & 1 and not match.counted
        return waters.answer_at(square) if is_repeat else None

    def holds_up(self, match: Match, seat: int, now: int) -> bool:
        is_asked = match.awaits_answers() and seat != match.caller and seat in match.playing
        return is_asked and self.answer(match, seat, None) is None


def _open_call(match: Match) -> tuple[int, int, bytes]:
    return match.calls, match.caller, match.volley


def on_paper(session: Session) -> list[int]:
    """The seats that play on paper."""
    return [n for n, occupant in enumerate(session.occupants) if isinstance(occupant, OnPaper)]


def hear(session: Session, seat: int, answer: int) -> None:
    """Take a seat's answer to the open call, which goes into the log once all are in."""
    occupant = session.occupants[seat]
    assert isinstance(occupant, OnPaper)
    occupant.hear(session.match, answer)
    session.submit(b"")


def seat(session: Session, app: App) -> Session:
    """Put an occupant into each seat on paper."""
    for number, each in enumerate(session.setup.seats):
        if each.paper:
            session.occupants[number] = OnPaper()
    return session
