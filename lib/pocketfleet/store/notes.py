"""Where a computer player's notes on people are kept.

On the usual grid, four players can have their own; the journal has no room for more. Notes on
the other sizes of grid are shared.
"""

from __future__ import annotations

from pocketfleet.rules.setup import GUEST
from pocketfleet.store.keys import HABITS, MATCH, OWN_HABITS, SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save

_OWN_SIZE = 10
_MOST_OWN = 4


def notes_on(save: Save, player: int, size: int) -> bytes:
    """The notes on a player. Format 1's, which were of nobody in particular, go to the first."""
    own = save.get(OWN_HABITS + player) if player != GUEST and size == _OWN_SIZE else b""
    return own or save.get(HABITS + size)


def keep_notes(save: Save, player: int, size: int, notes: bytes) -> None:
    """Save them, unless they are on a guest or a fifth player."""
    noted = [key - OWN_HABITS for key in save.values if OWN_HABITS <= key < MATCH]
    if size != _OWN_SIZE:
        save.put({HABITS + size: notes})
    elif player != GUEST and (player in noted or len(noted) < _MOST_OWN):
        save.put({OWN_HABITS + player: notes, HABITS + size: b""})


def forget_notes(save: Save, player: int, with_shared: bool = False) -> None:
    """Forget those that are one player's own. The shared ones have that player's fleets too."""
    shared = [key for key in save.values if with_shared and HABITS <= key < SCORES]
    save.put({key: b"" for key in shared + ([] if player == GUEST else [OWN_HABITS + player])})
