"""Screens that any stage may need: words to read, a question, and a wait."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.ui.screen import (
    FOOTER,
    LEFT,
    LINE_PITCH,
    LINES,
    LINES_TOP,
    MIDDLE,
    UP,
    A,
    B,
    Screen,
    draw_heading,
    draw_keys,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Canvas, Strip
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


class Busy(Screen):
    """A word over the screen before, shown while the loop is about to be held up.

    Even with no word, it lets go of the screen before, and so of the last stage's code.
    """

    keeps_picture = True

    def __init__(self, word: str = "Loading") -> None:
        self.word = word

    def draw(self, canvas: Canvas) -> None:
        if self.word:
            canvas.fill(40, 24, 48, 16, 0)
            canvas.box(41, 25, 46, 14)
            canvas.centre(self.word, MIDDLE, 28)
        canvas.show_all()
        self.close()


class Working(Screen):
    """Leaves the picture as it is, and runs a sliced job to its end."""

    keeps_picture = True
    takes_presses = False

    def __init__(self, job: Iterator[object]) -> None:
        self.job = job

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        for _ in self.job:
            return
        self.close()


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
            lines = wrap(self._parts.pop(0), canvas.font)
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


class Question(Pages):
    """Closes with True for yes, False for no, or None on B.

    It starts on no, so that a second press of A is harmless.
    """

    def __init__(self, title: str, text: str, yes: str, no: str = "No") -> None:
        super().__init__(title, text, "OK", "Back")
        self.yes, self.no, self.agreed = yes, no, False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.centre(self.no, 32, FOOTER - 11)
        canvas.centre(self.yes, 96, FOOTER - 11)
        canvas.box(0, FOOTER - 13, 63, 11)
        canvas.box(65, FOOTER - 13, 63, 11)
        canvas.invert(66 if self.agreed else 1, FOOTER - 12, 61, 9)

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close(self.agreed if button == A else None)
        self.agreed, self.stale = not self.agreed, True


def may_leave(app: App, session: Session) -> Flow[bool]:
    """Ask first, if other handhelds would be left waiting."""
    if not session.needed(app.now):
        return True
    text = "The others still need this handheld."
    text += "" if session.match.over else " Continue will bring it back."
    return bool((yield Question("Keep me on", text, "Leave")))


def wiring_problems(app: App) -> Flow[None]:
    """Show the problems that have not been shown yet."""
    while app.hardware.problems:
        yield Pages("Check the wiring", app.hardware.problems.pop(0))


def wrap(text: str, font: Strip, most: int = WIDTH) -> list[str]:
    """The lines of a text, none wider than so many pixels."""
    lines = []
    for paragraph in text.split("\n"):
        line, width = "", -4
        for word in paragraph.split():
            needs = font.width(word) + 4
            while needs > most + 4:  # such as a long key from settings.toml
                word = word[:-3] + "."
                needs = font.width(word) + 4
            if width + needs > most:
                lines.append(line)
                line, width = "", -4
            line, width = line + " " + word if line else word, width + needs
        lines.append(line)
    return lines
