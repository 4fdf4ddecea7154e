"""`pocketfleet bench`: each subject is a package here, with a `command` module of its own."""

from __future__ import annotations

import argparse
import importlib

from pocketfleet_tools.arguments import Parser

SUBJECTS = {
    "ai": "how well the computer players shoot, hide and learn",
    "link": "how the link stands up to a bad channel",
    "chip": "time and heap on the emulated chip",
    "web": "the web page's size and speed, in Chromium",
    "relay": "the relay's delay and memory with many matches",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the subjects. Their options wait for `run`, so that only one is imported."""
    summaries = "; ".join(f"{name}: {summary}" for name, summary in SUBJECTS.items())
    parser.add_argument("subject", choices=SUBJECTS, help=summaries)
    options = parser.add_argument(
        "options", nargs=argparse.REMAINDER, help="see `pocketfleet bench SUBJECT --help`"
    )
    options.required = False  # or Python 3.11 would list it as missing along with the subject


def run(args: argparse.Namespace) -> int:
    """Measure the chosen subject."""
    subject = importlib.import_module(f"pocketfleet_tools.bench.{args.subject}.command")
    parser = Parser(prog=f"pocketfleet bench {args.subject}", description=SUBJECTS[args.subject])
    subject.add_arguments(parser)
    return int(subject.run(parser.parse_args(args.options)))
