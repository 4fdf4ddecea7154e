"""Hosting a match: its line-up and its lobby, by turns."""

from __future__ import annotations

from pocketfleet.link.frames import ID_BYTES
from pocketfleet.seats.remote.naming import ask_name
from pocketfleet.seats.remote.ports import port_of
from pocketfleet.ui.home.lineup import LineupMenu
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.lobby import Lobby
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def host(app: App) -> Flow[bool | None]:
    """True once the match has begun. B in the lobby goes to the line-up, and the guests stay."""
    lineup = _HostMenu(app, True, say("Host a match"), say("Open the lobby"))
    while (yield from lineup.edit()):
        if not lineup.lobby:
            yield from ask_name(lineup.roster, lineup.seats[0])
        if (yield from staged(_gather(app, lineup), "")):
            port_of(app).lobby_id = b""
            return True
        lineup.row = 1  # on Rules, which is what B says in the lobby
    return None


def _gather(app: App, lineup: _HostMenu) -> Flow[bool]:
    from pocketfleet.seats.remote.gathering import gather

    lobby, port = lineup.lobby, port_of(app)
    if lobby:
        lobby.change(lineup.rules, lineup.seats)
    else:
        from pocketfleet.link.lobby import Lobby

        port.lobby_id = port.lobby_id or app.hardware.random_bytes(ID_BYTES)
        lobby = Lobby(port.lobby_id, lineup.rules, lineup.seats, port.wires, app.chance)
        port.talker, lineup.lobby, lineup.go = lobby, lobby, say("Back to the lobby")
    return (yield from gather(app, lobby, lineup.seats))


class _HostMenu(LineupMenu):
    """The line-up, and under it a way to be rid of a guest."""

    lobby: Lobby | None = None

    def table(self) -> list[Row]:
        rows = super().table()
        if self.lobby and self.lobby.tokens():
            rows.append(Row(say("Turn a guest away"), self._turn_away, self.lobby))
        return rows

    def _turn_away(self, lobby: Lobby) -> Flow[bool | None]:
        rows = [Row(say_name(name), token) for token, name in lobby.guests()]
        token = (yield from Menu(say("Turn away"), rows).run()) if rows else None
        if token:
            lobby.turn_away(token)
        return True if token else None
