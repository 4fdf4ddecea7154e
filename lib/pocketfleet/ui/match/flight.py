"""A shot on its way."""

from __future__ import annotations

from pocketfleet.layout.grid_view import AIMED
from pocketfleet.layout.shots import draw_caller, draw_sea, draw_shell, draw_target
from pocketfleet.rules.grid import mask_of, square_name
from pocketfleet.store.settings import PACE
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.match.battle import Battle


class Flight(Timed):
    """A shell's arc. Its sound starts as soon as the screen is made."""

    frame_ms, show_ms = 60, 500

    def __init__(self, battle: Battle, squares: bytes, cue: str = "whistle") -> None:
        self.view, self.board, self.squares = battle.view, battle.board, squares
        self.caller = self.view.match.caller
        self.show_ms //= 2 if battle.app.settings.get(PACE) else 1
        battle.app.cues.play(cue)

    def target(self) -> tuple[str, str]:
        """What it is aimed at, in large letters and in small."""
        if len(self.squares) > 1:
            return str(len(self.squares)), say_count("shot", "shots", len(self.squares))
        return square_name(self.squares[0]), ""

    def draw(self, canvas: Canvas) -> None:
        view, board = self.view, self.board
        board.draw_grid(canvas, self.caller)
        if len(self.squares) > 1:
            board.grid.stamp(canvas, mask_of(self.squares), AIMED)
        else:
            board.grid.put_cursor(canvas, self.squares[0])
        if self.caller == view.seat and view.own_fleet:
            draw_caller(canvas, board, self.squares[0], "", say("Fire!"), say("Skip"))
        else:
            name = view.names[self.caller]
            words = say("{name} fires", name=name)
            draw_caller(canvas, board, self.squares[0], name, words, say("Skip"))
        draw_target(canvas, self.board, view.session.setup.seats[self.caller].level, *self.target())
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        draw_sea(canvas, self.board, self.frame)
        is_ours = self.caller in self.view.session.people
        draw_shell(canvas, self.board, is_ours, self.frame, min(100, self.along()))

    def lingers(self, age_ms: int) -> bool:
        """Stay in the air while the answer is still on its way from another handheld."""
        session = self.view.session
        return session.match.calls == self.view.match.calls and age_ms < session.answer_ms
