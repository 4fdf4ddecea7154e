"""Where a computer player's notes on people are kept: on how they hide, and on how they search.

On the usual grid, four players can have their own; the journal has no room for more. Notes on
the other sizes of grid are shared.
"""

from __future__ import annotations

from pocketfleet.rules.setup import GUEST
from pocketfleet.store.keys import HABITS, OWN_HABITS, OWN_SEARCHES, SCORES, SEARCHES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save

_OWN_SIZE = 10
_SHARED_SIZES = (8, 12)
_MOST_OWN, _SLOTS = 4, 8


def notes_on(save: Save, player: int, size: int) -> bytes:
    """The notes on a player. Format 1's, which were of nobody in particular, go to the first."""
    own = save.get(OWN_HABITS + player) if player != GUEST and size == _OWN_SIZE else b""
    return own or save.get(HABITS + size)


def keep_notes(save: Save, player: int, size: int, notes: bytes) -> None:
    """Save them, unless they are on a guest or a fifth player."""
    if size != _OWN_SIZE:
        save.put({HABITS + size: notes})
    elif _has_room(save, player):
        save.put({OWN_HABITS + player: notes, HABITS + size: b""})


def searches_of(save: Save, player: int, size: int) -> bytes:
    """The notes on where a player looks."""
    if size != _OWN_SIZE:
        return save.get(SEARCHES + size // 4) if size in _SHARED_SIZES else b""
    return b"" if player == GUEST else save.get(OWN_SEARCHES + player)


def keep_searches(save: Save, player: int, size: int, notes: bytes) -> None:
    """Save them, for those whom `keep_notes` has room for."""
    if size in _SHARED_SIZES:
        save.put({SEARCHES + size // 4: notes})
    elif size == _OWN_SIZE and _has_room(save, player):
        save.put({OWN_SEARCHES + player: notes})


def forget_notes(save: Save, player: int, with_shared: bool = False) -> None:
    """Forget those that are one player's own. The shared ones have that player's fleets too."""
    shared = [key for key in save.values if with_shared and HABITS <= key < SCORES]
    own = [] if player == GUEST else [OWN_HABITS + player, OWN_SEARCHES + player]
    save.put({key: b"" for key in shared + own})


def _has_room(save: Save, player: int) -> bool:
    noted = {key % _SLOTS for key in save.values if OWN_HABITS <= key < OWN_SEARCHES + _SLOTS}
    return player != GUEST and (player in noted or len(noted) < _MOST_OWN)
