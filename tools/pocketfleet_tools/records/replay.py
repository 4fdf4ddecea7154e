"""`pocketfleet replay`: read a match record and print what happened."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.printable import printable
from pocketfleet_tools.records.heading import Heading
from pocketfleet_tools.records.lines import lines_in
from pocketfleet_tools.records.referee import Referee
from pocketfleet_tools.text import decode

MOST_BYTES = 1 << 20  # the longest match is about 4 KB


class Review(NamedTuple):
    """The match in words, the lines that the fleets contradict, and any doubtful comments."""

    output: list[str]
    disputes: list[str]
    warnings: list[str]


def review(text: str) -> Review:
    """Referee a record, or raise a UserError that gives the line and the cause."""
    return _refereed(text)[0]


def _refereed(text: str) -> tuple[Review, Referee]:
    lines, warnings = lines_in(text)
    referee = Referee(Heading(lines))
    try:
        referee.run()
    except UserError as error:
        # A false answer, or a turn lost in a comment, may be why a later line makes no sense.
        if earlier := referee.disputes + warnings:
            raise UserError(f"{error} (note: {earlier[0]})") from None
        raise
    return Review(referee.output, referee.disputes, warnings), referee


def replay(text: str) -> list[str]:
    """The output lines alone."""
    return review(text).output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("file", metavar="FILE", help="a match record, or - for standard input")
    parser.add_argument("--review", action="store_true", help="say how well each player called")
    parser.add_argument("--plot", type=Path, metavar="FILE.png", help="draw the review")


def run(args: argparse.Namespace) -> int:
    """Print the record's match. The status is 1 if something that was heard is false."""
    if args.plot and not args.review:
        raise UserError("--plot draws the review, so it needs --review")
    if args.plot and args.plot.suffix.lower() != ".png":
        raise UserError(f"--plot needs a .png file, not {args.plot}")
    try:
        if args.file == "-":
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        else:
            with open(args.file, "rb") as file:
                data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {args.file}: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise UserError(f"{args.file} is over 1 MiB, which is too long for a match record")
    (output, disputes, warnings), referee = _refereed(decode(data))
    if args.review:
        output = output + _reviewed(referee, args.plot)
    print("\n".join(map(printable, output)), flush=True)
    for note in warnings + disputes:
        print(f"pocketfleet: {printable(note)}", file=sys.stderr)
    return 1 if disputes else 0


def _reviewed(referee: Referee, picture: Path | None) -> list[str]:
    from pocketfleet_tools import png  # plain replay need not wait for Pillow
    from pocketfleet_tools.records.reviewing import plot, reports

    found = reports(referee)
    if picture:
        png.save(plot(found, referee.match.rules), picture)
    return [line for report in found for line in ["", *report.lines()]]
