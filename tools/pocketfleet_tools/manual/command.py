"""`pocketfleet pictures`: make every picture in the manual."""

from __future__ import annotations

import argparse
from pathlib import Path

from board_sim.pictures import enlarged, save_gif, to_image
from pocketfleet_tools.bench.ai import command as ai
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.manual.build_guide import write_guide
from pocketfleet_tools.manual.screens import colour_sheet, demo, screens
from pocketfleet_tools.manual.sheets import write_sheets
from pocketfleet_tools.printable import printable

SCALE = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "docs", metavar="DOCS_FOLDER", nargs="?", type=Path, default="docs", help="default: docs"
    )
    parser.add_argument(
        "--all", action="store_true", help="the computer players' plot too, which takes minutes"
    )


def run(args: argparse.Namespace) -> int:
    """Write the build guide's drawings, the printable sheets, the screens and the animation."""
    folder = args.docs / "pictures"
    try:
        write_guide(args.docs)
        write_sheets(args.docs / "sheets")
        for name, pixels in screens():
            to_image(pixels, SCALE).convert("1").save(folder / name, optimize=True)
        enlarged(colour_sheet(), SCALE).save(folder / "colour.png", optimize=True)
        save_gif(demo(), folder / "demo.gif", 3)
    except OSError as error:
        if not error.filename:
            raise
        raise UserError(f"cannot write {error.filename}: {error.strerror}") from error
    if args.all:
        bench = argparse.ArgumentParser()
        ai.add_arguments(bench)
        ai.run(bench.parse_args(["--only", "shooting", "--plot", str(folder / "ai.png")]))
    print("wrote the pictures in", printable(str(folder)))
    return 0
