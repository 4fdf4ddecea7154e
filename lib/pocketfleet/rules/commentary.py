"""Calls and answers in words, for `replay`, the console and the screen."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.grid import square_name
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules
    from pocketfleet.rules.waters import Waters

VERDICTS = ("miss", "hit", "sunk")


class Call:
    """One answered square. `Match.read` makes it from an ANSWERS event."""

    is_shot = True  # a variant's call may only ask something, and strike nothing
    found = 0  # the answer to such a question
    kind = events.CALL  # of the event that made the call

    def __init__(self, caller: int, square: int) -> None:
        self.caller, self.square = caller, square
        self.verdict = events.MISS
        self.struck: list[int] = []  # the seats that it hit
        self.sunk: list[int] = []  # and those of them that lost a ship
        self.ship = ""  # the one that was struck, where the rules name it
        self.is_repeat = True  # whether everybody had answered it before
        self.does_harm = False  # whether it hit where nobody had

    def add(self, seat: int, answer: int, waters: Waters) -> None:
        """Take in one seat's answer, which its waters do not have yet."""
        verdict, is_new = events.verdict_of(answer), not waters.answered >> self.square & 1
        self.verdict, self.is_repeat = max(self.verdict, verdict), self.is_repeat and not is_new
        if verdict != events.MISS:
            self.struck.append(seat)
            self.does_harm = self.does_harm or is_new
        if verdict == events.SUNK:
            self.sunk.append(seat)
        self.ship = ship_in(answer, waters.rules) or self.ship

    def news(self) -> int:
        """The verdict, as far as it tells anything: a repeated call does no harm."""
        return events.MISS if self.is_repeat else self.verdict

    def outcome(self) -> str:
        """In a word or two."""
        return say(VERDICTS[self.verdict])

    def line(self, names: list[str], rules: Rules) -> str:
        """Such as "Dad B1: sunk Mom cruiser"."""
        said = []
        for seat in self.struck:
            words = f"{'sunk' if seat in self.sunk else 'hit'} {names[seat]}"
            named = self.ship and (seat in self.sunk or rules.named_hits)
            said.append(f"{words} {self.ship}" if named else words)
        return f"{names[self.caller]} {square_name(self.square)}: {', '.join(said) or 'miss'}"


def ship_in(answer: int, rules: Rules) -> str:
    """The ship that an answer names, if it names one."""
    ship = answer - (events.NAMED_HIT if answer >= events.NAMED_HIT else events.NAMED)
    if rules.decoys and answer == events.SUNK:
        ship = 0
    return rules.ships[ship] if 0 <= ship < len(rules.ships) else ""


def ship_title(name: str) -> str:
    """Such as "Cruiser"."""
    title = "PT boat" if name == "pt" else name[:1].upper() + name[1:]
    return say(title)


def answer_words(answer: int, rules: Rules) -> str:
    """Such as "sunk cruiser"."""
    return f"{VERDICTS[events.verdict_of(answer)]} {ship_in(answer, rules)}".strip()


def forfeit_line(name: str) -> str:
    """For a seat that has been caught in a lie."""
    return name + " forfeits"


def winner_line(winner: int, names: list[str]) -> str:
    """Who won, if anybody did."""
    return "void" if winner < 0 else "winner " + names[winner]
