"""The link's page: the matches that can be heard. Each of its rows leads to a stage."""

from __future__ import annotations

from pocketfleet.layout.link import draw_search
from pocketfleet.link.finder import Finder, Listing
from pocketfleet.link.frames import TOKEN_BYTES
from pocketfleet.rules.rulesets import FAMILY, make_rules
from pocketfleet.rules.setup import PERSON
from pocketfleet.seats.remote.ports import port_of
from pocketfleet.seats.remote.rule_names import join_label
from pocketfleet.seats.remote.signal import BEAT_MS, NO_RELAY, is_shut_out, show_signal
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.roster import Roster
from pocketfleet.ui.home.starting import may_replace
from pocketfleet.ui.kit.dialogs import tell_problems
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def run(app: App) -> Flow[bool | None]:
    """Until B, or True once there is a match to play."""
    replaces = yield from may_replace(app)
    if not replaces:
        return None if replaces is None else True
    matches = Matches(app)
    yield from tell_problems(app.hardware.problems)
    has_begun: bool | None = yield from matches.run()
    port_of(app).hang_up()
    return has_begun


class Matches(Menu):
    """The matches that can be heard, above the ways to start one. It keeps itself up to date."""

    def __init__(self, app: App) -> None:
        super().__init__(say("Link"))
        self.app, self.port, self.beat, self.listed = app, port_of(app), 0, 0
        self.finder = Finder(app.hardware.random_bytes(TOKEN_BYTES), self.port.wires, app.chance)
        self._read_lineup()

    def _read_lineup(self) -> None:
        self.roster = Roster(self.app.save)
        self.lineup = Lineup(self.roster, is_open=True)
        self.people = [seat for seat in self.lineup.seats if seat.level == PERSON]

    def table(self) -> list[Row]:
        self.port.talker, people = self.finder, self.people
        rows = [
            Row(join_label(self.app.canvas, each.host, each.rules), self._open, self._join, each)
            for each in self.finder.listings
        ]
        if self.row:  # a cursor that has been moved stays on its row
            self.row = max(0, self.row + len(rows) - self.listed)
        self.listed = len(rows)
        here = say_name(people[0].name) if len(people) == 1 else str(len(people))
        return rows + [
            Row(say("Host a match"), self._open, self._host),
            Row(say("Players here"), self._open, self._edit, value=here),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        show_signal(self.app, self.beat)
        version = self.finder.other_version
        notice = []
        if version:
            notice.append(say("A host has link version {version}.", version=version))
            notice.append(say("Update this handheld."))
        looking = "" if self.listed else say("Looking for a host") + "..."[: self.beat % 4]
        if looking and is_shut_out(self.app):
            looking = say(NO_RELAY)
        draw_search(canvas, len(self.rows), self.row, notice, looking)

    def a_does(self) -> str:
        return say("Join") if self.row < self.listed else say("OK")

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms // BEAT_MS != self.beat:
            self.beat, self.stale, self.rows = age_ms // BEAT_MS, True, self.table()

    def _open(
        self, page: Callable[..., Flow[bool | None]], *arguments: object
    ) -> Flow[bool | None]:
        return staged(page(*arguments), "")

    def _edit(self) -> Flow[None]:
        from pocketfleet.seats.remote.people_here import PeopleHere

        lineup = self.lineup
        yield from PeopleHere(self.roster, self.people).run()
        lineup.seats = self.people
        if len(self.people) >= lineup.rules.most_players:
            lineup.rules = make_rules(FAMILY)
        lineup.keep()
        self.row = 0

    def _host(self) -> Flow[bool | None]:
        from pocketfleet.seats.remote.hosting import host

        has_begun = yield from host(self.app)
        self._read_lineup()
        return has_begun

    def _join(self, listing: Listing) -> Flow[bool | None]:
        from pocketfleet.seats.remote.joining import join

        has_begun = yield from join(self.app, self.finder, listing, self.people)
        self._read_lineup()
        return has_begun
