"""`pocketfleet play`: simulated handhelds in a window or the terminal, or the page in a browser."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from board_sim.boards import BOARDS
from board_sim.driver import Link
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.languages.option import add_language
from pocketfleet_tools.play import terminal
from pocketfleet_tools.play.bridge import Bridge, SerialBridge, TcpClient, TcpServer
from pocketfleet_tools.play.capture import save_screenshot
from pocketfleet_tools.play.record_files import RecordFiles
from pocketfleet_tools.play.rooms import Rooms
from pocketfleet_tools.play.saves import Saves, default_folder
from pocketfleet_tools.play.script import parse_script
from pocketfleet_tools.play.tabletop import Plan, Tabletop
from pocketfleet_tools.play.user_files import check_program, read_text
from pocketfleet_tools.web import serve

MOST_HANDHELDS = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--terminal", action="store_true", help="play in the terminal, not in a window")
    add("--opponent", type=Path, metavar="FILE.py", help="add a computer player of your own")
    add("--record", type=Path, metavar="FILE", help="keep matches in FILE, FILE-2..., for `replay`")

    add = parser.add_argument_group("in a browser, with no other options").add_argument
    add("--browser", action="store_true", help="serve the game to this computer, and open it")
    add("--port", type=int, metavar="N", help=f"where to serve it (default: {serve.PORT})")

    add = parser.add_argument_group("saved games").add_mutually_exclusive_group().add_argument
    add("--saves", type=Path, metavar="FOLDER", help="keep them here, not in your data folder")
    add("--fresh", action="store_true", help="start blank and keep nothing")

    add_language(parser)

    linking = parser.add_argument_group("link play")
    add = linking.add_argument
    add("--handhelds", type=int, default=1, metavar="N", help=f"from 1 to {MOST_HANDHELDS}")
    add("--link", choices=("ir", "cable"), help="what joins them (default: ir, if fitted)")
    add = linking.add_mutually_exclusive_group().add_argument
    add("--serial", metavar="PORT", help="lead the cable to a serial port or a pyserial URL")
    add("--listen", metavar="[HOST:]PORT", help="wait for another simulator (default: loopback)")
    add("--join", metavar="[HOST:]PORT", help="lead the cable to a simulator that listens")
    add("--room", metavar="URL", help="join a room at a relay, by its invitation or address")

    making = parser.add_argument_group("working on the game")
    add = making.add_argument
    add("--board", choices=BOARDS, default="raspberry_pi_pico", metavar="ID", help="%(choices)s")
    add("--settings", type=Path, metavar="FILE", help="the handheld's settings.toml")
    add("--code", type=Path, metavar="FILE", help="run this program in place of code.py")
    add("--seed", type=int, metavar="N", help="the same fleets and dice each time; starts blank")
    add("--screenshot", type=Path, metavar="FILE", help="save the screen as a PNG and exit")
    add = making.add_mutually_exclusive_group().add_argument
    add("--press", metavar="SCRIPT", help='start from these presses, as in "A DOWN*2 1s A"')
    add("--script", type=Path, metavar="FILE", help="start from the presses in a file")


def run(args: argparse.Namespace) -> int:
    if args.browser:
        _refuse_simulator_options(args)
        serve.play(serve.PORT if args.port is None else args.port, args.language)
        return 0
    if args.port is not None:
        raise UserError("--port is for --browser; simulators meet by --listen and --join")
    plan = _plan(args)
    with ExitStack() as stack:
        record = RecordFiles(args.record) if args.record else None
        bridge = _bridge(args)
        if bridge:
            stack.enter_context(closing(bridge))
        rooms = None
        if args.room is not None:
            rooms = stack.enter_context(closing(Rooms(args.room, plan.count)))
        trial_options = (args.seed, args.press, args.script, args.code, args.screenshot)
        is_trial = args.fresh or any(option is not None for option in trial_options)
        saves = None
        if args.saves or not is_trial:
            saves = stack.enter_context(closing(Saves(args.saves or default_folder(), plan.count)))
        table = stack.enter_context(closing(Tabletop(plan, saves, record, bridge, rooms)))
        if args.screenshot:
            for line in table.new_lines():
                print(line)
            save_screenshot([handheld.picture() for handheld in table.handhelds], args.screenshot)
        elif args.terminal or not _play_in_window(table):
            terminal.play(table)
        return int(any(handheld.crash for handheld in table.handhelds))


def _refuse_simulator_options(args: argparse.Namespace) -> None:
    parser = argparse.ArgumentParser()
    add_arguments(parser)
    for name, default in vars(parser.parse_args([])).items():
        if name not in ("browser", "port", "language") and getattr(args, name) != default:
            raise UserError(f"--{name} is for the simulator, and does not go with --browser")


def _plan(args: argparse.Namespace) -> Plan:
    if not 1 <= args.handhelds <= MOST_HANDHELDS:
        raise UserError(f"--handhelds must be from 1 to {MOST_HANDHELDS}, not {args.handhelds}")
    if args.code:
        check_program(args.code)
    script = read_text(args.script) if args.script else args.press or ""
    return Plan(
        count=args.handhelds,
        link=_link(args),
        board=args.board,
        seed=args.seed,
        settings=args.settings,
        language=args.language,
        code=args.code,
        opponent=args.opponent,
        script=parse_script(script, args.handhelds),
    )


def _link(args: argparse.Namespace) -> Link:
    if args.room is not None:
        if args.link:
            raise UserError("a room takes the place of the cable and infrared; leave out --link")
        return "none"
    leads_outside = any(end is not None for end in (args.serial, args.listen, args.join))
    has_infrared = BOARDS[args.board].wiring.ir_tx is not None
    if BOARDS[args.board].wiring.cable_tx is None and (
        args.link or leads_outside or args.handhelds > 1
    ):
        raise UserError(f"{args.board} has no link, so it can only play alone")
    if args.link == "ir" and leads_outside:
        raise UserError("--serial, --listen and --join are the cable; leave out --link ir")
    if args.link == "ir" and not has_infrared:
        raise UserError(f"{args.board} has no infrared; use --link cable")
    if args.link == "cable" or leads_outside:
        return "cable"
    if args.link is None and args.handhelds == 1:
        return "none"
    return "ir" if has_infrared else "cable"


def _bridge(args: argparse.Namespace) -> Bridge | None:
    if args.serial is not None:
        return SerialBridge(args.serial)
    if args.listen is not None:
        return TcpServer(args.listen)
    return None if args.join is None else TcpClient(args.join)


def _play_in_window(table: Tabletop) -> bool:
    """Play until the window is closed, or return False if there is nowhere to show one."""
    has_desktop = sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ
    names_one = any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")))
    if not (has_desktop or names_one):
        return False
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from pocketfleet_tools.play import window  # The terminal need not wait for pygame.

    return window.play(table)
