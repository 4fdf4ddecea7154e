"""What the page calls. It cannot sleep, so it runs the game's loop a few passes at a time."""

from __future__ import annotations

import json

from pocketfleet.gfx.canvas import HEIGHT, WIDTH
from pocketfleet.main import start
from pocketfleet.store.summary import Summary
from pocketfleet_tools.web.backend.display import Display
from pocketfleet_tools.web.backend.hardware import Hardware

_MOST_PASSES = 40  # enough to load a stage and draw a whole screen
_TURN_MS = 12  # so that a slow load shows that the press was heard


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


def summarise(nvm: str) -> str:
    """What a save holds, as JSON."""
    summary = Summary(bytes.fromhex(nvm))
    return json.dumps(
        {
            "isBlank": summary.is_blank,
            "fault": summary.fault,
            "owner": summary.owner,
            "hasCareer": summary.has_career,
            "isWorthKeeping": summary.is_worth_keeping,
            "contents": summary.contents,
        }
    )
