"""The game from the top: set up the hardware, put the title up, and run the loop."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.device.spare import Spare
from pocketfleet.gfx.canvas import HEIGHT, WIDTH, Canvas
from pocketfleet.loader import Stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.device.hardware import Hardware
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def main() -> None:
    """Run the game for ever. Ctrl-C still reaches the REPL."""
    with Stage():
        hardware = _assemble()
    try:
        app = start(hardware, Spare())
        while True:
            seconds = app.step()
            if seconds:
                hardware.nap(seconds)
    finally:
        hardware.close()


def start(
    hardware: Hardware,
    spare: Spare | None = None,
    game: Callable[[App, str], Flow[None]] | None = None,
) -> App:
    """The game, for the caller to `step`. The title goes up before anything else is loaded."""
    canvas = (_go_colour() if hardware.display.is_colour else Canvas)(
        hardware.display, assets.FOLDER
    )
    canvas.targets = [] if hardware.pointer else None
    with Stage():
        _show_title(canvas)
    canvas.keep("ships")
    canvas.keep("scenes")
    from pocketfleet.ui.game import new_app

    return new_app(hardware, canvas, spare, game)


def _go_colour() -> type[Canvas]:
    """Have the layout's modules come from the other folder, which has a twin of each."""
    from pocketfleet import layout
    from pocketfleet.gfx.colour_canvas import ColourCanvas

    layout.__path__ = assets.FOLDER[: -len("assets/")] + "colour_layout"  # type: ignore[assignment]
    return ColourCanvas


def _assemble() -> Hardware:
    from pocketfleet.device.assembly import assemble

    return assemble(WIDTH, HEIGHT)


def _show_title(canvas: Canvas) -> None:
    from pocketfleet.layout.splash import draw_splash

    draw_splash(canvas)
    canvas.show_first()
