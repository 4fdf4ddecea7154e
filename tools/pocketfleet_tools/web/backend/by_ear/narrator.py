"""Tells the page what is new on the screen, and answers its questions."""

from __future__ import annotations

import page

from pocketfleet.rules.grid import ROW
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.words import say
from pocketfleet_tools.web.backend.by_ear import battle, campaign, grids, pages  # noqa: F401
from pocketfleet_tools.web.backend.by_ear.listening import SCRIPT, listen
from pocketfleet_tools.web.backend.by_ear.standing import standing
from pocketfleet_tools.web.backend.by_ear.wording import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Screen

listen()  # now that the tellers above are known


class Narrator:
    """All of a new screen is told, and after that only what changes."""

    def __init__(self) -> None:
        SCRIPT.clear()
        self._screen: Screen | None = None
        self._told: list[str] = []
        self._row = -1  # the last that was read, where there is no cursor

    def follow(self, screen: Screen) -> None:
        """Call it after each pass of the loop."""
        if not SCRIPT.is_changed:
            return
        SCRIPT.is_changed = False
        parts = SCRIPT.news()
        if not isinstance(screen, Timed):  # which any key skips, and which is soon gone
            parts += [SCRIPT.keys, SCRIPT.other_keys]
        if not self._goes_on(screen) and parts != self._told:
            self._told, self._row = [], -1
        news = [part for part in parts if part not in self._told]
        self._screen, self._told = screen, parts
        aloud = [part for part in news if part != SCRIPT.secret]
        page.tell(self._whole(), sentences(news), sentences(aloud))

    def answer(self, question: str) -> None:
        """For "row", "ships" or "screen"."""
        words = {"row": self._next_row, "ships": self._ships, "screen": self._whole}[question]()
        page.tell(self._whole(), words, words)

    def _goes_on(self, screen: Screen) -> bool:
        """Whether this is the screen before, or as good as: aiming starts afresh at each mark."""
        is_twin = type(screen) is type(self._screen) and self._told[0] == SCRIPT.title
        return screen is self._screen or (is_twin and not isinstance(screen, Timed))

    def _whole(self) -> str:
        return sentences(SCRIPT.news() + [SCRIPT.keys, SCRIPT.other_keys, SCRIPT.background])

    def _next_row(self) -> str:
        sea = SCRIPT.sea
        if not sea.size:
            return say("This screen has no grid.")
        self._row = (self._row + 1) % sea.size if sea.cursor is None else sea.cursor // ROW
        return sentences(sea.row(self._row))

    def _ships(self) -> str:
        lines = SCRIPT.sea.ships() + (standing(SCRIPT.view) if SCRIPT.view else [])
        return sentences(lines) or say("This screen has no ships.")
