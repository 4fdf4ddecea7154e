"""The game from the top: fit the parts, put the title up, and run the loop."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.device.spare import Spare
from pocketfleet.gfx.canvas import HEIGHT, WIDTH, Canvas
from pocketfleet.loader import Stage, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.hardware import Hardware
    from pocketfleet.ui.app import App


def main() -> None:
    """Run the game for ever. Ctrl-C still reaches the REPL."""
    with Stage("device.assembly") as assembly:
        hardware: Hardware = assembly.assemble(WIDTH, HEIGHT)
    try:
        app = start(hardware, Spare())
        while True:
            seconds = app.step()
            if seconds:
                hardware.nap(seconds)
    finally:
        hardware.close()


def start(hardware: Hardware, spare: Spare | None = None) -> App:
    """The game on these parts, for the caller to `step`. The title goes up first."""
    canvas = Canvas(hardware.display, assets.FOLDER)
    canvas.centre("POCKET FLEET", WIDTH // 2, 1, canvas.large)
    canvas.text("0", 0, 18, canvas.load("title"))
    canvas.show_first()
    app: App = load("pocketfleet.ui.game").new_app(hardware, canvas, spare)
    return app
