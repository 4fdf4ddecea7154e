"""Hosting a linked match, or finding one and joining it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW, WIDTH
from pocketfleet.link.finder import Finder, Listing
from pocketfleet.link.frames import ID_BYTES, TOKEN_BYTES
from pocketfleet.link.lobby import Lobby
from pocketfleet.rules.rulesets import FAMILY, Rules
from pocketfleet.rules.setup import MOST_SEATS, PERSON, Seat, Setup, plain_name
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import Ticket
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, wiring_problems, wrap
from pocketfleet.ui.lineup import LineupMenu
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.screen import FOOTER, LINES, MIDDLE
from pocketfleet.ui.seats import edit_seat
from pocketfleet.ui.signal import BEAT_MS, LinkScreen, draw_signal, port_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App) -> Flow[str | None]:
    """Until B, or until a linked match has been saved."""
    yield from wiring_problems(app)
    after: str | None = yield from Matches(app).run()
    port_of(app).talker = None
    return after


class Matches(Menu):
    """The matches that can be heard, above the ways to start one. It keeps itself up to date."""

    def __init__(self, app: App) -> None:
        super().__init__("Link")
        self.app, self.port, self.beat, self.listed = app, port_of(app), 0, 0
        self.finder = Finder(app.hardware.random_bytes(TOKEN_BYTES), self.port.wires, app.chance)
        self._read_lineup()

    def _read_lineup(self) -> None:
        self.roster = Roster(self.app.save)
        self.lineup = Lineup(self.roster, is_open=True)
        self.people = [seat for seat in self.lineup.seats if seat.level == PERSON]

    def table(self) -> list[Row]:
        self.port.talker, people = self.finder, self.people
        rows = [Row(self._label(each), self._join, each) for each in self.finder.listings]
        if self.row:  # a cursor that has been moved stays on its row
            self.row = max(0, self.row + len(rows) - self.listed)
        self.listed = len(rows)
        here = people[0].name if len(people) == 1 else str(len(people))
        return rows + [Row("Host a match", self._host), Row("Players here", self._edit, value=here)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.fill(102, 0, 18, 8, 0)  # the bars take the place of the menu's arrows
        draw_signal(self.app, canvas, self.beat)
        if len(self.rows) > LINES:
            canvas.centre(DOWN_ARROW if self.row < LINES else UP_ARROW, MIDDLE, FOOTER)
        if self.finder.other_version and len(self.rows) < 4:
            canvas.centre(f"A host has link version {self.finder.other_version}.", MIDDLE, 38)
            canvas.centre("Update this handheld.", MIDDLE, 47)
        elif not self.listed:
            canvas.text("Looking for a host" + "..."[: self.beat % 4], 22, 40)

    def a_does(self) -> str:
        return "Join" if self.row < self.listed else "OK"

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms // BEAT_MS != self.beat:
            self.beat, self.stale, self.rows = age_ms // BEAT_MS, True, self.table()

    def _label(self, listing: Listing) -> str:
        rules = " ".join(listing.rules.words) if listing.rules else "new rules"
        return self.app.canvas.font.fit(f"Join {listing.host}: {rules}", WIDTH - 4)

    def _edit(self) -> Flow[None]:
        lineup = self.lineup
        yield from PeopleHere(self.roster, self.people).run()
        lineup.seats = self.people
        if len(self.people) >= lineup.rules.most_players:
            lineup.rules = Rules(FAMILY)
        lineup.keep()
        self.row = 0

    def _host(self) -> Flow[str | None]:
        """B in the lobby goes back to the line-up, and the guests stay while it is changed."""
        app, port = self.app, self.port
        lineup, lobby = LineupMenu(app, True, "Host a match", "Open the lobby"), None
        while (yield from lineup.edit()):
            if lobby:
                lobby.change(lineup.rules, lineup.seats)
            else:
                port.lobby_id = port.lobby_id or app.hardware.random_bytes(ID_BYTES)
                lobby = Lobby(port.lobby_id, lineup.rules, lineup.seats, port.wires, app.chance)
                port.talker, lineup.go = lobby, "Back to the lobby"
            setup = lobby.setup() if (yield Hosting(app, lobby)) else None
            if setup:
                port.lobby_id, people = b"", [seat for seat in lineup.seats if not seat.level]
                return self._begin(
                    setup, Ticket(lobby.match_id, 0, b"".join(lobby.tokens())), people
                )
            lineup.row = 1
        self._read_lineup()
        return None

    def _join(self, listing: Listing) -> Flow[str | None]:
        finder = self.finder
        if not listing.problem:
            finder.join(listing, self.people, self.app.now)
            yield Joining(self.app, finder)
            listing = finder.chosen or listing
            if finder.setup:
                ticket = Ticket(listing.match_id, finder.handheld)
                return self._begin(finder.setup, ticket, self.people)
        turned_away = finder.turned_away
        finder.join(listing, [], self.app.now)
        if listing.problem or turned_away:
            self.app.alert("news")
        if listing.problem:
            text = f"This handheld cannot play {listing.host}'s match: {listing.problem}. "
            yield Pages("New rules", text + "Update it, or ask for other rules.")
        elif turned_away:
            yield Pages("Too late", "That match has begun without us.")
        return None

    def _begin(self, setup: Setup, ticket: Ticket, people: list[Seat]) -> str:
        _identify(setup, ticket.handheld, people, Roster(self.app.save))
        begin_match(self.app.save, setup, self.app.chance.draw(4), ticket)
        return stages.MATCH


def _identify(setup: Setup, handheld: int, people: list[Seat], roster: Roster) -> None:
    """Say who is in each seat. Of those elsewhere there is only a name, perhaps shortened."""
    seats = [seat for seat in setup.seats if not seat.level]
    for seat, person in zip([seat for seat in seats if seat.handheld == handheld], people):
        seat.player = person.player
    for seat in seats:
        free = [each for each in roster.players if each.slot not in [s.player for s in seats]]
        alike = [each for each in free if seat.name in (each.name, plain_name(each.name))]
        if seat.handheld != handheld and len(alike) == 1 and not alike[0].is_unnamed:
            seat.player = alike[0].slot


class PeopleHere(Menu):
    """Who sits at this handheld."""

    def __init__(self, roster: Roster, people: list[Seat]) -> None:
        super().__init__("Players here")
        self.roster, self.people = roster, people

    def table(self) -> list[Row]:
        people = self.people
        rows = [
            Row(f"Seat {n + 1}", self._edit, n, value=seat.name) for n, seat in enumerate(people)
        ]
        if len(people) < MOST_SEATS - 1:
            rows.append(Row("Add a seat", self._edit, len(people)))
        return rows

    def _edit(self, number: int) -> Flow[None]:
        yield from edit_seat(self.roster, self.people, number, fewest=1, computers=False)


class Hosting(LinkScreen):
    """Who has joined, and who could not. Closes with True to start."""

    b_does = "Rules"

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app, "Hosting")
        self.lobby, self.heard = lobby, (lobby.tokens(), "")

    def lines(self) -> list[str]:
        lobby, font = self.lobby, self.app.canvas.font
        self.a_does = "Start" if lobby.setup() else ""
        if lobby.outdated:
            text = f"{lobby.outdated.people[0].name} has gone, or has too old a version."
            return wrap(text + " Pick other rules, or update that handheld.", font)
        lines = wrap(", ".join(seat.name for seat in lobby.all_seats()), font)
        if lobby.refused:
            lines.append("No room for " + lobby.refused)
        elif not self.a_does:
            lines.append(
                "Waiting for others" if lobby.rules.version == 1 else "For updated handhelds only"
            )
        return ([font.fit(" ".join(lobby.rules.words), WIDTH)] + lines)[-4:]

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        super().tick(age_ms, canvas)
        if self.stale and self.heard != (self.lobby.tokens(), self.lobby.refused):
            self.heard = self.lobby.tokens(), self.lobby.refused
            self.app.alert("news")


class Joining(LinkScreen):
    """Closes when the match begins, with us or without."""

    def __init__(self, app: App, finder: Finder) -> None:
        super().__init__(app, "Joining")
        self.finder = finder

    def lines(self) -> list[str]:
        finder, listing = self.finder, self.finder.chosen
        assert listing
        if finder.silent(self.app.now):
            return [f"Can't hear {listing.host}.", "The lobby may be closed."]
        words = listing.rules.words if listing.rules else ()
        rules = wrap(" ".join(words), self.app.canvas.font)[:2]
        if finder.seated():
            return rules + ["You're in!", f"{listing.host} will start it."]
        if listing.free < len(finder.people):
            return rules + ["No room for us,", f"as {listing.host} can see."]
        return rules + ["Asking for a seat"]

    def check(self) -> None:
        finder = self.finder
        if finder.setup or finder.turned_away or (finder.chosen and finder.chosen.problem):
            self.close()
