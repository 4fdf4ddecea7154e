"""Choosing the rules and the seats."""

from __future__ import annotations

from pocketfleet.rules.rulesets import house_rules_in
from pocketfleet.store.household import retire_unnamed
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.roster import Roster
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.rule_picker import HouseRules, pick_rules
from pocketfleet.ui.seats import edit_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


class LineupMenu(Menu):
    """Edits a remembered line-up. An open one, a host's, leaves a seat free."""

    def __init__(self, app: App, is_open: bool, title: str, go: str) -> None:
        super().__init__(title)
        self.app, self.go, self.roster = app, go, Roster(app.save)
        self._lineup, self._free = Lineup(self.roster, is_open), int(is_open)
        self.rules, self.seats = self._lineup.rules, self._lineup.seats

    def edit(self) -> Flow[bool]:
        """Remember the line-up as it is left, and return whether to play it."""
        wanted = yield from self.run()
        # Seats that the rules have no room for were only hidden, so that browsing loses none.
        self.seats = self.seats[: self.rules.most_players - self._free]
        self._lineup.rules, self._lineup.seats = self.rules, self.seats
        self._lineup.keep()
        retire_unnamed(self.roster)
        return bool(wanted)

    def table(self) -> list[Row]:
        most, switches = self.rules.most_players - self._free, house_rules_in(self.rules.code)
        house = f"{len(switches)} on" if len(switches) > 1 else "".join(switches) or "none"
        rows = [
            Row(self.go, True),
            Row("Rules", self._pick_rules, value=self.rules.name),
            Row("House rules", self._house_rules, value=house),
        ]
        for number, seat in enumerate(self.seats[:most]):
            label = f"Seat {number + 1}" + (", paper" if seat.paper else "")
            rows.append(Row(label, self._edit_seat, number, value=seat.name))
        if len(self.seats) < most:
            rows.append(Row("Add a seat", self._edit_seat, len(self.seats)))
        return rows

    def _pick_rules(self) -> Flow[None]:
        self.rules = yield from pick_rules(self.app, self.rules)

    def _house_rules(self) -> Flow[None]:
        menu = HouseRules(self.app, self.rules)
        yield from menu.run()
        self.rules = menu.rules

    def _edit_seat(self, number: int) -> Flow[None]:
        fewest, local = 2 - self._free, not self._free
        yield from edit_seat(self.roster, self.seats, number, fewest, number > 0, paper=local)
