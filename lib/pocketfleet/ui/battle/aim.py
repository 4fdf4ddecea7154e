"""The battle screen: aiming on our turn, and looking over the grid while others take theirs."""

from __future__ import annotations

from pocketfleet.ui.screen import FOOTER, PANEL, PANEL_WIDTH, A, B, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View

_DOT_MS = 400


class Aim(Screen):
    """Closes with A or B, or with None when there is news."""

    corner_free = True

    def __init__(self, app: App, view: View) -> None:
        self.app, self.view = app, view
        self.active = view.my_turn()
        self.dots = 0

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        square = view.cursors[view.seat]
        view.draw_grid(canvas)
        view.grid.put_cursor(canvas, square)
        view.draw_panel(canvas)
        view.draw_square(canvas, square)
        self._draw_keys(canvas)

    def press(self, button: int, canvas: Canvas) -> None:
        view = self.view
        if button < A:
            before = view.cursors[view.seat]
            square = view.cursors[view.seat] = view.grid.moved(before, button)
            view.grid.lift_cursor(canvas, before)
            view.grid.put_cursor(canvas, square)
            view.draw_square(canvas, square)
            if view.is_marked(before) or view.is_marked(square):
                self._draw_keys(canvas)
            canvas.changed()
        elif button == B or self.active:
            self.close(button)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        view = self.view
        if view.session.held_up(self.app.now) or view.behind():
            self.close()
        elif not self.active and age_ms // _DOT_MS % 4 != self.dots:
            self.dots = age_ms // _DOT_MS % 4
            self._draw_keys(canvas)
            canvas.changed()

    def _draw_keys(self, canvas: Canvas) -> None:
        view = self.view
        canvas.fill(PANEL, FOOTER, PANEL_WIDTH, 8, 0)
        if self.active:
            a_does, b_does = view.keys()
            draw_keys(canvas, a_does, b_does, PANEL)
        elif view.session.linked and self.dots > 1 and view.seat not in view.match.playing:
            canvas.text("Keep me on", PANEL, FOOTER)
        else:
            canvas.text(". " * self.dots, PANEL + 4, FOOTER)
            draw_keys(canvas, "", "Menu")
