"""Brings the build guide's wiring table and drawings up to date with the board profiles."""

from __future__ import annotations

from pathlib import Path

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.manual.circuits import cable_picture, infrared_picture
from pocketfleet_tools.manual.enclosure import aim_picture, panel_picture
from pocketfleet_tools.manual.pins import wiring_table
from pocketfleet_tools.manual.wiring import wiring_picture

BEGIN = "<!-- begin wiring: `pocketfleet pictures` writes this from the board profiles -->"
END = "<!-- end wiring -->"
PICTURES = {
    "wiring.svg": wiring_picture,
    "infrared.svg": infrared_picture,
    "infrared-aim.svg": aim_picture,
    "cable.svg": cable_picture,
    "panel.svg": panel_picture,
}


def write_guide(docs: Path) -> None:
    """Write the drawings into `docs/pictures`, and the table between building.md's markers."""
    guide = docs / "building.md"
    if not guide.is_file():
        raise UserError(f"{guide} is missing")
    before, _, rest = guide.read_text(encoding="utf-8").partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        raise UserError(f"{guide} lacks the markers of its wiring table")
    picture = "![What goes to each pin of a Pico](pictures/wiring.svg)"
    _write(guide, f"{before}{BEGIN}\n\n{picture}\n\n{wiring_table()}\n\n{END}{after}")
    (docs / "pictures").mkdir(exist_ok=True)
    for name, draw in PICTURES.items():
        _write(docs / "pictures" / name, draw())


def _write(path: Path, text: str) -> None:
    path.write_text(text, encoding="utf-8", newline="\n")
