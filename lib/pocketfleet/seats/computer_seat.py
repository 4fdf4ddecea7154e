"""A seat with a computer player in it."""

from __future__ import annotations

from pocketfleet.seats.occupant import Occupant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.ai.computer import Computer
    from pocketfleet.rules.match import Match


class ComputerSeat(Occupant):
    """It has a player only while there is room for one. The player needs no memory of the match."""

    def __init__(self) -> None:
        self.player: Computer | None = None

    def think(self, match: Match) -> Iterator[bytes | None] | None:
        return self.player.turn(match) if self.player else None

    def holds_up(self, match: Match, seat: int, now: int) -> bool:
        return not self.player and match.caller == seat and match.calls_due > 0
