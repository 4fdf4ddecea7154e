"""The game from the top: title, menu, muster, battle and result, each with only its own code."""

from __future__ import annotations

from pocketfleet.overlay import Overlay, load, loaded, roomy
from pocketfleet.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.hardware import Hardware
    from pocketfleet.play.port import Port
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.link_watch import LinkWatch
    from pocketfleet.ui.screen import Flow
    from pocketfleet.ui.view import View


def main() -> None:
    """Run the game, and pick it up again if it falls over. Ctrl-C still reaches the REPL."""
    load("device.hardware", "ui.screen")
    with Overlay():
        hardware, canvas = _switch_on()
    from pocketfleet.ui.app import App

    app = App(hardware, canvas, lambda: _open_port(hardware))
    # There is only ever one of each, so the code that made them can leave the heap.
    for part in (hardware, canvas, app, app.cues):
        type(part).__init__ = None  # type: ignore[assignment]
    crash = ""
    try:
        while True:
            with Overlay():
                try:
                    app.run(_home(app, crash))
                except Exception as error:
                    import traceback

                    traceback.print_exception(error)
                    crash = type(error).__name__
            app.let_go()
    finally:
        hardware.tone(0)


def _switch_on() -> tuple[Hardware, Canvas]:
    from pocketfleet.device.assembly import assemble
    from pocketfleet.ui.title import draw_title

    hardware = assemble()
    canvas = Canvas(hardware.display)
    draw_title(canvas)
    return hardware, canvas


def _home(app: App, crash: str) -> Flow[None]:
    """The title, then the menu and a match by turns. `crash` names the exception just caught."""
    with Overlay() as overlay:
        from pocketfleet.ui.title import run

        resume = yield from run(app, crash, overlay)
        del run
    while True:
        with Overlay():
            if not resume:
                yield from app.visit("main_menu")
        with Overlay():
            while (yield from _play(app)):
                app.crashes = 0
            app.leave_match()
        resume = False


def _play(app: App) -> Flow[bool]:
    """Play the saved match. True if a rematch has been saved."""
    from pocketfleet.store.archive import LINK  # not at the top, where the title would wait for it

    app.session = None
    if app.archive.get(LINK) and not loaded("play.linked"):
        # CircuitPython keeps every name that it has compiled, in a table that a linked match
        # makes it extend by 8 KB in one piece. Have that happen while there is such a piece.
        for module in ("ui.link_result", "ui.sheet", "ui.battle", "ui.pause"):
            with Overlay():
                yield from app.load(module)
        yield from app.load("play.linked", "ui.link_watch")
    yield from app.load("play.session", "ui.grid_view")  # every stage uses them
    muster = yield from app.visit("muster")
    if not muster:
        return False
    session, link, fresh, modules = muster
    if not session.match.over:
        with Overlay() as overlay:
            yield from app.load(*modules)
            if roomy():
                overlay.keep()
            if not (yield from _fight(app, _view_for(session, link, fresh))):
                return False
            session.unseat_computers()
    ending = app.visit("link_result", link) if link else app.visit("result", session)
    return bool((yield from ending))


def _fight(app: App, view: View) -> Flow[bool]:
    """True once the end has been told.

    The battle and the pause menu return any errand instead of running it, so that in a small
    heap they have made room for it first. An errand returns False to leave the match.
    """
    app.session = view.session
    while view.stage:
        with Overlay():
            if view.stage == "battle" and view.session.level:
                yield from app.load("ai.computer")  # longer than the battle's, so before them
            errand = yield from app.visit(view.stage, view)
        if not loaded("ui.battle"):
            view.shrink()
        if errand and (yield from errand) is False:
            return False
    return view.match.over


def _view_for(session: Session, link: LinkWatch | None, fresh: bool) -> View:
    with Overlay():
        from pocketfleet.ui.viewing import view_for

        return view_for(session, link, fresh)


def _open_port(hardware: Hardware) -> Port:
    from pocketfleet.device.serial_ports import open_links
    from pocketfleet.link.wire import CABLE_BAUD, INFRARED_BAUD
    from pocketfleet.play.port import Port

    return Port(*open_links(hardware, CABLE_BAUD, INFRARED_BAUD))
