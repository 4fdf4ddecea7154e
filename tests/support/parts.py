"""Which of the game's modules are whose."""

from pocketfleet.parts import PARTS


def homes(part):
    """The modules and packages, under pocketfleet, that are a part's own."""
    protocol = ["link"] if part.name == "link" else []
    return [
        part.where.removesuffix(".{}"),
        f"layout.{part.name}",
        f"colour_layout.{part.name}",
        *protocol,
    ]


def owner(module):
    """The name of the part that a module belongs to, or None for the plain game."""
    for part in PARTS:
        if any(f"{module}.".startswith(f"pocketfleet.{home}.") for home in homes(part)):
            return part.name
    return None
