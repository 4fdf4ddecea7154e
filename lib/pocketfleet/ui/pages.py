"""Words to read."""

from __future__ import annotations

from pocketfleet.ui.canvas import FONT
from pocketfleet.ui.screen import (
    LEFT,
    LINE_PITCH,
    LINES,
    LINES_TOP,
    UP,
    A,
    B,
    Screen,
    draw_heading,
    draw_keys,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.canvas import Canvas


class Pages(Screen):
    """Text, wrapped and paged; a blank line starts a page. A on the last closes with True."""

    def __init__(self, title: str, text: str, a_does: str = "OK", b_does: str = "") -> None:
        self.title, self.a_does, self.b_does = title, a_does, b_does
        self.page = 0
        self._parts = text.split("\n\n")
        self._pages: list[list[str]] = []

    def draw(self, canvas: Canvas) -> None:
        # Wrapped only as far as it is read, which keeps a long text from stalling the loop.
        if self.page == len(self._pages):
            lines = _wrap(self._parts.pop(0))
            while lines:
                self._pages.append(lines[:LINES])
                lines = lines[LINES:]
        draw_heading(canvas, self.title)
        for index, line in enumerate(self._pages[self.page]):
            canvas.text(line, 0, LINES_TOP + index * LINE_PITCH)
        draw_keys(canvas, "More" if self._more() else self.a_does, self.b_does)

    def press(self, button: int, canvas: Canvas) -> None:
        if button == B or (button == A and not self._more()):
            super().press(button, canvas)
        elif button in (UP, LEFT):
            self.page = max(0, self.page - 1)
        else:
            self.page += self._more()
        self.stale = True

    def _more(self) -> bool:
        return bool(self._parts) or self.page + 1 < len(self._pages)


def _wrap(text: str) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, width = "", -4
        for word in paragraph.split():
            needs = FONT.width(word) + 4
            while needs > 132:  # such as a long key from settings.toml
                word = word[:-3] + "."
                needs = FONT.width(word) + 4
            if width + needs > 128:
                lines.append(line)
                line, width = "", -4
            line, width = line + " " + word if line else word, width + needs
        lines.append(line)
    return lines
