"""The table of parts. Adding one is a line here, and files of its own."""

from __future__ import annotations

from pocketfleet.part import Part

# fmt: off
PARTS = (
    Part("cadet", "ai.cadet", "player", level=1, title="Cadet", note="easy"),
    Part("captain", "ai.captain", "player", level=2, title="Captain", note="good"),
    Part("admiral", "ai.admiral.{}", "player opening pause counting review", level=3, title="Admiral", note="hard"),  # noqa: E501
    Part("salvo", "variants.salvo.{}", "referee turns board", switch=0x008),
    Part("weapons", "variants.weapons.{}", "referee turns board pause tactics odds", switch=0x400),
    Part("family", "variants.family.{}", "referee turns board pause odds"),
    Part("missions", "variants.missions.{}", "page comeback pause tactics result", title="Campaign"),  # noqa: E501
    Part("paper", "seats.paper.{}", "seat attend pause result", note="paper"),
    Part("link", "seats.remote.{}", "page seat attend pause result self_test", title="Link handhelds", note="linked"),  # noqa: E501
)
# fmt: on


def part_named(name: str) -> Part | None:
    """The part with a name, or None if this handheld lacks it."""
    for part in PARTS:
        if part.name == name:
            return part
    return None


def computer_at(level: int) -> Part | None:
    """The computer player with a number, if this handheld has it."""
    for part in PARTS:
        if level and part.level == level:
            return part
    return None
