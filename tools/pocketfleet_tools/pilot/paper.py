"""Somebody with a fleet on paper, who reads the called square off the screen and answers it."""

from __future__ import annotations

from pocketfleet.rules.commentary import VERDICTS, ship_in, ship_title
from pocketfleet.rules.events import verdict_of
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import count, square_name, squares_in
from pocketfleet.rules.waters import Waters
from pocketfleet.variants.weapons.reach import sounded
from pocketfleet_tools.pilot.pilot import Pilot
from pocketfleet_tools.pilot.screen_text import find, is_at

_SIGNS = {"[": "A", ">": "RIGHT", "^": "UP", "~": "DOWN", "<": "LEFT"}
_COLUMN = 69  # where the options' words start
_GUARD_MS = 260  # for which a new question ignores presses


class PaperPlayer:
    """`step` stands in for the pilot's own."""

    def __init__(self, pilot: Pilot, name: str, fleet: Fleet) -> None:
        self.pilot, self.name, self.fleet = pilot, name, fleet
        self.waters = Waters(fleet.rules)

    def asked(self) -> int | None:
        """The square that this player is being asked about."""
        if not self.pilot.sees(f"asks {self.name}:"):
            return None
        self.pilot.settle()
        pixels, squares = self.pilot.handheld.pixels(), squares_in(self.fleet.rules.grid)
        named = [square for square in squares if find(pixels, square_name(square), "huge")]
        return max(named, default=None)  # A10, and not the A1 in it

    def step(self) -> bool:
        """Answer truly if asked, or else do the pilot's next plain thing."""
        square = self.asked()
        if square is None:
            return self.pilot.step()
        if self.pilot.sees("Sonar"):
            self.pick(
                f"Sonar {count(self.fleet.squares() & sounded(square, self.fleet.rules.grid))}"
            )
            return True
        answer = self.fleet.answer(square, self.waters)
        self.waters.take(square, answer)
        self.say(answer)
        return True

    def say(self, answer: int) -> None:
        """Enter an answer, true or not."""
        self.pick(ship_title(VERDICTS[verdict_of(answer)]))
        if self.pilot.sees("which?"):
            self.pick(ship_title(ship_in(answer, self.fleet.rules)))

    def pick(self, label: str) -> None:
        """Press the button that is shown beside an option."""
        pilot = self.pilot
        pilot.bench.wait(_GUARD_MS)
        for _ in range(4):
            pixels = pilot.handheld.pixels()
            for y in (y for y in range(10, 57) if is_at(pixels, label, "font", _COLUMN, y)):
                for sign, button in _SIGNS.items():
                    if any(is_at(pixels, sign, "font", x, y) for x in range(57, 61)):
                        pilot.press(button)
                        return
            pilot.press("LEFT")  # "More"
        raise LookupError(f"no option says {label!r}")
