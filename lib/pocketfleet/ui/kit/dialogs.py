"""Words to read, and a question."""

from __future__ import annotations

from pocketfleet.layout.prose import draw_answers, draw_text_page, paginate
from pocketfleet.ui.kit.screen import LEFT, UP, A, B, Screen
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.screen import Flow


class Pages(Screen):
    """Text, wrapped and paged; a blank line starts a page. A on the last closes with True."""

    def __init__(self, title: str, text: str, a_does: str = phrase("OK"), b_does: str = "") -> None:
        self.title, self.a_does, self.b_does = title, a_does, b_does
        self.page = 0
        self._parts = text.split("\n\n")
        self._pages: list[list[str]] = []

    def draw(self, canvas: Canvas) -> None:
        # Wrapped only as far as it is read, which keeps a long text from stalling the loop.
        if self.page == len(self._pages):
            self._pages += paginate(canvas, self._parts.pop(0))
        a_does = say("More") if self._more() else say(self.a_does)
        draw_text_page(canvas, self.title, self._pages[self.page], a_does, self.b_does)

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

    def __init__(self, title: str, text: str, yes: str, no: str = phrase("No")) -> None:
        super().__init__(title, text, say("OK"), say("Back"))
        self.yes, self.no, self.agreed = yes, no, False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_answers(canvas, say(self.no), self.yes, self.agreed)

    def go_to(self, place: int) -> bool:
        self.agreed = bool(place)
        return True

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close(self.agreed if button == A else None)
        self.agreed, self.stale = not self.agreed, True


def tell_problems(problems: list[str]) -> Flow[None]:
    """Show each wiring problem, and take it off the list."""
    while problems:
        yield Pages(say("Check the wiring"), problems.pop(0))
