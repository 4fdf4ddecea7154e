"""Long work, done in slices so that the link is still served."""

from __future__ import annotations

from pocketfleet.overlay import tidy
from pocketfleet.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.ui.canvas import Canvas


class Working(Screen):
    """Leaves the picture as it is, and runs a sliced job to its end."""

    keeps_picture = True
    takes_presses = False

    def __init__(self, job: Iterator[object]) -> None:
        self.job = job

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        tidy()
        for _ in self.job:
            return
        self.close()
