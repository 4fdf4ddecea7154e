"""A shot on its way, and the answers to a volley as they come in."""

from __future__ import annotations

from pocketfleet.gfx.canvas import SEA, WIDTH
from pocketfleet.rules.events import MISS, SONAR, STRIKE, TORPEDO
from pocketfleet.rules.grid import mask_of, square_name
from pocketfleet.store.settings import PACE
from pocketfleet.ui.faces import draw_face
from pocketfleet.ui.grid import AIMED
from pocketfleet.ui.screen import (
    PANEL,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    Timed,
    draw_keys,
    squeeze,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View

SKY, SEA_LEVEL = 9, 30  # the first rows of each, in the scene beside the grid
_LINK_MS = 1500  # for how long a flight may go on, to hide the wait for an answer
# Sprites, by their characters.
_GUN, _GUN_FIRING = "78"
_CARRIERS = {STRIKE: "9", TORPEDO: ":"}


class Flight(Timed):
    """A shell's arc, a plane, a torpedo's wake or a sonar's rings."""

    frame_ms = 60

    def __init__(self, app: App, view: View, weapon: int, squares: bytes) -> None:
        self.view, self.weapon, self.squares = view, weapon, squares
        self.caller, self.sprites = view.match.caller, view.scenes
        self.show_ms = (900 if weapon else 500) // (2 if app.settings.get(PACE) else 1)

    def draw(self, canvas: Canvas) -> None:
        view, level = self.view, self.view.session.setup.seats[self.caller].level
        view.draw_grid(canvas, self.caller)
        if len(self.squares) > 1:
            view.grid.stamp(canvas, mask_of(self.squares), AIMED)
        else:
            view.grid.put_cursor(canvas, self.squares[0])
        name = view.name_of(self.caller)
        ours = self.caller == view.seat and view.own_fleet
        canvas.centre("Fire!" if ours else squeeze(canvas, name, " fires"), PANEL_MIDDLE, 0)
        if level:
            draw_face(canvas, level, WIDTH - 22, 33)
        middle = PANEL + 18 if level else PANEL_MIDDLE
        if len(self.squares) > 1 and self.weapon != TORPEDO:
            canvas.centre(str(len(self.squares)), middle, 33, canvas.large)
            canvas.centre("shots", middle, 48)
        else:
            canvas.centre(square_name(self.squares[0]), middle, 37, canvas.large)
        draw_keys(canvas, "Skip", "", PANEL)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        draw_sea(canvas, PANEL, self.frame)
        along = min(100, 100 * self.frame * self.frame_ms // self.show_ms)  # per cent
        if self.weapon == SONAR:
            for ring in range(self.frame % 4, 12, 4):
                canvas.box(
                    PANEL_MIDDLE - 2 - 2 * ring, 19 - ring * 4 // 5, 5 + 4 * ring, 1 + ring * 8 // 5
                )
        elif self.weapon:
            canvas.text(_CARRIERS[self.weapon], PANEL + along * 38 // 100, SKY, self.sprites)
        elif self.caller in self.view.session.people:
            canvas.text(_GUN if self.frame > 1 else _GUN_FIRING, PANEL, SKY, self.sprites)
            rise = (along - 45) ** 2 // 180
            canvas.fill(PANEL + 20 + along * 38 // 100, SKY + rise, 3, 2)
        else:  # it comes at us, and grows
            side = 1 + along // 14
            canvas.fill(WIDTH - 8 - along * 44 // 100, SKY + along**2 // 800, side, side)

    def lingers(self, age_ms: int) -> bool:
        session = self.view.session
        return session.linked and session.match.calls == self.view.match.calls and age_ms < _LINK_MS


class Ripple(Timed):
    """One answer among the several of a volley."""

    show_ms = 130

    def __init__(self, view: View) -> None:
        self.view = view

    def draw(self, canvas: Canvas) -> None:
        view, call = self.view, self.view.landed[-1]
        view.draw_grid(canvas, call.caller)
        view.grid.stamp(canvas, mask_of(view.match.volley), AIMED)
        view.grid.put_cursor(canvas, call.square)
        canvas.centre(view.name_of(call.caller), PANEL_MIDDLE, 0)
        canvas.centre(
            str(sum(each.news() > MISS for each in view.landed)), PANEL_MIDDLE, 18, canvas.large
        )
        canvas.centre(f"hit of {len(view.landed)}", PANEL_MIDDLE, 36)
        draw_keys(canvas, "Skip", "", PANEL)

    def lingers(self, age_ms: int) -> bool:
        return self.view.session.linked and not self.view.behind() and age_ms < _LINK_MS


def draw_sea(canvas: Canvas, left: int, frame: int) -> None:
    """Clear the scene, and roll its waves on."""
    canvas.fill(left, SKY, PANEL_WIDTH, SEA_LEVEL + 2 - SKY, 0)
    canvas.tint(left, SEA_LEVEL, PANEL_WIDTH, 2, SEA)
    for x in range(left + frame // 2 % 2, left + 56, 6):
        canvas.fill(x, SEA_LEVEL, 3, 1)
        canvas.fill(x + 3, SEA_LEVEL + 1, 3, 1)
