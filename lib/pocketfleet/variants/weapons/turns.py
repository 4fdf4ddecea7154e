"""Telling what a weapon does."""

from __future__ import annotations

from pocketfleet.layout.page import draw_keys
from pocketfleet.layout.shots import draw_aside, draw_sea
from pocketfleet.layout.weapons import draw_carrier
from pocketfleet.rules.events import HIT
from pocketfleet.rules.grid import square_name
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.ui.match.flight import Flight
from pocketfleet.ui.match.impact import READING_MS, Impact
from pocketfleet.ui.match.volleys import VolleyTurns, best_of
from pocketfleet.variants.weapons.reach import SONAR, TORPEDO, WEAPON_NAMES, WEAPONS
from pocketfleet.variants.weapons.referee import as_armed
from pocketfleet.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.kit.screen import Flow
    from pocketfleet.ui.match.battle import Battle


class ArmedTurns(VolleyTurns):
    """The weapons themselves are in the pause menu."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self._armed = [as_armed(battle.view.match).armed(seat) for seat in (0, 1)]  # as last told

    def keys(self) -> tuple[str, str]:
        is_armed = as_armed(self.view.match).armed(self.view.seat)
        return say("Fire"), say("Arms") if is_armed else say("Menu")

    def flight(self, squares: bytes) -> Flight:
        weapon = as_armed(self.view.match).weapon
        return WeaponFlight(self.battle, squares, weapon) if weapon else super().flight(squares)

    def tell(self, calls: list[Call]) -> Flow[None]:
        yield from super().tell(calls)
        match = as_armed(self.view.match)
        if not (match.volley or match.over):
            for seat in self.view.session.people:
                gained = match.armed(seat) & ~self._armed[seat]
                if gained:
                    names = ", ".join(say(WEAPON_NAMES[each]) for each in WEAPONS if gained & each)
                    yield Rearmed(self.view.name_of(seat), names)
            self._armed = [match.armed(0), match.armed(1)]

    def impact(self, calls: list[Call]) -> Impact:
        if calls[0].kind == SONAR:
            return Echo(self.battle, calls[0])
        if calls[0].kind != TORPEDO:
            return super().impact(calls)
        impact = Impact(self.battle, best_of(calls))
        shots = len(calls)
        if not impact.verdict and shots > 1:
            impact.heading = say("{name}: {hits} of {shots}", name=impact.name, hits=0, shots=shots)
            impact.details = say_count("{count} square", "{count} squares", shots)
        impact.show_ms += READING_MS * (shots > 1)
        return impact


class Rearmed(Timed):
    """A lost ship has brought a person's weapon back."""

    def __init__(self, name: str, weapons: str) -> None:
        self.words = say("{name}: {weapons} ready", name=name, weapons=weapons)

    def draw(self, canvas: Canvas) -> None:
        draw_aside(canvas, 0, "", say("REARMED"), self.words, False)
        draw_keys(canvas, say("Skip"), "")


class WeaponFlight(Flight):
    """A plane, a torpedo's wake or a sonar's rings."""

    show_ms = 900

    def __init__(self, battle: Battle, squares: bytes, weapon: int) -> None:
        super().__init__(battle, squares, WEAPON_NAMES[weapon])
        self.weapon = weapon

    def target(self) -> tuple[str, str]:
        return (square_name(self.squares[0]), "") if self.weapon == TORPEDO else super().target()

    def animate(self, canvas: Canvas) -> None:
        draw_sea(canvas, self.board, self.frame)
        draw_carrier(canvas, self.board, self.weapon, self.frame, min(100, self.along()))


class Echo(Impact):
    """A sonar's count, over a quiet sea."""

    def __init__(self, battle: Battle, call: Call) -> None:
        super().__init__(battle, call, HIT)
        self.word, self.details = str(call.found), say("ship squares")

    def cue(self) -> str:
        return "echo" if self.call.found else "silence"

    def animate(self, canvas: Canvas) -> None:
        draw_sea(canvas, self.board, self.frame)


TURNS = ArmedTurns
