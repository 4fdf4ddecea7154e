"""The host's lobby, where guests gather. It is a stage, which leaves the line-up its room."""

from __future__ import annotations

from pocketfleet.layout.link import lines_of
from pocketfleet.seats.remote.beginning import save_linked
from pocketfleet.seats.remote.rule_names import rules_page
from pocketfleet.seats.remote.signal import NO_RELAY, LinkScreen, is_shut_out
from pocketfleet.store.ticket import Ticket
from pocketfleet.ui.kit.screen import A
from pocketfleet.words import phrase, say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.link.lobby import Lobby
    from pocketfleet.rules.setup import Seat
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


_LINES = 4  # that a `LinkScreen` has room for


def gather(app: App, lobby: Lobby, seats: list[Seat]) -> Flow[bool]:
    """True once the match is saved. `seats` are the host's own."""
    setup = lobby.setup() if (yield Hosting(app, lobby)) else None
    if setup:
        ticket = Ticket(lobby.match_id, 0, b"".join(lobby.tokens()))
        save_linked(app, setup, ticket, [seat for seat in seats if not seat.level])
    return bool(setup)


class Hosting(LinkScreen):
    """Who has joined, and who could not. Closes with True to start."""

    b_does = phrase("Rules")
    is_starting = False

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
        names = [say_name(seat.name, seat.level) for seat in lobby.all_seats()]
        lines = lines_of(canvas, ", ".join(names))
        if is_shut_out(self.app):
            lines.append(say(NO_RELAY))
        elif lobby.refused:
            lines.append(say("No room for {name}", name=say_name(lobby.refused)))
        elif not self.a_does:
            suits_all = lobby.rules.version == 1
            lines.append(
                say("Waiting for others") if suits_all else say("For updated handhelds only")
            )
        rules = rules_page(canvas, lobby.rules, max(1, _LINES - len(lines)), self.beat)
        return (rules + lines)[-_LINES:]

    def press(self, button: int, canvas: Canvas) -> None:
        if button == A and self.a_does:
            self.is_starting = True  # a guest may have come into doubt since the last drawing
        else:
            super().press(button, canvas)

    def check(self) -> None:
        if self.is_starting and self.lobby.setup():
            self.close(True)
        self.is_starting = self.is_starting and bool(self.lobby.tokens())

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        super().tick(age_ms, canvas)
        if self.stale and self.heard != (self.lobby.tokens(), self.lobby.refused):
            self.heard = self.lobby.tokens(), self.lobby.refused
            self.app.alert("news")
