"""What the page calls. It cannot sleep, so it runs the game's loop a few passes at a time."""

from __future__ import annotations

import json

import page

from pocketfleet.main import start
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.settings import SOUND
from pocketfleet.store.summary import Summary
from pocketfleet.words import in_use
from pocketfleet_tools.web.backend.display import ColourDisplay, Display
from pocketfleet_tools.web.backend.hardware import Hardware
from pocketfleet_tools.web.backend.room import game
from pocketfleet_tools.web.backend.stillness import hold_still

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_PASSES = 60  # enough to load a stage and draw a whole screen
_TURN_MS = 12  # so that a slow load shows that the press was heard


class Handheld:
    """The game, from power-on."""

    def __init__(self, nvm: str, is_colour: bool) -> None:
        while in_use:  # the interpreter outlives the power switch, and an import of a save
            in_use.pop().close()
        self._hardware = Hardware(ColourDisplay() if is_colour else Display(), bytes.fromhex(nvm))
        self._app = start(self._hardware, game=game)  # type: ignore[arg-type]
        from pocketfleet_tools.web.backend.by_ear.narrator import Narrator  # of this layout

        self._narrator = Narrator()
        self._has_sound: bool | None = None  # as the switch shows, once the save has been read
        self._language = ""  # as the page has been told

    def run(self) -> float:
        """Step until the game rests, or the page is due a turn. Return the seconds it may sleep."""
        if self._has_sound is not None and page.isSoundSwitched():
            self._switch_sound()
        due, is_still = self._hardware.now() + _TURN_MS, page.wantsStillness()
        for _ in range(_MOST_PASSES):
            seconds = self._app.step()
            if is_still:
                hold_still(self._app.screen, self._app.canvas)
            self._narrator.follow(self._app.screen)
            if seconds or self._hardware.now() > due:
                break
        self._hardware.pointer.alphabet = getattr(self._app.screen, "alphabet", "")
        self._hardware.flush()
        question = page.question()
        if question:
            self._narrator.answer(question)
        if self._has_sound != self._app.cues.sound:
            self._has_sound = self._app.cues.sound
            page.showSound(self._has_sound)
        language = in_use[0].code if in_use else "en"
        # It has chosen by the time that it has a screen to show.
        if language != self._language and not self._app.screen.closed:
            self._language = language
            page.followGame(language)
        return seconds

    def _switch_sound(self) -> None:
        """The switch on the case is the game's own setting, which a menu may be showing."""
        app = self._app
        app.settings.step(SOUND)
        app.apply_settings()
        menu: Any = app.screen
        if hasattr(menu, "table") and not menu.closed:  # its class comes and goes with a stage
            menu.rows, menu.stale = menu.table(), True


def summarise(nvm: str) -> str:
    """What a save holds, as JSON."""
    image = bytes.fromhex(nvm)
    summary = Summary(image)
    players = Roster(open_save(bytearray(image))).players
    return json.dumps(
        {
            "isBlank": summary.is_blank,
            "fault": summary.fault,
            "owner": summary.owner,
            "hasPlayed": any(each.played or each.career for each in players),
            "isWorthKeeping": summary.is_worth_keeping,
            "players": summary.players,
            "inMatch": summary.in_match,
        }
    )
