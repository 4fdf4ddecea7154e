"""Asking a new handheld's player for a name, before others have to tell them apart."""

from __future__ import annotations

from pocketfleet.ui.kit.waits import staged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.setup import Seat
    from pocketfleet.store.roster import Player, Roster
    from pocketfleet.ui.kit.screen import Flow


def ask_name(roster: Roster, seat: Seat) -> Flow[None]:
    """Only if the seat's player has never given one. B keeps the ready-made name."""
    player = roster.get(seat.player)
    if player and player.is_unnamed:
        yield from staged(_rename(roster, player), "")
        seat.name = player.name


def _rename(roster: Roster, player: Player) -> Flow[None]:
    from pocketfleet.ui.home.players import OnePlayer

    yield from OnePlayer(roster, player).rename()
