"""Turns what is written for a small screen into sentences."""

from __future__ import annotations

from pocketfleet.gfx import canvas
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_SILENT = "@_" + canvas.LOW_BATTERY  # the globe, the caret and the battery


def button_names() -> tuple[str, ...]:
    """In the order in which the hardware numbers them."""
    return say("Up"), say("Down"), say("Left"), say("Right"), "A", "B"


def key(button: int, does: str) -> str:
    """Such as "A: Fire", or nothing if it does nothing."""
    return f"{button_names()[button]}: {does}" if does else ""


def place_among(index: int, count: int) -> str:
    """Such as "2 of 5"."""
    return say("{number} of {total}", number=index + 1, total=count)


def sentences(parts: Iterable[str]) -> str:
    """With a stop after each, at which a voice pauses, and names for the font's signs."""
    text = " ".join(
        part if part[-1] in ".!?:" else part + "." for part in map(str.strip, parts) if part
    )
    signs = (canvas.UP_ARROW, canvas.DOWN_ARROW, canvas.LEFT_ARROW, canvas.RIGHT_ARROW)
    for sign, name in zip(signs + (canvas.A_KEY, canvas.B_KEY), button_names()):
        text = text.replace(sign, name)
    for sign in _SILENT:
        text = text.replace(" " + sign, "").replace(sign, "")
    return " ".join(text.split())
