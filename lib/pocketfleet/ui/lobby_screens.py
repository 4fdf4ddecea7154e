"""The lobby's three screens: the matches on offer, hosting one, and joining one."""

from __future__ import annotations

from pocketfleet.ui.canvas import DOWN_ARROW, FONT, UP_ARROW
from pocketfleet.ui.link_screen import BEAT_MS, LinkScreen, draw_signal
from pocketfleet.ui.menu import Menu
from pocketfleet.ui.screen import FOOTER, LINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.lobby import Finder, Listing, Lobby
    from pocketfleet.rules.setup import Seat
    from pocketfleet.ui.app import App
    from pocketfleet.ui.canvas import Canvas

HOST, HERE = "Host a match", "Players here"


class Matches(Menu):
    """The matches that can be heard, above the ways to start one. It keeps itself up to date."""

    def __init__(self, app: App, finder: Finder, people: list[Seat]) -> None:
        here = people[0].name if len(people) == 1 else str(len(people))
        self.fixed_rows = [(HOST, ""), (HERE, here)]
        super().__init__("Link", self.fixed_rows)
        self.app, self.finder, self.beat = app, finder, 0
        self.listings: list[Listing] = []

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.fill(102, 0, 18, 8, 0)  # the bars take the place of the menu's arrows
        draw_signal(self.app, canvas, self.beat)
        if len(self.rows) > LINES:
            canvas.centre(DOWN_ARROW if self.row < LINES else UP_ARROW, 64, FOOTER)
        if self.finder.other_version and len(self.rows) < 4:
            canvas.centre("A host has another version.", 64, 38)
            canvas.centre("Update both handhelds.", 64, 47)
        elif not self.listings:
            canvas.text("Looking for a host" + "..."[: self.beat % 4], 22, 40)

    def action(self) -> str:
        return "Join" if self.row < len(self.listings) else "OK"

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms // BEAT_MS != self.beat:
            self.beat, self.stale = age_ms // BEAT_MS, True
            if self.row:  # a cursor that has been moved stays on its row
                self.row = max(0, self.row + len(self.finder.listings) - len(self.listings))
            self.listings = self.finder.listings[:]
            names = [f"Join {each.host}: {' '.join(each.rules.words)}" for each in self.listings]
            self.rows = [(FONT.fit(name, 124), "") for name in names] + self.fixed_rows


class Hosting(LinkScreen):
    """Who has joined. Closes with True to start."""

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app, "Hosting")
        self.lobby = lobby

    def lines(self) -> list[str]:
        self.a_does = "Start" * bool(self.lobby.tokens)
        names = [seat.name for seat in self.lobby.all_seats()]
        lines = [self.lobby.rules.name] + [
            ", ".join(names[n : n + 2]) for n in range(0, len(names), 2)
        ]
        return lines + ["Waiting for others"] * (not self.lobby.tokens and len(lines) < 4)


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
        if not self.app.link().bars(self.app.now):
            status = f"Can't hear {listing.host}"
        elif not (listing.free or self.finder.seated()):
            status = "The match is full."
        return [" ".join(words[:3]), " ".join(words[3:]), status]

    def check(self) -> None:
        if self.finder.setup or self.finder.turned_away:
            self.close()
