"""The `pocketfleet` command.

Each command is a module with `add_arguments(parser)` and `run(args) -> int`. Only the chosen one
is imported, so `replay` and `bot` do not wait for pygame or Blinka.
"""

from __future__ import annotations

import importlib
import io
import os
import sys
from collections.abc import Sequence

from pocketfleet_tools.arguments import Parser
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.printable import printable

# name: (module inside this package, help)
COMMANDS = {
    "play": ("play.command", "play in a window, the terminal or a browser"),
    "web": ("web.command", "write the game as a static web site"),
    "serve": ("relay.command", "serve the page, and a relay for playing at a distance"),
    "link": ("relay.link_command", "put a handheld on USB in a room, to play at a distance"),
    "deploy": ("deploy.command", "copy the game onto a CircuitPython board"),
    "backup": ("backup.backup", "copy a handheld's save to a file, over USB"),
    "restore": ("backup.restore", "put a save from a file on a handheld, over USB"),
    "replay": ("records.replay", "check a match record and print the match"),
    "bot": ("bot", "run a computer player"),
    "bench": ("bench.command", "measure the game"),
    "art": ("art", "compile the font and sprites from their text drawings"),
    "words": ("languages.command", "update and compile the translations"),
    "pictures": ("manual.command", "make the manual's pictures again"),
}
REFUSED = 2
# What a shell reports for a program ended by SIGINT or SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return the exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # not every terminal has every letter
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except UserError as error:
        print(f"pocketfleet: {error}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except OSError as error:
        # A traceback's status, 1, would pass for a false answer or a crashed game.
        place = "" if error.filename is None else f"{error.filename}: "
        print(printable(f"pocketfleet: {place}{error.strerror or error}"), file=sys.stderr)
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        return REFUSED
    return status


def _drop_output() -> None:
    """Python flushes stdout again on its way out, and would complain then."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(argv: Sequence[str]) -> int:
    parser = Parser(
        prog="pocketfleet",
        description="Battleship for a CircuitPython handheld.",
        epilog="`pocketfleet COMMAND --help` says more about each.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    choices = parser.add_subparsers(metavar="COMMAND")
    command = None
    for name, (module, summary) in COMMANDS.items():
        subparser = choices.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:
            command = importlib.import_module(f"pocketfleet_tools.{module}")
            command.add_arguments(subparser)
    args = parser.parse_args(argv)
    if command:
        return int(command.run(args))
    if not args.version:
        parser.print_help(sys.stderr)
        return REFUSED
    # Imported here because it takes longer than all the rest.
    from importlib.metadata import version

    print(f"pocketfleet {version('pocketfleet')}")
    return 0
