"""A menu is a table of labels, and of what each does."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW, WIDTH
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
    squeeze,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.screen import Flow


class Row:
    """`action` is a function or a flow, to call with the arguments, or else the menu's outcome.

    A row that shows a value is also chosen by left and right.
    """

    def __init__(self, label: str, action: Any, *arguments: Any, value: str = "") -> None:  # noqa: ANN401
        self.label, self.action, self.arguments, self.value = label, action, arguments, value


class Menu(Screen):
    """Closes with the chosen row. A menu whose rows change overrides `table`."""

    b_does = "Back"
    corner_free = True
    lines = LINES  # how many rows show at once
    left = 0  # where it starts, if something stands beside it

    def __init__(self, title: str, rows: list[Row] | None = None, row: int = 0) -> None:
        self.title, self.rows, self.row = title, rows or [], row
        self.step = 1  # -1 if it was closed by left

    def table(self) -> list[Row]:
        """The rows as they stand now."""
        return self.rows

    def run(self) -> Flow[Any]:
        """Do what each chosen row does, until one has an outcome. B gives None."""
        while True:
            self.rows = self.table()
            self.row = min(self.row, len(self.rows) - 1)
            row = yield self
            if row is None:
                return None
            outcome = row.action(*row.arguments) if callable(row.action) else row.action
            if hasattr(outcome, "send"):
                outcome = yield from outcome
            if outcome is not None:
                return outcome

    def draw(self, canvas: Canvas) -> None:
        if self.left:
            canvas.text(
                squeeze(canvas, self.title, "", 38 if len(self.rows) > LINES else 52), self.left, 0
            )
        else:
            draw_heading(canvas, self.title)
        first = self.row - self.row % self.lines
        for index, row in enumerate(self.rows[first : first + self.lines]):
            y = LINES_TOP + index * LINE_PITCH
            canvas.text(row.label, self.left + 2, y)
            canvas.right(row.value, WIDTH - 2, y)
        y = LINES_TOP - 1 + (self.row - first) * LINE_PITCH
        canvas.invert(self.left, y, WIDTH - self.left, LINE_PITCH)
        above = UP_ARROW if first else ""
        below = DOWN_ARROW if first + self.lines < len(self.rows) else ""
        canvas.right(above + below, WIDTH - 10, 0)
        draw_keys(canvas, self.a_does(), self.b_does, self.left)

    def a_does(self) -> str:
        """What the bottom line says of A."""
        return "Change" if self.rows[self.row].value else "OK"

    def press(self, button: int, canvas: Canvas) -> None:
        if button <= DOWN:
            self.row = (self.row + (1 if button == DOWN else -1)) % len(self.rows)
            self.stale = True
        elif button == B:
            self.close()
        elif button == A or self.rows[self.row].value:
            self.step = -1 if button == LEFT else 1
            self.close(self.rows[self.row])
