"""What the computer players have to say. It is in assets/remarks.txt."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.part import Part


def remark(part: Part | None, occasion: str, pick: int) -> str:
    """One of a player's lines for an occasion; nothing if it has none."""
    lines = assets.entry("remarks", f"{part.name} {occasion}").split("|") if part else [""]
    return say(lines[pick % len(lines)])
