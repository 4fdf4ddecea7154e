"""What the page calls. It cannot sleep, so it runs the game's loop a few passes at a time."""

from __future__ import annotations

from pocketfleet.gfx.canvas import HEIGHT, WIDTH
from pocketfleet.main import start
from pocketfleet.store.journal import DAMAGED, FOREIGN, NEWER
from pocketfleet.store.save import Save
from pocketfleet_tools.web.backend.display import Display
from pocketfleet_tools.web.backend.hardware import Hardware

_MOST_PASSES = 40  # enough to load a stage and draw a whole screen
_TURN_MS = 12  # so that a slow load shows that the press was heard
_FAULTS = {
    DAMAGED: "part of it is damaged",
    FOREIGN: "it is not a Pocket Fleet save",
    NEWER: "a newer Pocket Fleet saved it",
}


class Handheld:
    """The game, from power-on."""

    def __init__(self, nvm: str) -> None:
        self._hardware = Hardware(Display(WIDTH, HEIGHT), bytes.fromhex(nvm))
        self._app = start(self._hardware)  # type: ignore[arg-type]

    def run(self) -> float:
        """Step until the game rests, or the page is due a turn. Return the seconds it may sleep."""
        due = self._hardware.now() + _TURN_MS
        for _ in range(_MOST_PASSES):
            seconds = self._app.step()
            if seconds or self._hardware.now() > due:
                break
        self._hardware.flush()
        return seconds


def fault_in(nvm: str) -> str:
    """Why the game could not open all of this save, or nothing if it could."""
    return _FAULTS.get(Save(bytearray(bytes.fromhex(nvm))).journal.health, "")
