"""`pocketfleet bench ai`: how the computer players shoot, hide and learn, and the missions."""

from __future__ import annotations

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.rulesets import RULE_SETS, make_rules
from pocketfleet.variants.missions.mission import FEAT, PAR, WON, Mission, mission_rows
from pocketfleet_tools import png
from pocketfleet_tools.bench.ai.duels import RIVALS, beats
from pocketfleet_tools.bench.ai.missions import Sortie, stars_earned
from pocketfleet_tools.bench.ai.owners import OWNERS, PEOPLE, SAME_FLEET
from pocketfleet_tools.bench.ai.plot import plot
from pocketfleet_tools.bench.ai.reviews import reviewed
from pocketfleet_tools.bench.ai.seeds import play
from pocketfleet_tools.bench.ai.series import MATCHES, SEEKERS, series
from pocketfleet_tools.bench.ai.trials import TAUGHT, UNTAUGHT, Trial, calls_taken, summarise
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.opponents import ADMIRAL, CADET, CAPTAIN, LEVEL_NAMES, LEVELS
from pocketfleet_tools.own_player import read_player
from pocketfleet_tools.records.notation import parse_rules

_SHOOTERS = ("random", *LEVEL_NAMES[:CAPTAIN], "textbook", *LEVEL_NAMES[CAPTAIN:])
_PARTS = ("shooting", "people", "hiding", "learning", "review", "weapons", "campaign")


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
    parser.add_argument("--shooters", nargs="+", choices=_SHOOTERS, help="let only these shoot")
    parser.add_argument(
        "--opponent",
        type=Path,
        metavar="FILE.py",
        help="rank your own player, by default in classic",
    )
    parser.add_argument("--only", choices=_PARTS, help="measure this and nothing else")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes (one for each core)"
    )
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw the shooting table as PNG")


def run(args: argparse.Namespace) -> int:
    """Play the matches and print the tables, in Markdown."""
    is_narrowed = args.rules or args.shooters or args.opponent
    parts = [args.only] if args.only else _PARTS[: 1 if is_narrowed else None]
    if args.matches < 2 or args.jobs < 1:
        raise UserError("--matches must be at least 2, and --jobs at least 1")
    is_stray = (
        args.shooters
        or args.opponent
        or args.plot
        or (args.rules and args.only not in ("hiding", "review"))
    )
    if "shooting" not in parts and is_stray:
        raise UserError(
            f"--rules, --shooters, --opponent and --plot are for shooting, not {args.only}"
        )
    if args.plot and not (args.plot.suffix.lower() == ".png" and args.plot.parent.is_dir()):
        raise UserError(f"--plot needs a .png file in a folder that exists, not {args.plot}")
    if args.plot:
        png.check_free(args.plot)  # now, and not after minutes of matches
    try:
        asked = [parse_rules(" ".join(words)) for words in args.rules or []]
    except RuleError as error:
        raise UserError(str(error)) from None
    if args.opponent:
        read_player(args.opponent)
        asked = asked or [make_rules()]
    if any(rules.variant == "weapons" for rules in asked):
        raise UserError("weapons are measured in turns, by --only weapons")
    missions = [_mission(row) for row in mission_rows()] if "campaign" in parts else []
    if "campaign" in parts and not missions:
        raise UserError("missions.txt is missing, empty, or not UTF-8 text")
    if "shooting" in parts:
        _shooting(asked or [make_rules(row << 4) for row in range(len(RULE_SETS))], args)
    if "people" in parts:
        _against("People", [PEOPLE], ["textbook", "admiral"], args)
    if "hiding" in parts:
        if not asked:
            _against("Hiding", ["admiral"], ["textbook", "admiral"], args)
        _series(asked or [make_rules()], args)
    if "learning" in parts:
        _against("Learning", [*OWNERS, SAME_FLEET], [], args)
    if "review" in parts:
        _reviews(asked or [make_rules()], args)
    if "weapons" in parts:
        _weapons(args)
    if "campaign" in parts:
        _campaign(missions, args)
    return 0


def _mission(row: list[str]) -> Mission:
    try:
        return Mission(row)
    except RuleError as error:
        raise UserError(f"missions.txt, {row[0]}: {error}") from None


def _shooting(asked: list[Rules], args: argparse.Namespace) -> None:
    names = dict.fromkeys(" ".join(rules.words) for rules in asked)
    shooters = [each for each in _SHOOTERS if each in (args.shooters or _SHOOTERS)]
    if args.opponent:  # first, so that a fault in it shows at once
        shooters.insert(0, str(args.opponent))
    trials = [Trial(shooter, rules) for rules in names for shooter in shooters]
    calls = play(calls_taken, trials, args.matches, args.seed, args.jobs)
    table = {
        rules: {who: summarise(calls[Trial(who, rules)]) for who in shooters} for rules in names
    }
    rows = [["rules", "shooter", "mean", "error", "median", "worst", "lead over textbook"]]
    if args.opponent:
        trials = [
            Trial(who, rules)
            for rules in names
            for who in sorted(shooters, key=lambda who: table[rules][who].mean)
        ]
    for trial in trials:
        mean, spread, median, worst = table[trial.rules][trial.shooter]
        textbook = calls.get(Trial("textbook", trial.rules))
        has_lead = trial.shooter in ("admiral", str(args.opponent))
        lead = _less(textbook, calls[trial]) if textbook and has_lead else ""
        figures = [f"{mean:.2f}", f"{spread:.2f}", f"{median:g}", str(worst), lead]
        rows.append([trial.rules, Path(trial.shooter).name, *figures])
    title = f"Shooting: calls to put out a random fleet, over {args.matches:,} matches"
    _print_table(title, rows)
    if args.plot:
        png.save(plot(table, f"{title}. Bars are means, whiskers the worst match."), args.plot)


def _against(title: str, owners: list[str], others: list[str], args: argparse.Namespace) -> None:
    """What some owners' fleets cost the admiral, before and after it has seen a few."""
    shooters = [*others, UNTAUGHT, TAUGHT]
    trials = [Trial(shooter, owner=owner) for owner in owners for shooter in shooters]
    calls = play(calls_taken, trials, args.matches, args.seed, args.jobs)
    rows = [["fleets of", *shooters, "change"]]
    for owner in owners:
        columns = [calls[Trial(shooter, owner=owner)] for shooter in shooters]
        rows.append([owner, *map(_with_error, columns), _less(columns[-1], columns[-2])])
    _print_table(f"{title}: calls to sink a classic fleet, over {args.matches:,} matches", rows)


def _series(asked: list[Rules], args: argparse.Namespace) -> None:
    """A series counts as so many matches, and its error is taken between series."""
    count, names = max(2, args.matches // MATCHES), [" ".join(rules.words) for rules in asked]
    cases = [(rules, seeker) for rules in names for seeker in SEEKERS]
    rows = [["rules", "shooter", "random fleets", "first meeting", "matches 11 to 20"]]
    for case, played in play(series, cases, count, args.seed, args.jobs).items():
        rows.append([*case, *map(_with_error, zip(*played, strict=True))])
    _print_table(f"Hiding: calls to sink the admiral, over {count:,} series of {MATCHES}", rows)


def _reviews(asked: list[Rules], args: argparse.Namespace) -> None:
    if any(rules.most_players > 2 for rules in asked):
        raise UserError("the review is for the rule sets for two, and not family")
    cases = [(" ".join(rules.words), level) for rules in asked for level in LEVEL_NAMES]
    rows = [["rules", "player", "accuracy %", "luck, in hits"]]
    for case, played in play(reviewed, cases, args.matches, args.seed, args.jobs).items():
        rows.append([*case, *map(_with_error, zip(*played, strict=True))])
    _print_table(f"Review: what it makes of each player, over {args.matches:,} matches", rows)


def _weapons(args: argparse.Namespace) -> None:
    rows = [["the other admiral uses weapons", "% won"]]
    for rival, wins in play(beats, RIVALS, args.matches, args.seed, args.jobs).items():
        rows.append([rival, _with_error([100 * won for won in wins], 1)])
    _print_table(f"Weapons: the admiral in classic weapons, over {args.matches:,} matches", rows)


def _campaign(missions: list[Mission], args: argparse.Namespace) -> None:
    levels = (CADET, CAPTAIN, ADMIRAL)
    sorties = [Sortie(number, level) for number in range(len(missions)) for level in levels]
    earned = play(stars_earned, sorties, args.matches, args.seed, args.jobs)
    rows = [["mission", "fog", *(LEVELS[level].lower() for level in levels)]]
    for number, mission in enumerate(missions):
        shares = [_star_shares(earned[Sortie(number, level)]) for level in levels]
        rows.append([f"{number + 1}. {mission.name}", str(mission.fog), *shares])
    _print_table(f"Campaign: % of {args.matches:,} attempts that earn win / par / feat", rows)


def _star_shares(earned: list[int]) -> str:
    counts = [sum(bool(stars & star) for stars in earned) for star in (WON, PAR, FEAT)]
    return " / ".join(f"{100 * count / len(earned):.0f}" for count in counts)


def _with_error(values: Sequence[float], places: int = 2) -> str:
    summary = summarise(values)
    return f"{summary.mean:.{places}f} +/- {summary.error:.{places}f}"


def _less(these: list[int], those: list[int]) -> str:
    """Fleet by fleet, which takes the luck of the fleets out of the error."""
    return _with_error([this - that for this, that in zip(these, those, strict=True)])


def _print_table(title: str, rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    print(title, end="\n\n")
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print(f"| {' | '.join(map(str.ljust, row, widths))} |")
    print(flush=True)
