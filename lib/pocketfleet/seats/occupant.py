"""Whoever is in a seat, as the match sees them: how they hide, call and answer."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.match import Match


class Occupant:
    """This one is a person with a fleet on this handheld. The other kinds change what they must."""

    is_here = True  # at this handheld
    hides_here = True  # whether the fleet is placed on this handheld
    greeting = ""  # what a turn's cover says, if not that the handheld is to be passed

    def answer(self, match: Match, seat: int, fleet: Fleet | None) -> int | None:
        """What they say to the open call, or None until that is known."""
        assert fleet
        return match.true_answer(seat, fleet)

    def think(self, match: Match) -> Iterator[bytes | None] | None:
        """Their turn in slices, as `Computer.turn` gives it, if they call by themselves."""
        return None

    def holds_up(self, match: Match, seat: int, now: int) -> bool:
        """Whether the match cannot go on until their part's `attend` hook has seen to them."""
        return False

    def warning(self, now: int) -> str:
        """A word or two on their state, to show while aiming."""
        return ""
