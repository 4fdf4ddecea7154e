"""Seating a computer player of any level."""

from __future__ import annotations

from pocketfleet.ai.admiral import Admiral
from pocketfleet.ai.computer import Computer
from pocketfleet.rules.setup import ADMIRAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.rulesets import Rules


def player(level: int, rules: Rules, chance: Chance, habits: bytes = b"") -> Computer:
    """A player for one match. Only the admiral uses the opponent's habits."""
    return Admiral(rules, chance, habits) if level == ADMIRAL else Computer(level, rules, chance)
