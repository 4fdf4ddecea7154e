"""Choosing the referee that some rules need."""

from __future__ import annotations

from pocketfleet.rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules


def new_match(rules: Rules, seat_count: int) -> Match:
    """A match in which nothing has happened yet. Raises RuleError."""
    variant = rules.hook("referee")
    referee: type[Match] = variant.MATCH if variant else Match
    return referee(rules, seat_count)
