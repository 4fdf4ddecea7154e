"""A match in words, for `replay`, the console and the screen."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import NOBODY, Match
from pocketfleet.rules.weapons import weapon_in, weapon_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.rulesets import Rules

VERDICTS = ("miss", "hit", "sunk")


class Call:
    """One answered square, read from its ANSWERS event before that is applied."""

    def __init__(self, match: Match, event: bytes) -> None:
        self.caller, self.square, self.target = match.caller, match.volley[0], match.opponents()[0]
        self.verdict = events.MISS
        self.struck: list[int] = []
        self.sunk: list[int] = []
        self.ship = ""  # the one that was struck, where the rules name it
        self.weapon = match.weapon
        self.found = event[1] if self.weapon == events.SONAR else 0
        self.is_repeat = self.weapon != events.SONAR  # whether everybody had answered it before
        for seat, answer in [] if self.weapon == events.SONAR else match.unpack(event):
            self.is_repeat = self.is_repeat and bool(match.waters[seat].answered >> self.square & 1)
            verdict = events.verdict_of(answer)
            self.verdict = max(self.verdict, verdict)
            if verdict != events.MISS:
                self.struck.append(seat)
            if verdict == events.SUNK:
                self.sunk.append(seat)
            self.ship = ship_in(answer, match.rules) or self.ship

    def news(self) -> int:
        """The verdict, as far as it tells anything: a repeated call does no harm."""
        return events.MISS if self.is_repeat else self.verdict


def ship_in(answer: int, rules: Rules) -> str:
    """The ship that an answer names, if it names one."""
    ship = answer - (events.NAMED_HIT if answer >= events.NAMED_HIT else events.NAMED)
    if rules.decoys and answer == events.SUNK:
        ship = 0
    return rules.ships[ship] if 0 <= ship < len(rules.ships) else ""


def answer_words(answer: int, rules: Rules) -> str:
    """Such as "sunk cruiser"."""
    return f"{VERDICTS[events.verdict_of(answer)]} {ship_in(answer, rules)}".strip()


def event_line(match: Match, names: list[str], event: bytes) -> str | None:
    """The line for an event that is yet to be applied, if it has one."""
    if event[0] & events.KIND == events.RESIGN and event[0] & events.SEAT in match.playing:
        return f"{names[event[0] & events.SEAT]} resigns"
    if weapon_in(event) in (events.TORPEDO, events.STRIKE):
        return f"{names[match.caller]} {weapon_words(event)}"
    if event[0] != events.ANSWERS or not match.awaits_answers():
        return None
    call, said = Call(match, event), []
    if call.weapon == events.SONAR:
        return f"{names[call.caller]} sonar {square_name(call.square)}: {call.found}"
    for seat in call.struck:
        words = f"{'sunk' if seat in call.sunk else 'hit'} {names[seat]}"
        named = call.ship and (seat in call.sunk or match.rules.named_hits)
        said.append(f"{words} {call.ship}" if named else words)
    return f"{names[call.caller]} {square_name(call.square)}: {', '.join(said) or 'miss'}"


def forfeit_line(name: str) -> str:
    """For a seat that has been caught in a lie."""
    return name + " forfeits"


def closing_line(match: Match, names: list[str]) -> str:
    """How the match ended, or whose turn it is."""
    if not match.over:
        return "next " + names[match.caller]
    return winner_line(match.winner, names)


def winner_line(winner: int, names: list[str]) -> str:
    """Who won, if anybody did."""
    return "void" if winner == NOBODY else "winner " + names[winner]


def ship_title(name: str) -> str:
    """Such as "Cruiser"."""
    return "PT boat" if name == "pt" else name[:1].upper() + name[1:]
