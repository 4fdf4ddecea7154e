"""What is shown while code loads or a long job runs."""

from __future__ import annotations

from pocketfleet.layout.page import draw_busy
from pocketfleet.loader import Stage
from pocketfleet.ui.kit.screen import Screen
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.screen import Flow, Result


class Busy(Screen):
    """A word over the screen before, shown while the loop is about to be held up.

    Even with no word, it lets go of the screen before, and so of the last stage's code.
    """

    keeps_picture = True

    def __init__(self, word: str) -> None:
        self.word = word

    def draw(self, canvas: Canvas) -> None:
        if self.word:
            draw_busy(canvas, say(self.word))
        canvas.show_all()
        self.close()


class Working(Screen):
    """Leaves the picture as it is, and runs a sliced job to its end."""

    keeps_picture = True
    takes_presses = False

    def __init__(self, job: Iterator[object]) -> None:
        self.job = job

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        for _ in self.job:  # one slice to a pass
            return
        self.close()


def staged(flow: Flow[Result], word: str = phrase("Loading")) -> Flow[Result]:
    """Run a flow that begins by importing its code, and drop that code when it ends."""
    yield Busy(word)
    with Stage():
        return (yield from flow)
