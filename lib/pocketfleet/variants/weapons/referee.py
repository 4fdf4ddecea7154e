"""Weapons: a sonar, a torpedo and a strike each, of which one comes back with each ship lost.

A weapon takes the place of the CALL, and its volley is the squares that it reaches.
"""

from __future__ import annotations

from pocketfleet.rules.commentary import Call
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import count, square_name
from pocketfleet.rules.match import Match
from pocketfleet.rules.rulesets import HANDICAPS
from pocketfleet.variants.weapons.reach import (
    SONAR,
    STRIKE,
    TORPEDO,
    WEAPON_NAMES,
    reach,
    sounded,
    weapon_in,
    weapon_words,
)
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.ruleset import Rules


class Sounding(Call):
    """A sonar's count."""

    is_shot = False

    def __init__(self, caller: int, square: int, found: int) -> None:
        super().__init__(caller, square)
        self.found, self.is_repeat = found, False

    def outcome(self) -> str:
        return say("sonar {number}", number=self.found)

    def line(self, names: list[str], rules: Rules) -> str:
        return f"{names[self.caller]} sonar {square_name(self.square)}: {self.found}"


class ArmedMatch(Match):
    """A weapon always ends the turn."""

    def __init__(self, rules: Rules, seat_count: int) -> None:
        super().__init__(rules, seat_count)
        self.weapon = 0  # the one that fired the volley
        self.spent = [b""] * seat_count  # each seat's used weapons, the one used longest ago first

    def armed(self, seat: int) -> int:
        """The weapons that a seat may use now: SONAR, STRIKE and TORPEDO, added up."""
        withheld = self.rules.code >> HANDICAPS + 3 * seat
        return (SONAR | STRIKE | TORPEDO) & ~(withheld | sum(self.spent[seat]))

    def apply(self, event: bytes) -> None:
        weapon = weapon_in(event)
        if self.over or not weapon:
            super().apply(event)
            return
        self.check_aim(event[1])
        if not self.armed(self.caller) & weapon:
            raise RuleError(f"the {WEAPON_NAMES[weapon]} is spent, until a ship is lost")
        volley = reach(event, self.waters[1 - self.caller])
        if not volley:
            raise RuleError(f"that {WEAPON_NAMES[weapon]} would call no square")
        self.volley, self.weapon, self.calls_due = volley, weapon, 0
        self.counted = sounded(event[1], self.rules.grid) if weapon == SONAR else 0
        self._set_spent(self.caller, self.spent[self.caller] + bytes((weapon,)))

    def begin_turn(self, seat: int) -> None:
        super().begin_turn(seat)
        self.weapon = self.counted = 0

    def true_answer(self, seat: int, fleet: Fleet) -> int:
        if self.counted:
            return count(fleet.squares() & self.counted)
        return super().true_answer(seat, fleet)

    def note_answer(self, seat: int, square: int, answer: int) -> bool:
        waters, area = self.waters[seat], self.counted
        if area:
            is_possible = 0 <= answer - count(area & waters.hits) <= count(area & ~waters.answered)
            waters.counts += ((square, area, answer),) if is_possible else ()
            return is_possible
        afloat, is_possible = waters.afloat(), super().note_answer(seat, square, answer)
        if waters.afloat() < afloat:
            self._set_spent(seat, self.spent[seat][1:])
        return is_possible

    def end_call(self, struck: bool) -> None:
        if not self.weapon:
            super().end_call(struck)
        elif not self.volley or (struck and self.weapon == TORPEDO):
            self.pass_turn()

    def read(self, event: bytes) -> Call:
        square = self.volley[0]
        call = Sounding(self.caller, square, event[1]) if self.counted else super().read(event)
        call.kind = self.weapon
        return call

    def line_for(self, event: bytes, names: list[str]) -> str:
        if weapon_in(event) in (TORPEDO, STRIKE):
            return f"{names[self.caller]} {weapon_words(event)}"
        return super().line_for(event, names)

    def _set_spent(self, seat: int, weapons: bytes) -> None:
        self.spent = self.spent[:seat] + [weapons] + self.spent[seat + 1 :]


def as_armed(match: Match) -> ArmedMatch:
    """The match, which has weapons wherever this part's other hooks are called."""
    assert isinstance(match, ArmedMatch)
    return match


MATCH = ArmedMatch
