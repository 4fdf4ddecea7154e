"""`pocketfleet deploy`: put the game on a board, in a folder, in a zip file or in a UF2."""

from __future__ import annotations

import argparse
import zipfile
from pathlib import Path

from board_sim import game_files
from pocketfleet_tools.deploy import (
    advice,
    boards,
    bootloader,
    bytecode,
    drive,
    firmware,
    manifest,
    one_file,
    spare,
    update,
)
from pocketfleet_tools.deploy.files import PACKAGE, SETTINGS, Files, collect, compiled
from pocketfleet_tools.errors import UserError

_CONDENSED = "The game is source, condensed"
_AS_WRITTEN = (
    "The game is source, as written. An RP2040 then has heap only for two players on one "
    "handheld, without weapons."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    target = parser.add_mutually_exclusive_group()
    target.add_argument(
        "folder",
        nargs="?",
        type=Path,
        metavar="FOLDER",
        help="where to write (default: the CIRCUITPY drive, or with --firmware the bootloader's)",
    )
    target.add_argument(
        "--zip",
        nargs="?",
        type=Path,
        const=Path("pocketfleet.zip"),
        metavar="FILE",
        help="make a bundle to unpack and drag onto the drive (default: pocketfleet.zip)",
    )
    target.add_argument(
        "--uf2", type=Path, metavar="FILE", help="make one file that holds --firmware and the game"
    )
    parser.add_argument(
        "--firmware",
        type=Path,
        metavar="CIRCUITPYTHON.uf2",
        help="install this CircuitPython with the game, on an RP2040 or RP2350 board",
    )
    parser.add_argument(
        "--board",
        type=str.lower,
        metavar="ID",
        help=f"what --firmware is for; only a Waveshare hat needs it: {', '.join(boards.IDS)}",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--source", action="store_true", help="write the .py files as they are")
    form.add_argument(
        "--mpy-cross", metavar="PATH", help="compile with this build of CircuitPython's mpy-cross"
    )


def run(args: argparse.Namespace) -> int:
    """Deploy, and say what was done."""
    _check_options(args)
    target = args.zip or args.uf2 or args.folder or _find_drive(args)
    deliver = _with_firmware if args.firmware else _bundle if args.zip else _install
    try:
        report = deliver(target, args)
    except OSError as error:
        raise UserError(f"cannot write to {target}: {error.strerror or error}") from error
    print("\n".join(report))
    return 0


def _check_options(args: argparse.Namespace) -> None:
    if args.board is not None and args.board not in boards.IDS:
        raise UserError(f"no board '{args.board}': use one of {', '.join(boards.IDS)}")
    if args.firmware:
        if args.zip:
            raise UserError("a zip file cannot hold --firmware: use --uf2 FILE")
    elif args.uf2:
        raise UserError(
            "--uf2 needs --firmware, with your board's UF2 from https://circuitpython.org/downloads"
        )
    elif args.board in boards.HATS:
        raise UserError(
            f"--board needs --firmware; without both, put this line in {SETTINGS}: "
            + boards.hat_setting(args.board)
        )
    elif args.board:
        raise UserError("--board needs --firmware; a board with CircuitPython needs neither")


def _find_drive(args: argparse.Namespace) -> Path:
    if args.firmware:
        return drive.only(bootloader.mounted(), "bootloader", bootloader.HOW_TO_START)
    # A bootloader is found only to be told apart from no board at all.
    drives = drive.mounted(drive.LABEL) or bootloader.mounted()[:1]
    return drive.only(drives, drive.LABEL, "plug the board in")


def _game(args: argparse.Namespace, board: drive.Board | None) -> tuple[Files, str]:
    """The files for this board, and a line that says which form they have."""
    if args.source:
        return collect(), _AS_WRITTEN
    compiler, form = _choose_form(args, board)
    return compiled(collect(), compiler), form


def _choose_form(
    args: argparse.Namespace, board: drive.Board | None
) -> tuple[bytecode.Compiler | None, str]:
    """The compiler to use, if any, and a line that says so."""
    if args.mpy_cross:
        return bytecode.named_compiler(args.mpy_cross), f"The game is bytecode by {args.mpy_cross}."
    if board and board.major > bytecode.NEWEST_MAJOR:
        return None, f"{_CONDENSED}: its bytecode is untested on CircuitPython {board.major}."
    if compiler := bytecode.pinned_compiler():
        return compiler, f"The game is bytecode, for CircuitPython up to {bytecode.NEWEST_MAJOR}."
    return None, f"{_CONDENSED}: mpy-cross is not installed on this PC."


def _with_firmware(target: Path, args: argparse.Namespace) -> list[str]:
    # `--uf2 E:\\game.uf2` is as good a way as any to name a bootloader's drive.
    folder = target.parent if args.uf2 and not target.is_dir() else target
    to_board = bootloader.is_at(folder)
    if not to_board and not args.uf2:
        raise UserError(
            f"{target} is not a bootloader's drive: {bootloader.HOW_TO_START}, "
            "or leave out --firmware, or make a file with --uf2 FILE"
        )
    circuitpython = firmware.read(args.firmware, args.board)
    files, form = _game(args, circuitpython.board)
    hat = args.board if args.board in boards.HATS else None
    content = one_file.build(circuitpython, files, hat)

    what = circuitpython.board.description + (f", with {hat}" if hat else "")
    effect = f"the whole {drive.LABEL} drive, {SETTINGS} included. Saved games stay."
    if to_board:
        bootloader.write(folder, circuitpython.layout.chip, content)
        return [
            f"Deployed to {folder} ({what}).",
            form,
            f"That replaced {effect}",
            "The board restarts by itself, into the game.",
        ]
    one_file.save(target, content)
    return [
        f"Wrote {target} ({what}).",
        form,
        f"It replaces {effect}",
        f"To install it, {bootloader.HOW_TO_START}, and drag it onto the drive that appears.",
    ]


def _bundle(path: Path, args: argparse.Namespace) -> list[str]:
    files, form = _game(args, None)
    if path.exists() and not zipfile.is_zipfile(path):
        raise UserError(f"{path} exists and is not a zip file: choose another name")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as bundle:
        bundle.writestr(spare.NAME, spare.BLANK)
        for name, content in manifest.with_manifest(files).items():
            bundle.writestr(name, content)
    return [
        f"Wrote {path}. Unpack it, and drag lib, {spare.NAME} and then code.py onto {drive.LABEL}.",
        f"Delete any {PACKAGE} from the drive first, or its old files may run instead.",
        form,
    ]


def _install(folder: Path, args: argparse.Namespace) -> list[str]:
    if bootloader.is_at(folder):
        raise bootloader.refusal(folder)
    if (folder / PACKAGE).resolve() == game_files.package_folder():
        raise UserError(f"{folder} holds the game's own source: name the board or another folder")
    if folder.is_file():
        raise UserError(f"{folder} is a file, not a folder")
    board = drive.check_board(folder)
    files, form = _game(args, board)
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
    report += [form, *advice.about_files(folder, files)]
    if board:
        report += advice.about_board(folder, board)
        if plan.writes or plan.stale or plan.litter:
            report.append("Eject the drive, then switch the board off and on to play.")
    return report
