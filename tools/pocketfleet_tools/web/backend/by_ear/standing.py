"""How a battle stands: the ships that are left, and the last shots. All of it is public."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.folding import fold
from pocketfleet.rules.grid import square_name
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.view import View
    from pocketfleet.rules.commentary import Call


def standing(view: View) -> list[str]:
    """A sentence for each thing."""
    lines = _ships_left(view) + _weapons_left(view)
    calls = _last_turns(view)
    return lines + [say("Last shots") if calls else say("No calls yet")] + calls


def call_words(call: Call, view: View) -> str:
    """Such as "Dad B1: sunk, Cruiser"."""
    said = [call.outcome()]
    if view.match.rules.most_players > 2:
        said += [view.names[seat] for seat in call.struck]
    said += [ship_title(call.ship)] if call.ship else []
    return f"{view.names[call.caller]} {square_name(call.square)}: {', '.join(said)}"


def _ships_left(view: View) -> list[str]:
    match, lines = view.match, []
    if match.rules.most_players > 2:  # where only a battleship's sinking is told
        return [say("Still in: {names}", names=", ".join(view.names[n] for n in match.playing))]
    for seat in (1 - view.seat, view.seat):
        afloat = [
            f"{ship_title(match.rules.ships[ship])} {match.rules.lengths[ship]}"
            for ship in view.chart(seat).afloat
        ]
        left, name = match.waters[seat].afloat(), view.names[seat]
        lines.append(say("Ships afloat for {name}: {ships}", name=name, ships=left))
        lines.append(", ".join(afloat) if len(afloat) == left else "")
    return lines


def _weapons_left(view: View) -> list[str]:
    if not hasattr(view.match, "armed"):
        return []
    from pocketfleet.variants.weapons.reach import WEAPON_NAMES

    lines = []
    for seat in (view.seat, 1 - view.seat):
        held = [say(name) for bit, name in WEAPON_NAMES.items() if view.match.armed(seat) & bit]
        weapons = ", ".join(sorted(held)) or say("none")
        lines.append(say("Weapons of {name}: {weapons}", name=view.names[seat], weapons=weapons))
    return lines


def _last_turns(view: View) -> list[str]:
    """Each seat's last run of calls, the latest last."""
    again, calls = view.match.afresh(), []  # type: ignore[var-annotated]
    for _, event in fold(again, view.session.log[: view.position]):
        if event[0] == events.ANSWERS:
            call = again.read(event)
            if calls and calls[-1].caller != call.caller:
                calls = [each for each in calls if each.caller != call.caller]
            calls.append(call)
    return [call_words(call, view) for call in calls]
