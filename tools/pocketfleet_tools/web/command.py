"""`pocketfleet web`: write the game as a static site."""

from __future__ import annotations

import argparse
from pathlib import Path

from pocketfleet_tools.languages.option import add_language
from pocketfleet_tools.printable import printable
from pocketfleet_tools.web import site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="it is made if need be")
    parser.add_argument("--relay", metavar="URL", help="where `pocketfleet serve` runs, for Invite")
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    files = site.build(args.relay, args.language)
    site.write(files, args.folder)
    kilobytes = sum(map(len, files.values())) / 1000
    print(f"Wrote {len(files)} files, {kilobytes:.0f} KB, to {printable(str(args.folder))}.")
    print("Copy them to any static host, or try them with `pocketfleet play --browser`.")
    return 0
