"""The rules of one match, as plain data. `rulesets.make_rules` fills them in."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketfleet.part import Part


class Rules:
    """A rule set with its house rules."""

    code: int  # `rule set << 4 | switches`, by which saves and other handhelds know them
    rule_set: int
    version: int  # the oldest format that can hold them
    name: str
    words: list[str]  # as a match record has them
    house_rules: list[str]  # all that are on, those that the rule set always has included
    switches: int  # the same, as bits
    choices: int  # the switches that are offered
    variant: str  # the part that referees the match, or nothing for the plain game
    part: Part | None  # that part itself
    most_players: int

    size: int
    grid: int  # every square
    headings: tuple[int, ...]
    ships: list[str]  # from the longest
    lengths: bytes
    is_custom: bool
    is_crowded: bool  # whether a random fleet is seldom a legal one
    divers: int  # a bit for each ship that may lie under another
    vital: int  # the first so many ships are announced when sunk; without them a seat is out
    decoys: bool  # whether there are others, which sink in silence

    no_touch: bool
    shoot_again: bool
    named_hits: bool
    named: bool  # whether "sunk" names the ship

    def hook(self, name: str) -> Any:  # noqa: ANN401
        """The variant's module for a hook, or None where the plain game's own will serve."""
        return self.part.load(name) if self.part and self.part.has(name) else None

    def kind_of(self, ship: int) -> int:
        """The first ship that has the same name."""
        return self.ships.index(self.ships[ship])
