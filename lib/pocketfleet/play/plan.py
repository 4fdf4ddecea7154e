"""What a match is to be assembled from. It is read from the save before the match's code loads."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketfleet.part import Part
    from pocketfleet.rules.setup import Setup
    from pocketfleet.store.ticket import Ticket


class Plan:
    """Plain data, so that the code which reads it need not stay in the heap."""

    setup: Setup
    names: list[str]  # as they are shown
    plain_names: list[str]  # the same in plain Latin letters, for marks that have no others
    left_out: list[int]  # seats that are out from the start
    seed: bytes  # it decides the dice and the first fleets, so that a power cut changes neither
    ticket: Ticket | None  # for a match on several handhelds
    fog: int  # the percentage of turns in which computer players fire blind
    is_for_stars: bool  # and not for the records
    secrets: dict[int, bytes]  # the fleets that are saved, by seat
    beginners: list[int]  # seats
    parts: list[Part]  # all that this match has
    sitters: list[Part | None]  # the one that fills each seat, if it is not a person here

    def hooks(self, hook: str) -> list[Any]:
        """The modules for a hook, from each of the parts that has it."""
        return [part.load(hook) for part in self.parts if part.has(hook)]
