"""Hosting a match: its line-up, and the lobby where guests gather."""

from __future__ import annotations

from pocketfleet.layout.link import lines_of
from pocketfleet.link.frames import ID_BYTES
from pocketfleet.link.lobby import Lobby
from pocketfleet.seats.remote.beginning import save_linked
from pocketfleet.seats.remote.naming import ask_name
from pocketfleet.seats.remote.ports import port_of
from pocketfleet.seats.remote.rule_names import rules_page
from pocketfleet.seats.remote.signal import NO_RELAY, LinkScreen, is_shut_out
from pocketfleet.store.ticket import Ticket
from pocketfleet.ui.home.lineup import LineupMenu
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.words import phrase, say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def host(app: App) -> Flow[bool | None]:
    """True once the match has begun. B in the lobby goes to the line-up, and the guests stay."""
    port = port_of(app)
    lineup = _HostMenu(app, True, say("Host a match"), say("Open the lobby"))
    while (yield from lineup.edit()):
        lobby = lineup.lobby
        if lobby:
            lobby.change(lineup.rules, lineup.seats)
        else:
            yield from ask_name(lineup.roster, lineup.seats[0])
            port.lobby_id = port.lobby_id or app.hardware.random_bytes(ID_BYTES)
            lobby = Lobby(port.lobby_id, lineup.rules, lineup.seats, port.wires, app.chance)
            port.talker, lineup.lobby, lineup.go = lobby, lobby, say("Back to the lobby")
        setup = lobby.setup() if (yield Hosting(app, lobby)) else None
        if setup:
            port.lobby_id, people = b"", [seat for seat in lineup.seats if not seat.level]
            save_linked(app, setup, Ticket(lobby.match_id, 0, b"".join(lobby.tokens())), people)
            return True
        lineup.row = 1
    return None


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


class Hosting(LinkScreen):
    """Who has joined, and who could not. Closes with True to start."""

    b_does = phrase("Rules")

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app, say("Hosting"))
        self.lobby, self.heard = lobby, (lobby.tokens(), "")

    def lines(self) -> list[str]:
        lobby, canvas = self.lobby, self.app.canvas
        self.a_does = say("Start") if lobby.setup() else ""
        if lobby.outdated:
            text = say(
                "{name} has gone, or has too old a version. "
                "Pick other rules, or update that handheld.",
                name=say_name(lobby.outdated.people[0].name),
            )
            return lines_of(canvas, text)
        lines = lines_of(canvas, ", ".join(say_name(seat.name) for seat in lobby.all_seats()))
        if is_shut_out(self.app):
            lines.append(say(NO_RELAY))
        elif lobby.refused:
            lines.append(say("No room for {name}", name=say_name(lobby.refused)))
        elif not self.a_does:
            lines.append(
                say("Waiting for others")
                if lobby.rules.version == 1
                else say("For updated handhelds only")
            )
        return (rules_page(canvas, lobby.rules, max(1, 4 - len(lines)), self.beat) + lines)[-4:]

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        super().tick(age_ms, canvas)
        if self.stale and self.heard != (self.lobby.tokens(), self.lobby.refused):
            self.heard = self.lobby.tokens(), self.lobby.refused
            self.app.alert("news")
