"""The battle screen: aiming on our turn, and looking over the grid while others take theirs."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, B_KEY, WIDTH
from pocketfleet.ui.screen import FOOTER, PANEL, PANEL_WIDTH, A, B, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View

_DOT_MS = 400


class Aim(Screen):
    """Closes with A or B, or with None when there is news."""

    def __init__(self, app: App, view: View) -> None:
        self.app, self.view = app, view
        self.active = view.my_turn()
        self.corner_free = not view.match.again
        self.dots, self.weak = 0, view.session.weak(app.now)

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
            self.app.cues.click()
        elif button == B or self.active:
            self.close(button)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        session, now = self.view.session, self.app.now
        dots = 0 if self.active else age_ms // _DOT_MS % 4
        if session.held_up(now) or self.view.behind():
            self.close()
        elif dots != self.dots or session.weak(now) != self.weak:
            self.dots, self.weak = dots, session.weak(now)
            self._draw_keys(canvas)
            canvas.changed()

    def _draw_keys(self, canvas: Canvas) -> None:
        view = self.view
        canvas.fill(PANEL, FOOTER, PANEL_WIDTH, 8, 0)
        a_does, b_does = view.keys() if self.active else ("", "Menu")
        if self.weak:
            canvas.text(A_KEY + a_does if a_does else B_KEY + b_does, PANEL, FOOTER)
            canvas.right("No link", WIDTH - 1, FOOTER)
            canvas.invert(WIDTH - 30, FOOTER, 30, 8)
        elif view.session.linked and self.dots > 1 and view.seat not in view.match.playing:
            canvas.text("Keep me on", PANEL, FOOTER)
        else:
            canvas.text(". " * self.dots, PANEL + 4, FOOTER)
            draw_keys(canvas, a_does, b_does, PANEL)
