"""`pocketfleet backup`: copy a handheld's save to a file."""

from __future__ import annotations

import argparse
from pathlib import Path

from pocketfleet.store.summary import Summary
from pocketfleet_tools.backup.files import check_new, write_new
from pocketfleet_tools.backup.nvm import read_image
from pocketfleet_tools.backup.raw_repl import program_stopped
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.ports import add_port_option, find_port
from pocketfleet_tools.printable import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file, such as ann.nvm")
    add_port_option(parser)


def run(args: argparse.Namespace) -> int:
    check_new(args.file)
    port = find_port() if args.port is None else args.port
    with program_stopped(port) as repl:
        image = read_image(repl)
    summary = Summary(image)
    # Whatever is not blank is copied: a damaged save is the one most in need of a copy.
    if summary.is_blank:
        raise UserError(f"the board on {port} has saved nothing yet, so no file was written")
    write_new(args.file, image)
    say(f"Copied the save on {port} to {args.file}: {summary.contents}.")
    return 0
