"""`pocketfleet restore`: put a save from a file on a handheld."""

from __future__ import annotations

import argparse
from pathlib import Path

from pocketfleet.store.summary import Summary
from pocketfleet_tools.backup.files import name_for_replaced, read_save, write_new
from pocketfleet_tools.backup.nvm import read_image, write_image
from pocketfleet_tools.backup.raw_repl import program_stopped
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.ports import add_port_option, find_port
from pocketfleet_tools.printable import say

_DECLINED = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="from `backup`, the web page or the simulator"
    )
    add_port_option(parser)
    parser.add_argument("--yes", action="store_true", help="replace the save without asking")


def run(args: argparse.Namespace) -> int:
    image = read_save(args.file)
    port = find_port() if args.port is None else args.port
    # The game stays stopped throughout, so that what is kept is just what is replaced.
    with program_stopped(port) as repl:
        replaced = read_image(repl)
        if replaced == image:
            say(f"The handheld on {port} has this save already.")
            return 0
        summary = Summary(replaced)
        say(f"On the handheld at {port}: {summary.contents}.")
        say(f"In {args.file}: {Summary(image).contents}.")
        if not (args.yes or _agrees()):
            say("Nothing has changed.")
            return _DECLINED
        if not summary.is_blank:
            kept = name_for_replaced(args.file)
            write_new(kept, replaced)
            say(f"What the handheld had is kept in {kept}.")
        write_image(repl, image)
    say(f"Restored {args.file}, and read it back.")
    return 0


def _agrees() -> bool:
    try:
        return input("Replace the handheld's save? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError as error:
        raise UserError("got no answer, so nothing has changed; --yes gives one") from error
