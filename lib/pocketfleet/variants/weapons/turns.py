"""Telling what a weapon does."""

from __future__ import annotations

from pocketfleet.layout.shots import draw_sea
from pocketfleet.layout.weapons import draw_carrier
from pocketfleet.rules.events import HIT
from pocketfleet.rules.grid import square_name
from pocketfleet.ui.match.flight import Flight
from pocketfleet.ui.match.impact import READING_MS, Impact
from pocketfleet.ui.match.volleys import VolleyTurns, best_of
from pocketfleet.variants.weapons.reach import SONAR, TORPEDO, WEAPON_NAMES
from pocketfleet.variants.weapons.referee import as_armed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.match.battle import Battle


class ArmedTurns(VolleyTurns):
    """The weapons themselves are in the pause menu."""

    def keys(self) -> tuple[str, str]:
        return "Fire", "Arms" if as_armed(self.view.match).armed(self.view.seat) else "Menu"

    def flight(self, squares: bytes) -> Flight:
        weapon = as_armed(self.view.match).weapon
        return WeaponFlight(self.battle, squares, weapon) if weapon else super().flight(squares)

    def impact(self, calls: list[Call]) -> Impact:
        if calls[0].kind == SONAR:
            return Echo(self.battle, calls[0])
        if calls[0].kind != TORPEDO:
            return super().impact(calls)
        impact = Impact(self.battle, best_of(calls))
        impact.show_ms += READING_MS * (len(calls) > 1)
        return impact


class WeaponFlight(Flight):
    """A plane, a torpedo's wake or a sonar's rings."""

    show_ms = 900

    def __init__(self, battle: Battle, squares: bytes, weapon: int) -> None:
        super().__init__(battle, squares, WEAPON_NAMES[weapon])
        self.weapon = weapon

    def target(self) -> tuple[str, str]:
        return (square_name(self.squares[0]), "") if self.weapon == TORPEDO else super().target()

    def animate(self, canvas: Canvas) -> None:
        draw_sea(canvas, self.frame)
        draw_carrier(canvas, self.board, self.weapon, self.frame, min(100, self.along()))


class Echo(Impact):
    """A sonar's count, over a quiet sea."""

    def __init__(self, battle: Battle, call: Call) -> None:
        super().__init__(battle, call, HIT)
        self.word, self.details = str(call.found), "ship squares"

    def cue(self) -> str:
        return "echo" if self.call.found else "silence"

    def animate(self, canvas: Canvas) -> None:
        draw_sea(canvas, self.frame)


TURNS = ArmedTurns
