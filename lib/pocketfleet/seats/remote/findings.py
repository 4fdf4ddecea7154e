"""What is known of a finished linked match. It lasts while the result's stages come and go."""

from __future__ import annotations

from pocketfleet.rules.events import KIND, RESIGN, SEAT, events_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.seats.remote.linked import LinkedSession


class Findings:
    """Who won, and whose fleets have been checked. A fleet that comes in late can change that."""

    def __init__(self, session: LinkedSession) -> None:
        self.session, self.party = session, session.party
        self.audited = -1  # how much of the log has been checked
        self.winner, self.fleets = session.match.winner, dict(session.fleets)
        self.verified: list[int] = []  # seats
        self.charged: list[int] = []
        self.headline = ""
        self.is_settled = False  # whether it has been counted and celebrated
        self.rematch_id = b""  # of the latest rematch that the player has been told of
        self.shown_seat = -1  # whose fleet was last looked at

    def gone(self, now: int) -> list[int]:
        """The seats to leave out of a rematch: those that resigned or were dropped, and are silent.

        There are none if that would leave fewer than two to play.
        """
        seats, lost = self.session.setup.seats, self.party.lost(now)
        gone = [
            event[0] & SEAT
            for event in events_in(self.session.log)
            if event[0] & KIND == RESIGN and lost >> seats[event[0] & SEAT].handheld & 1
        ]
        return gone if len(seats) - len(gone) >= 2 else []

    def is_stale(self) -> bool:
        """Whether the log has more to check."""
        return self.audited != len(self.session.log)
