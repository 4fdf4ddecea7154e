"""A match in words, for `replay`, the console and the screen."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import NOBODY, Match

VERDICTS = ("miss", "hit", "sunk")


class Call:
    """One answered square, read from its ANSWERS event before that is applied."""

    def __init__(self, match: Match, event: bytes) -> None:
        self.caller, self.square, self.target = match.caller, match.volley[0], match.opponents()[0]
        self.verdict = events.MISS
        self.struck: list[int] = []
        self.sunk: list[int] = []
        self.ship = ""  # the one that sank, where the rules name it
        for seat, answer in match.unpack(event):
            self.verdict = max(self.verdict, min(answer, events.SUNK))
            if answer >= events.HIT:
                self.struck.append(seat)
            if answer >= events.SUNK:
                self.sunk.append(seat)
                ship = 0 if match.rules.decoys else answer - events.NAMED
                if 0 <= ship < len(match.rules.ships):
                    self.ship = match.rules.ships[ship]


def event_line(match: Match, names: list[str], event: bytes) -> str | None:
    """The line for an event that is yet to be applied, if it has one."""
    if event[0] & events.KIND == events.RESIGN and event[0] & events.SEAT in match.playing:
        return f"{names[event[0] & events.SEAT]} resigns"
    if event[0] != events.ANSWERS or not match.awaits_answers():
        return None
    call, said = Call(match, event), []
    for seat in call.struck:
        words = f"sunk {names[seat]} {call.ship}" if seat in call.sunk else "hit " + names[seat]
        said.append(words.strip())
    return f"{names[call.caller]} {square_name(call.square)}: {', '.join(said) or 'miss'}"


def closing_line(match: Match, names: list[str]) -> str:
    """How the match ended, or whose turn it is."""
    if not match.over:
        return "next " + names[match.caller]
    return "void" if match.winner == NOBODY else "winner " + names[match.winner]


def ship_title(name: str) -> str:
    """Such as "Cruiser"."""
    return "PT boat" if name == "pt" else name[:1].upper() + name[1:]
