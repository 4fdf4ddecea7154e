"""The match in a handheld's `nvm`, as a record that `replay` reads."""

from __future__ import annotations

from dataclasses import dataclass, field

from pocketfleet.link.audit import Audit
from pocketfleet.link.seals import Seals
from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.commentary import forfeit_line, winner_line
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import Match
from pocketfleet.rules.setup import Setup
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.save import Save
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.variants.weapons.reach import weapon_in, weapon_words
from pocketfleet_tools.records.heading import PAPER
from pocketfleet_tools.records.notation import format_fleet


def closing_line(match: Match, names: list[str]) -> str:
    """How the match ended, or whose turn it is."""
    return winner_line(match.winner, names) if match.over else "next " + names[match.caller]


@dataclass
class _Turn:
    """A turn in short, and as the console printed it, with the answers of these seats."""

    short: str
    printed: list[str] = field(default_factory=list)
    seats: list[int] = field(default_factory=list)


class _Scribe:
    """Folds a log into turns, and notes whose answers the fleets would not give again."""

    def __init__(self, setup: Setup, fleets: dict[int, Fleet]) -> None:
        self.names, self.fleets = setup.names, fleets
        self.match = new_match(setup.rules, len(setup.names))
        self.first = ""
        self.turns: list[_Turn] = []
        self.astray = set(range(len(setup.names))) - set(fleets)
        self._open = _Turn("")

    def fold(self, event: bytes) -> None:
        """Raises RuleError."""
        match, liars = self.match, len(self.match.liars)
        line = match.line_for(event, self.names)
        if event[0] & events.KIND == events.RESIGN:
            self.break_off()
            self.turns.append(_Turn(f"resign {self.names[event[0] & events.SEAT]}"))
        elif line:
            # A turn is written once it is heard, after any resignation that came first.
            self.turns += [] if self._open.printed else [self._open]
            self._open.printed.append(line)
            self._open.seats = match.opponents()
        if event[0] == events.ANSWERS and match.awaits_answers():
            for seat, answer in match.unpack(event):
                if seat in self.fleets and answer != match.true_answer(seat, self.fleets[seat]):
                    self.astray.add(seat)
        match.apply(event)
        self.turns += [_Turn(forfeit_line(self.names[seat])) for seat in match.liars[liars:]]
        if event[0] == events.DICE:
            self.first = self.names[match.caller]
        elif events.is_call(event):
            squares = " ".join(map(square_name, match.volley))
            self._open.short = weapon_words(event) if weapon_in(event) else squares
        elif not match.volley:
            self._open = _Turn("")

    def answer(self) -> None:
        """Put back the answers that a save leaves out, since its fleets give them again."""
        match = self.match
        while match.awaits_answers():
            self.fold(match.pack([match.true_answer(n, self.fleets[n]) for n in match.opponents()]))

    def break_off(self) -> bool:
        """Note a turn that was heard only in part, and say whether there is one."""
        self.astray.update(self._open.seats)
        return bool(self._open.printed)


def record_from_nvm(nvm: bytes) -> str | None:
    """None until the dice are thrown; on a link, which reveals fleets last, until the end."""
    try:
        return _record(open_save(bytearray(nvm)))
    except RuleError:
        return None


def _record(save: Save) -> str | None:
    saved = SavedMatch(save)
    setup, ticket = read_setup(save), saved.ticket()
    rules, names = setup.rules, setup.names
    fleets = {
        seat: Fleet(rules, saved.fleet(seat)[-2 * len(rules.ships) :])
        for seat in range(len(names))
        if saved.fleet(seat)
    }
    audit = _audit(save, setup, ticket.match_id) if ticket else None
    on_paper = {seat for seat in range(len(names)) if setup.seats[seat].paper}
    if audit:
        fleets = {n: fleet for n, fleet in fleets.items() if n not in audit.charges} | audit.fleets
    elif len(on_paper | set(fleets)) < len(names):
        return None
    scribe = _Scribe(setup, fleets)
    for event in events.events_in(save.log):
        if event[0] != events.ANSWERS and not (audit or on_paper):
            scribe.answer()
        if events.is_move(event):
            scribe.fold(event)
    if not (audit or on_paper):
        scribe.answer()
    match = scribe.match
    if not scribe.first or (audit and not match.over):
        return None
    ending = [closing_line(match, names)] if scribe.break_off() else []
    charges = audit.charges if audit else {}
    found_out = [names[seat] for seat in sorted(charges) if seat not in match.liars]
    if audit and found_out:
        ending = [closing_line(match, names), *map(forfeit_line, found_out)]
        ending.append(winner_line(audit.winner(), names))
    lines = [f"rules {' '.join(rules.words)}"]
    for seat, name in enumerate(names):
        parts = [PAPER] if seat in scribe.astray else []
        parts += [format_fleet(fleets[seat])] if seat in fleets else []
        charge = f"  # {charges[seat]}" if seat in charges else ""
        lines.append(f"player {name}: {', '.join(parts)}{charge}")
    lines.append(f"first {scribe.first}")
    for turn in scribe.turns:
        heard = (on_paper | scribe.astray).intersection(turn.seats)
        lines += turn.printed if heard else [turn.short]
    return "\n".join(lines + ending) + "\n"


def _audit(save: Save, setup: Setup, match_id: bytes) -> Audit:
    seals = Seals(new_match(setup.rules, len(setup.names)))
    for event in events.events_in(save.log):
        seals.apply(event)
    audit = Audit(seals)
    for _ in audit.run(match_id, save.log):
        pass
    return audit
