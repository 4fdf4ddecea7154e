"""A finger or a mouse on the screen, and typed text, from the page's `pointer.js`."""

from __future__ import annotations

import page


class Pointer:
    """The game sets `wants_text`, and the page hears of it at `flush`."""

    def __init__(self) -> None:
        self.wants_text = False
        self.alphabet = self._told = ""  # of the screen that takes the text

    def poll(self) -> tuple[int, int, int] | None:
        """The next event: a kind, and then a pixel of the picture or a character's code and 0."""
        event = page.pointed()
        if not event:
            return None
        kind, x, y = event.split(",")
        return int(kind), int(x), int(y)

    def flush(self) -> None:
        wanted = self.alphabet if self.wants_text else ""
        if wanted != self._told:
            self._told = wanted
            page.wantText(wanted)
