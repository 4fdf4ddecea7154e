"""The order of the game: the title, and then home and a match by turns.

Each is a stage, whose code is in the heap only while it runs. A `Plan` is what passes between them.
"""

from __future__ import annotations

from pocketfleet.loader import Stage
from pocketfleet.ui.kit.app import App
from pocketfleet.ui.kit.waits import staged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.device.hardware import Hardware
    from pocketfleet.device.spare import Spare
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.part import Part
    from pocketfleet.play.plan import Plan
    from pocketfleet.ui.kit.screen import Flow


def new_app(
    hardware: Hardware,
    canvas: Canvas,
    spare: Spare | None,
    game: Callable[[App, str], Flow[None]] | None,
) -> App:
    """The loop, with this game to follow unless it is given another."""
    return App(hardware, canvas, spare, game or run)


def run(
    app: App, crash: str, title: Callable[[App, str], Flow[Plan | None]] | None = None
) -> Flow[None]:
    """`crash` names the exception that ended the last run, if one did. A page has its own title."""
    with Stage():
        plan = yield from (title or _title)(app, crash)
    last: list[Part] = []  # the parts of the match that has just ended
    while True:
        plan = plan or (yield from staged(_home(app, last)))
        last = plan.parts
        plan = yield from staged(_match(app, plan))


def _title(app: App, crash: str) -> Flow[Plan | None]:
    from pocketfleet.ui.home.title import run_title

    return (yield from run_title(app, crash))


def _home(app: App, last: list[Part]) -> Flow[Plan]:
    from pocketfleet.ui.home.main_menu import run_home

    return (yield from run_home(app, last))


def _match(app: App, plan: Plan) -> Flow[Plan | None]:
    from pocketfleet.ui.match.course import run_match

    return (yield from run_match(app, plan))
