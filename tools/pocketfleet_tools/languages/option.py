"""`--language`, as several commands have it."""

from __future__ import annotations

import argparse

from pocketfleet.catalogue import codes


def add_language(parser: argparse.ArgumentParser) -> None:
    """An unknown code is refused, with the list."""
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=codes(),
        metavar="CODE",
        help=f"the game's, until Settings chooses another: {', '.join(codes())}",
    )


def starting_in(code: str | None) -> dict[str, bytes]:
    """The file that has the game start in a language, by its path on a drive."""
    return {"lib/pocketfleet/assets/language.txt": f"default: {code}\n".encode()} if code else {}
