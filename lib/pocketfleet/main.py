"""Build the hardware, show the title, run the game, and pick it up again if it falls over."""

from __future__ import annotations

from pocketfleet.overlay import Overlay, load
from pocketfleet.ui.canvas import Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.hardware import Hardware
    from pocketfleet.play.port import Port
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def main() -> None:
    """Never returns; Ctrl-C still reaches the REPL."""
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
            yield from app.visit("match_flow")
        resume = False


def _open_port(hardware: Hardware) -> Port:
    from pocketfleet.device.serial_ports import open_links
    from pocketfleet.link.wire import CABLE_BAUD, INFRARED_BAUD
    from pocketfleet.play.port import Port

    return Port(*open_links(hardware, CABLE_BAUD, INFRARED_BAUD))
