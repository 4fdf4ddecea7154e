"""Hosting a linked match, or finding one and joining it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW, WIDTH
from pocketfleet.link.frames import ID_BYTES, TOKEN_BYTES
from pocketfleet.link.lobby import Finder, Listing, Lobby
from pocketfleet.rules.rulesets import FAMILY, Rules
from pocketfleet.rules.setup import MOST_SEATS, PERSON, Seat, Setup
from pocketfleet.store.lineup import keep_lineup, last_lineup
from pocketfleet.store.save import LAST_LINK_SETUP, Save
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, wiring_problems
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

    def table(self) -> list[Row]:
        self.port.talker, font = self.finder, self.app.canvas.font
        self.rules, seats = last_lineup(self.app.save, LAST_LINK_SETUP)
        people = self.people = [seat for seat in seats if seat.level == PERSON]
        rows = [
            Row(
                font.fit(f"Join {each.host}: {' '.join(each.rules.words)}", WIDTH - 4),
                self._join,
                each,
            )
            for each in self.finder.listings
        ]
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
            canvas.centre("A host has another version.", MIDDLE, 38)
            canvas.centre("Update both handhelds.", MIDDLE, 47)
        elif not self.listed:
            canvas.text("Looking for a host" + "..."[: self.beat % 4], 22, 40)

    def a_does(self) -> str:
        return "Join" if self.row < self.listed else "OK"

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms // BEAT_MS != self.beat:
            self.beat, self.stale, self.rows = age_ms // BEAT_MS, True, self.table()

    def _edit(self) -> Flow[None]:
        yield from PeopleHere(self.app.save, self.people).run()
        rules = Rules(FAMILY) if len(self.people) >= self.rules.most_players else self.rules
        keep_lineup(self.app.save, LAST_LINK_SETUP, rules, self.people)
        self.row = 0

    def _host(self) -> Flow[str | None]:
        app = self.app
        lineup = LineupMenu(app.save, LAST_LINK_SETUP, "Host a match", "Open the lobby")
        if not (yield from lineup.edit()):
            return None
        match_id = app.hardware.random_bytes(ID_BYTES)
        lobby = Lobby(match_id, lineup.rules, lineup.seats, self.port.wires, app.chance)
        self.port.talker = lobby
        while (yield Hosting(app, lobby)):
            if lobby.tokens:
                setup = Setup(lobby.rules, lobby.all_seats())
                return self._begin(setup, match_id + b"\0" + b"".join(lobby.tokens))
        return None

    def _join(self, listing: Listing) -> Flow[str | None]:
        finder, people = self.finder, self.people
        if listing.free < len(people):
            yield Pages("No room", f"Free seats: {listing.free}.\nPlayers here: {len(people)}.")
            return None
        finder.join(listing, people, self.app.now)
        yield Joining(self.app, finder)
        if finder.setup:
            return self._begin(finder.setup, listing.match_id + bytes((finder.handheld,)))
        if finder.turned_away:
            yield Pages("Too late", "That match has begun without us.")
        finder.join(listing, [], self.app.now)
        return None

    def _begin(self, setup: Setup, link: bytes) -> str:
        self.app.save.begin_match(setup.encode(), self.app.chance.draw(4), link)
        return stages.MATCH


class PeopleHere(Menu):
    """Who sits at this handheld."""

    def __init__(self, save: Save, people: list[Seat]) -> None:
        super().__init__("Players here")
        self.save, self.people = save, people

    def table(self) -> list[Row]:
        people = self.people
        rows = [
            Row(f"Seat {n + 1}", self._edit, n, value=seat.name) for n, seat in enumerate(people)
        ]
        if len(people) < MOST_SEATS - 1:
            rows.append(Row("Add a seat", self._edit, len(people)))
        return rows

    def _edit(self, number: int) -> Flow[None]:
        yield from edit_seat(self.save, self.people, number, fewest=1, computers=False)


class Hosting(LinkScreen):
    """Who has joined. Closes with True to start."""

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app, "Hosting")
        self.lobby = lobby

    def lines(self) -> list[str]:
        self.a_does = "Start" if self.lobby.tokens else ""
        names = [seat.name for seat in self.lobby.all_seats()]
        lines = [self.lobby.rules.name] + [
            ", ".join(names[n : n + 2]) for n in range(0, len(names), 2)
        ]
        if not self.lobby.tokens and len(lines) < 4:
            lines.append("Waiting for others")
        return lines


class Joining(LinkScreen):
    """Closes when the match begins, with us or without."""

    def __init__(self, app: App, finder: Finder) -> None:
        super().__init__(app, "Joining")
        self.finder = finder

    def lines(self) -> list[str]:
        listing = self.finder.chosen
        assert listing
        words = listing.rules.words
        status = "You're in! Please wait." if self.finder.seated() else "Asking for a seat"
        if not port_of(self.app).bars(self.app.now):
            status = f"Can't hear {listing.host}"
        elif not (listing.free or self.finder.seated()):
            status = "The match is full."
        return [" ".join(words[:3]), " ".join(words[3:]), status]

    def check(self) -> None:
        if self.finder.setup or self.finder.turned_away:
            self.close()
