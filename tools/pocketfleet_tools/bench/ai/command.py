"""`pocketfleet bench ai`: how well the computer players shoot, hide and learn."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet_tools.bench.ai.owners import OWNERS, SAME_FLEET
from pocketfleet_tools.bench.ai.plot import plot
from pocketfleet_tools.bench.ai.trials import LESSONS, TAUGHT, Trial, play, summarise
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.notation import parse_rules

_SHOOTERS = ("random", "cadet", "captain", "textbook", "admiral")
_PARTS = ("shooting", "hiding", "learning")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("--matches", type=int, default=2000, help="for each figure (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="decides every fleet and every call")
    parser.add_argument(
        "--rules",
        nargs="+",
        action="append",
        help="shoot only under these rules, such as `grand salvo`; may be given again",
    )
    parser.add_argument("--only", choices=_PARTS, help="measure this and not the other two")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes (one for each core)"
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the shooting table as PNG")


def run(args: argparse.Namespace) -> int:
    """Play the matches and print the tables, in Markdown."""
    parts = [args.only] if args.only else _PARTS[: 1 if args.rules else None]
    if args.matches < 2 or args.jobs < 1:
        raise UserError("--matches must be at least 2, and --jobs at least 1")
    if "shooting" not in parts and (args.rules or args.plot):
        raise UserError(f"--rules and --plot are for shooting, not {args.only}")
    if args.plot and not (args.plot.suffix.lower() == ".png" and args.plot.parent.is_dir()):
        raise UserError(f"--plot needs a .png file in a folder that exists, not {args.plot}")
    if "shooting" in parts:
        _shooting(args)
    if "hiding" in parts:
        _against("Hiding", ["admiral"], ["textbook"], args)
    if "learning" in parts:
        _against("Learning", [*OWNERS, SAME_FLEET], [], args)
    return 0


def _shooting(args: argparse.Namespace) -> None:
    try:
        asked = [parse_rules(" ".join(words)) for words in args.rules or []]
    except RuleError as error:
        raise UserError(str(error)) from None
    names = [" ".join(rules.words) for rules in asked] or [each[0] for each in RULE_SETS]
    trials = [Trial(shooter, rules) for rules in dict.fromkeys(names) for shooter in _SHOOTERS]
    calls = play(trials, args.matches, args.seed, args.jobs)
    table = {
        rules: {who: summarise(calls[Trial(who, rules)]) for who in _SHOOTERS} for rules in names
    }
    rows = [["rules", "shooter", "mean", "error", "median", "worst"]]
    for rules, panel in table.items():
        for shooter, (mean, spread, median, worst) in panel.items():
            rows.append([rules, shooter, f"{mean:.2f}", f"{spread:.2f}", f"{median:g}", str(worst)])
    title = f"Shooting: calls to put out a random fleet, over {args.matches:,} matches"
    _print_table(title, rows)
    if args.plot:
        try:
            plot(table, f"{title}. Bars are means, whiskers the worst match.").save(args.plot)
        except OSError as error:
            raise UserError(f"cannot write {args.plot}: {error.strerror}") from None


def _against(title: str, owners: list[str], others: list[str], args: argparse.Namespace) -> None:
    """What some owners' fleets cost the admiral, before and after it has seen a few."""
    shooters = [*others, "admiral", TAUGHT]
    trials = [Trial(shooter, owner=owner) for owner in owners for shooter in shooters]
    calls = play(trials, args.matches, args.seed, args.jobs)
    rows = [["fleets of", *others, "admiral", f"after {LESSONS} matches", "change"]]
    for owner in owners:
        columns = [calls[Trial(shooter, owner=owner)] for shooter in shooters]
        columns.append([after - before for before, after in zip(*columns[-2:], strict=True)])
        summaries = map(summarise, columns)
        rows.append([owner, *(f"{each.mean:.2f} +/- {each.error:.2f}" for each in summaries)])
    _print_table(f"{title}: calls to sink a classic fleet, over {args.matches:,} matches", rows)


def _print_table(title: str, rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print(title, end="\n\n")
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print(f"| {' | '.join(map(str.ljust, row, widths))} |")
    print(flush=True)
