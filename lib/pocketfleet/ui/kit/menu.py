"""A menu is a table of labels, and of what each does."""

from __future__ import annotations

from pocketfleet.layout.menus import draw_menu, draw_side_menu
from pocketfleet.ui.kit.screen import DOWN, LEFT, A, B, Screen, step_of
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.screen import Flow


class Row:
    """`action` is a function or a flow, to call with the arguments, or else the menu's outcome.

    A row that shows a value is also chosen by left and right.
    """

    def __init__(self, label: str, action: Any, *arguments: Any, value: str = "") -> None:  # noqa: ANN401
        self.label, self.action, self.arguments, self.value = label, action, arguments, value


class Menu(Screen):
    """Closes with the chosen row. A menu whose rows change overrides `table`."""

    b_does = phrase("Back")
    is_beside_grid = False

    def __init__(self, title: str, rows: list[Row] | None = None, row: int = 0) -> None:
        self.title, self.rows, self.row = title, rows or [], row
        self.corner_free = not self.is_beside_grid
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
            if hasattr(outcome, "send"):  # the action is a flow
                outcome = yield from outcome
            if outcome is not None:
                return outcome

    def draw(self, canvas: Canvas) -> None:
        rows = [(row.label, row.value) for row in self.rows]
        keys = self.a_does(), say(self.b_does)
        if self.is_beside_grid:
            draw_side_menu(canvas, self.title, rows, self.row, keys)
        else:
            draw_menu(canvas, self.title, rows, self.row, keys, self.note())

    def note(self) -> str:
        """A few words on the chosen row, to go under the menu."""
        return ""

    def a_does(self) -> str:
        """What the bottom line says of A."""
        return say("Change") if self.rows[self.row].value else say("OK")

    def go_to(self, place: int) -> bool:
        self.row = min(place, len(self.rows) - 1)
        return True

    def press(self, button: int, canvas: Canvas) -> None:
        if button <= DOWN:
            self.row = (self.row + step_of(button)) % len(self.rows)
            self.stale = True
        elif button == B:
            self.close()
        elif button == A or self.rows[self.row].value:
            self.step = -1 if button == LEFT else 1
            self.close(self.rows[self.row])
