"""Where the admiral's notes are kept.

On the usual grid, four players can have their own; the journal has no room for more. Notes on
the other sizes of grid are shared.
"""

from __future__ import annotations

from pocketfleet.store.save import HABITS, OWN_HABITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.roster import Roster

_OWN_SIZE = 10
_MOST_OWN = 4


def notes_on(roster: Roster, name: str, size: int) -> bytes:
    """The notes on a player. Format 1's, which were of nobody in particular, go to the first."""
    player, save = roster.named(name), roster.save
    own = save.get(OWN_HABITS + player.slot) if player and size == _OWN_SIZE else b""
    return own or save.get(HABITS + size)


def values_for(roster: Roster, name: str, size: int, notes: bytes) -> dict[int, bytes]:
    """What to save so as to keep them, which is nothing for a guest or a fifth player."""
    player, save = roster.named(name), roster.save
    if size != _OWN_SIZE:
        return {HABITS + size: notes}
    known = [each for each in roster.players if save.get(OWN_HABITS + each.slot)]
    if player and (player in known or len(known) < _MOST_OWN):
        return {OWN_HABITS + player.slot: notes, HABITS + size: b""}
    return {}
