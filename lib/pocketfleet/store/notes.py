"""Where a computer player's notes on people are kept: on how they hide, and on how they search.

On the usual grid, four players can have their own; the journal has no room for more. Notes on
the other sizes of grid are shared, by those who have played there.
"""

from __future__ import annotations

from pocketfleet.rules.setup import GUEST
from pocketfleet.store.keys import HABITS, OWN_HABITS, OWN_SEARCHES, SEARCHES, SHARERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save

_OWN_SIZE = 10
_SHARED_SIZES = (8, 12)
_MOST_OWN, _SLOTS = 4, 8
_ANYBODY = 0xFF


def notes_on(save: Save, player: int, size: int) -> bytes:
    """The notes on where a player hides.

    Format 1's were on nobody in particular. They serve for all, until one player takes them over.
    """
    own = save.get(OWN_HABITS + player) if player != GUEST and size == _OWN_SIZE else b""
    return own or save.get(HABITS + size)


def own_notes_on(save: Save, player: int, size: int, players: list[int]) -> bytes:
    """As `notes_on`, but empty if another of `players` has a share in them."""
    others = sum(1 << slot for slot in players if slot != player)
    is_shared = size != _OWN_SIZE and _sharers(save, size) & others
    return b"" if is_shared else notes_on(save, player, size)


def keep_notes(save: Save, player: int, size: int, notes: bytes) -> None:
    """Save notes on where a player hides. A guest or a fifth player has none of their own."""
    if size in _SHARED_SIZES:
        _share(save, player, size, HABITS + size, notes)
    elif size == _OWN_SIZE and _has_room(save, player):
        save.put({OWN_HABITS + player: notes, HABITS + size: b""})


def searches_of(save: Save, player: int, size: int) -> bytes:
    """The notes on where a player looks."""
    if size != _OWN_SIZE:
        return save.get(SEARCHES + size // 4) if size in _SHARED_SIZES else b""
    return b"" if player == GUEST else save.get(OWN_SEARCHES + player)


def keep_searches(save: Save, player: int, size: int, notes: bytes) -> None:
    """Save notes on where a player looks, with the same limits as `keep_notes`."""
    if size in _SHARED_SIZES:
        _share(save, player, size, SEARCHES + size // 4, notes)
    elif size == _OWN_SIZE and _has_room(save, player):
        save.put({OWN_SEARCHES + player: notes})


def forget_notes(save: Save, player: int, with_shared: bool = False) -> None:
    """Forget the notes that a player is in, and if `with_shared`, those that may be on anybody."""
    keys = [] if player == GUEST else [OWN_HABITS + player, OWN_SEARCHES + player]
    keys += [HABITS + _OWN_SIZE] if with_shared else []
    for size in _SHARED_SIZES:
        sharers = _sharers(save, size)
        if sharers & _bit_of(player) and (with_shared or sharers != _ANYBODY):
            keys += [HABITS + size, SEARCHES + size // 4, SHARERS + size // 4]
    save.put({key: b"" for key in keys})


def _share(save: Save, player: int, size: int, key: int, notes: bytes) -> None:
    save.put({key: notes, SHARERS + size // 4: bytes((_sharers(save, size) | _bit_of(player),))})


def _sharers(save: Save, size: int) -> int:
    """A bit for each player who has a share in a grid's notes."""
    sharers = save.get(SHARERS + size // 4)
    if sharers:
        return sharers[0]
    return _ANYBODY if save.get(HABITS + size) else 0  # older formats did not say who


def _bit_of(player: int) -> int:
    return _ANYBODY if player == GUEST else 1 << player


def _has_room(save: Save, player: int) -> bool:
    noted = {key % _SLOTS for key in save.values if OWN_HABITS <= key < OWN_SEARCHES + _SLOTS}
    return player != GUEST and (player in noted or len(noted) < _MOST_OWN)
