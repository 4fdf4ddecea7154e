"""`pocketfleet deploy`: put the game on a board, in a folder or in a zip file."""

from __future__ import annotations

import argparse
import zipfile
from pathlib import Path

from board_sim import game_files
from pocketfleet_tools.deploy import bytecode, drive, manifest, update
from pocketfleet_tools.deploy.files import PACKAGE, Files, collect, compiled
from pocketfleet_tools.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    target = parser.add_mutually_exclusive_group()
    target.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help="where to write (default: the CIRCUITPY drive)",
    )
    target.add_argument(
        "--zip",
        nargs="?",
        type=Path,
        const=Path("pocketfleet.zip"),
        metavar="FILE",
        help="make a bundle to unpack and drag onto the drive (default: pocketfleet.zip)",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--source", action="store_true", help="write .py files, not bytecode")
    form.add_argument(
        "--mpy-cross", metavar="PATH", help="compile with this build of CircuitPython's mpy-cross"
    )


def run(args: argparse.Namespace) -> int:
    """Deploy, and say what was done."""
    target = args.zip or args.folder or drive.find()
    try:
        board = None if args.zip else drive.check_board(target)
        compiler, form = _choose_form(args, board)
        files = compiled(collect(), compiler)
        report = _bundle(target, files) if args.zip else _install(target, board, files)
    except OSError as error:
        raise UserError(f"cannot write to {target}: {error.strerror or error}") from error
    print("\n".join([*report, form]))
    return 0


def _choose_form(
    args: argparse.Namespace, board: drive.Board | None
) -> tuple[bytecode.Compiler | None, str]:
    """The compiler to use, if any, and a line that says so."""
    if args.source:
        return None, "The game is source, as asked."
    if args.mpy_cross:
        return bytecode.named_compiler(args.mpy_cross), f"The game is bytecode by {args.mpy_cross}."
    if board and board.major > bytecode.NEWEST_MAJOR:
        return None, f"The game is source: its bytecode is untested on CircuitPython {board.major}."
    if compiler := bytecode.pinned_compiler():
        return compiler, f"The game is bytecode, for CircuitPython up to {bytecode.NEWEST_MAJOR}."
    return None, "The game is source: mpy-cross is not installed on this PC."


def _bundle(path: Path, files: Files) -> list[str]:
    if path.exists() and not zipfile.is_zipfile(path):
        raise UserError(f"{path} exists and is not a zip file: choose another name")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, content in manifest.with_manifest(files).items():
            bundle.writestr(name, content)
    return [
        f"Wrote {path}. Unpack it, and drag lib and then code.py onto {drive.LABEL}.",
        f"Delete any {PACKAGE} from the drive first, or its old files may run instead.",
    ]


def _install(folder: Path, board: drive.Board | None, files: Files) -> list[str]:
    if (folder / PACKAGE).resolve() == game_files.package_folder():
        raise UserError(f"{folder} holds the game's own source: name the board or another folder")
    if folder.is_file():
        raise UserError(f"{folder} is a file, not a folder")
    folder.mkdir(exist_ok=True)
    plan = update.plan(folder, files)
    update.check_space(plan)
    update.carry_out(plan)

    report = [f"Kept the old {name} as {copy}." for name, copy in plan.backups.items()]
    place = f"{folder} ({board.description})" if board else str(folder)
    if plan.writes or plan.stale:
        report.append(
            f"Deployed to {place}: {len(plan.writes)} written, {len(plan.stale)} removed."
        )
    else:
        report.append(f"{place} is up to date.")
    if (folder / "code.txt").exists():
        report.append("CircuitPython runs code.txt in place of code.py: rename it to play.")
    return report
