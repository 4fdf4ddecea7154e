"""The match in a handheld's `nvm`, as a record that `replay` reads."""

from __future__ import annotations

from pocketfleet.link.seals import SALT_BYTES
from pocketfleet.rules import events
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import Match
from pocketfleet.rules.setup import Setup
from pocketfleet.store.save import FLEET, LINK, MATCH, Save
from pocketfleet_tools.records.notation import format_fleet


def record_from_nvm(nvm: bytes) -> str | None:
    """None until every fleet is known and the dice are thrown; a link reveals fleets at the end."""
    try:
        return _record(Save(bytearray(nvm)))
    except RuleError:
        return None


def _record(save: Save) -> str | None:
    setup = Setup.decode(save.get(MATCH))
    rules, names = setup.rules, setup.names
    log = list(events.events_in(save.log))
    spots = [save.get(FLEET + n)[-2 * len(rules.ships) :] for n in range(len(names))]
    for event in log:
        if event[0] & events.KIND == events.REVEAL:
            spots[event[0] & events.SEAT] = event[1 + SALT_BYTES :]
    fleets = [Fleet(rules, each) for each in spots]
    if not all(spots) or not any(event[0] == events.DICE for event in log):
        return None
    lines = [f"rules {' '.join(rules.words)}"]
    lines += [f"player {name}: {format_fleet(f)}" for name, f in zip(names, fleets, strict=True)]
    match, turns, volley = Match(rules, len(names)), [], b""

    def answer(event: bytes) -> None:
        nonlocal volley
        if volley:  # a turn is written once it is heard, after any resignation that came first
            turns.append(" ".join(map(square_name, volley)))
        volley = b""
        match.apply(event)

    for event in log:
        if event[0] == events.ANSWERS:
            answer(event)
        elif event[0] < events.SEAL:
            match.apply(event)
        if event[0] == events.DICE:
            lines.append(f"first {names[match.caller]}")
        elif event[0] == events.CALL:
            volley = match.volley
        elif event[0] & events.KIND == events.RESIGN:
            turns.append(f"resign {names[event[0] & events.SEAT]}")
        while match.awaits_answers() and not save.get(LINK):
            square = match.volley[0]
            answer(
                match.pack([fleets[n].answer(square, match.waters[n]) for n in match.opponents()])
            )
    return "\n".join(lines + turns) + "\n"
