"""A list to choose from."""

from __future__ import annotations

from pocketfleet.ui.canvas import DOWN_ARROW, FONT, UP_ARROW
from pocketfleet.ui.screen import (
    DOWN,
    LEFT,
    LINE_PITCH,
    LINES,
    LINES_TOP,
    A,
    B,
    Screen,
    draw_heading,
    draw_keys,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.canvas import Canvas


class Menu(Screen):
    """Closes with the chosen row's label. A row with a value also closes on left and right."""

    b_does = "Back"
    corner_free = True

    def __init__(
        self, title: str, rows: list[tuple[str, str]], at: str = "", left: int = 0
    ) -> None:
        self.title, self.rows, self.left = title, rows, left
        labels = [label for label, _ in rows]
        self.row = labels.index(at) if at in labels else 0
        self.step = 1  # -1 if it was closed by left

    def draw(self, canvas: Canvas) -> None:
        if self.left:
            canvas.text(self.title, self.left, 0)
        else:
            draw_heading(canvas, self.title)
        first = self.row - self.row % LINES
        for index, (label, value) in enumerate(self.rows[first : first + LINES]):
            y = LINES_TOP + index * LINE_PITCH
            canvas.text(label, self.left + 2, y)
            canvas.text(value, 126 - FONT.width(value), y)
        canvas.invert(
            self.left, LINES_TOP - 1 + (self.row - first) * LINE_PITCH, 128 - self.left, LINE_PITCH
        )
        more = UP_ARROW * (first > 0) + DOWN_ARROW * (first + LINES < len(self.rows))
        canvas.text(more, 118 - FONT.width(more), 0)
        draw_keys(canvas, self.action(), self.b_does, self.left)

    def action(self) -> str:
        """What A will do."""
        return "Change" if self.rows[self.row][1] else "OK"

    def press(self, button: int, canvas: Canvas) -> None:
        label, value = self.rows[self.row]
        if button <= DOWN:
            self.row = (self.row + (1 if button == DOWN else -1)) % len(self.rows)
            self.stale = True
        elif button == B:
            self.close()
        elif button == A or value:
            self.step = -1 if button == LEFT else 1
            self.close(label)
