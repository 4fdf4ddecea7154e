"""`pocketfleet deploy`: put the game on a board, in a folder, in a zip file or in a UF2."""

from __future__ import annotations

import argparse
import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from board_sim import game_files
from pocketfleet_tools.deploy import (
    advice,
    boards,
    bootloader,
    bundle,
    bytecode,
    drive,
    firmware,
    one_file,
    settings,
    spare,
    trim,
    update,
)
from pocketfleet_tools.deploy.files import PACKAGE, SETTINGS, Files, collect, compiled
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.languages.option import add_language, starting_in
from pocketfleet_tools.own_player import is_deployed, with_player
from pocketfleet_tools.printable import say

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
        help="install this CircuitPython first, on an RP2040 or RP2350 board",
    )
    parser.add_argument(
        "--board",
        type=str.lower,
        metavar="ID",
        help=f"what the board is; only a Waveshare hat needs it: {', '.join(boards.IDS)}",
    )
    parser.add_argument(
        "--opponent", type=Path, metavar="FILE.py", help="add a computer player of your own"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--source", action="store_true", help="write the .py files as they are")
    form.add_argument(
        "--mpy-cross", metavar="PATH", help="compile with this build of CircuitPython's mpy-cross"
    )
    add_language(parser)


def run(args: argparse.Namespace) -> int:
    """Deploy, and say what was done."""
    _check_options(args)
    target = args.zip or args.uf2 or args.folder or _find_drive(args)
    to_board = _firmware_then_game if args.firmware else _game_alone
    deliver = _one_file if args.uf2 else _bundle if args.zip else to_board
    with _writing_to(target):
        say(*deliver(target, args))
    return 0


@contextmanager
def _writing_to(target: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        # The game keeps a PC from writing once it has used the spare file.
        advice = "; switch the handheld off and on" if error.errno == errno.EROFS else ""
        place = error.filename or target
        raise UserError(f"cannot write to {place}: {error.strerror or error}{advice}") from error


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
    elif args.board and not _hat(args):
        raise UserError("--board needs --firmware; a board with CircuitPython needs neither")
    elif args.board and args.zip:
        raise UserError(
            f"a zip file leaves {SETTINGS} alone: leave out --board, and put this line there: "
            + boards.hat_setting(args.board)
        )


def _hat(args: argparse.Namespace) -> str | None:
    return args.board if args.board in boards.HATS else None


def _find_drive(args: argparse.Namespace) -> Path:
    if args.firmware:
        return drive.only(bootloader.mounted(), "bootloader", bootloader.HOW_TO_START)
    # A bootloader is found only to be told apart from no board at all.
    drives = drive.mounted(drive.LABEL) or bootloader.mounted()[:1]
    return drive.only(drives, drive.LABEL, "plug the board in")


def _game(args: argparse.Namespace, board: drive.Board | None) -> tuple[Files, str]:
    """The files for this board, and a line that says which form they have."""
    files = with_player(collect() | starting_in(args.language), args.opponent)
    compiler, form = (None, _AS_WRITTEN) if args.source else _choose_form(args, board)
    if board and board.id in boards.LAYOUTS:
        size = boards.LAYOUTS[board.id].drive_size
        files, left_out = trim.for_drive(files, size, args.language, args.source)
        form += left_out
    return files if args.source else compiled(files, compiler), form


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


def _one_file(target: Path, args: argparse.Namespace) -> list[str]:
    circuitpython, hat = firmware.read(args.firmware, args.board), _hat(args)
    files, form = _game(args, circuitpython.board)
    content = one_file.build(circuitpython, files, hat)

    what = circuitpython.board.description + (f", with {hat}" if hat else "")
    effect = f"the whole {drive.LABEL} drive, {SETTINGS} included. Saved games stay."
    # `--uf2 E:\\game.uf2` is as good a way as any to name a bootloader's drive.
    folder = target if target.is_dir() else target.parent
    if bootloader.is_at(folder):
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
    bundle.save(path, files)
    return [
        f"Wrote {path}. Unpack it, and drag lib, {spare.NAME} and then code.py onto {drive.LABEL}.",
        f"Delete any {PACKAGE} from the drive first, or its old files may run instead.",
        form,
    ]


def _firmware_then_game(target: Path, args: argparse.Namespace) -> list[str]:
    if not bootloader.is_at(target):
        raise UserError(
            f"{target} is not a bootloader's drive: {bootloader.HOW_TO_START}, "
            "or leave out --firmware, or make a file with --uf2 FILE"
        )
    circuitpython, hat = firmware.read(args.firmware, args.board), _hat(args)
    files, form = _game(args, circuitpython.board)  # any refusal comes before the board is touched
    other_boards = drive.mounted(drive.LABEL)
    bootloader.write(target, circuitpython.layout.chip, circuitpython.file)
    say(
        f"Wrote the firmware to {target} ({circuitpython.board.description}).",
        f"Waiting up to {drive.RESTART_SECONDS} seconds for {drive.LABEL} to appear...",
    )
    drives = drive.await_restart(target, other_boards)
    if len(drives) != 1:
        raise UserError(
            f"the firmware is installed, but {len(drives) or 'no'} new {drive.LABEL} drives "
            "appeared: once the board's is mounted, run pocketfleet deploy FOLDER"
            + (f" --board {hat}" if hat else "")
        )
    with _writing_to(drives[0]):
        return _install(drives[0], _check_folder(drives[0], hat), files, form, hat)


def _game_alone(folder: Path, args: argparse.Namespace) -> list[str]:
    board = _check_folder(folder, _hat(args))
    if args.opponent and is_deployed(args.opponent, folder):
        raise UserError(f"a later deploy would remove {args.opponent}: name a copy on your PC")
    return _install(folder, board, *_game(args, board), _hat(args))


def _check_folder(folder: Path, hat: str | None) -> drive.Board | None:
    """Refuse a place that must not get the game. Return its board, if it is a board's drive."""
    if bootloader.is_at(folder):
        raise bootloader.refusal(folder)
    if _is_source(folder):
        raise UserError(f"{folder} holds the game's own source: name the board or another folder")
    if folder.is_file():
        raise UserError(f"{folder} is a file, not a folder")
    board = drive.check_board(folder)
    if hat and board and board.id not in boards.PICOS:
        raise UserError(f"{hat} plugs onto a Pico, and {folder} is {board.description}")
    return board


def _is_source(folder: Path) -> bool:
    """Whether it is a clone, or would put files among a clone's or this installation's modules."""
    package = Path(os.path.realpath(folder / PACKAGE))
    clones = [place for place in package.parents if (place / "tools/pocketfleet_tools").is_dir()]
    sources = [game_files.package_folder(), *(clone / "lib" for clone in clones)]
    return (folder / "tools/pocketfleet_tools").is_dir() or any(
        map(package.is_relative_to, sources)
    )


def _install(
    folder: Path, board: drive.Board | None, files: Files, form: str, hat: str | None
) -> list[str]:
    plan = update.plan(folder, files, settings.for_hat(folder, hat) if hat else None)
    if plan.unlisted and not board:  # somebody's source, perhaps, which even renaming would spoil
        raise UserError(
            f"{folder} has files that no deploy wrote, such as {plan.unlisted[0]}: "
            f"name the board or another folder, or move {PACKAGE} away"
        )
    folder.mkdir(exist_ok=True)
    update.check_space(plan)
    # Said first, or a deploy that is cut short would leave them renamed without a word.
    for name, new_name in plan.backups.items():
        say(f"Kept the old {name} as {new_name}.")
    update.carry_out(plan)

    place = f"{folder} ({board.description})" if board else str(folder)
    if plan.writes or plan.stale:
        report = [f"Deployed to {place}: {len(plan.writes)} written, {len(plan.stale)} removed."]
    else:
        report = [f"{place} is up to date."]
    if hat:
        report.append(f"{SETTINGS} has {boards.hat_setting(hat)}.")
    report += [form, *advice.about_files(folder, files)]
    if board:
        report += advice.about_board(folder, board)
        if plan.writes or plan.stale or plan.litter:
            report.append("Eject the drive, then switch the board off and on to play.")
    return report
