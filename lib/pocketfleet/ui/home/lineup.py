"""Choosing the rules and the seats. Each row leads to a stage of its own."""

from __future__ import annotations

from pocketfleet.rules.rulesets import house_rules_in
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.roster import Roster
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import phrase, say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.rules.ruleset import Rules
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


class LineupMenu(Menu):
    """Edits a remembered line-up. An open one, a host's, leaves a seat free."""

    def __init__(self, app: App, is_open: bool, title: str, go: str) -> None:
        super().__init__(title)
        self.app, self.go, self.roster = app, go, Roster(app.save)
        self._lineup, self._free = Lineup(self.roster, is_open), int(is_open)
        self.rules, self.seats = self._lineup.rules, self._lineup.seats
        self._left: dict[int, Rules] = {}  # each rule set as it was last left, house rules and all

    def edit(self) -> Flow[bool]:
        """Remember the line-up as it is left, and return whether to play it."""
        self.seats = self._lineup.seats + self._lineup.waiting
        wanted = yield from self.run()
        self._lineup.rules = self.rules
        self._lineup.seat(self.seats)
        self.seats = self._lineup.seats
        self._lineup.keep()
        yield from _open(self._tidy_players)
        return bool(wanted)

    def _tidy_players(self) -> Flow[None]:
        from pocketfleet.store.household import retire_unnamed

        retire_unnamed(self.roster)
        yield from ()  # it shows nothing, but only a flow can be a stage

    def table(self) -> list[Row]:
        most, switches = self.rules.most_players - self._free, house_rules_in(self.rules.code)
        house = say(switches[0]) if switches else say("none")
        if len(switches) > 1:
            house = say("{number} on", number=len(switches))
        rows = [
            Row(self.go, True),
            Row(say("Rules"), _open, self._pick_rules, value=say(self.rules.name)),
            Row(say("House rules"), _open, self._house_rules, value=house),
        ]
        for number, seat in enumerate(self.seats[:most]):
            text = phrase("Seat {number}, paper") if seat.paper else phrase("Seat {number}")
            label, name = say(text, number=number + 1), say_name(seat.name, seat.level)
            rows.append(Row(label, _open, self._edit_seat, number, value=name))
        if len(self.seats) < most:
            rows.append(Row(say("Add a seat"), _open, self._edit_seat, len(self.seats)))
        return rows

    def _pick_rules(self) -> Flow[None]:
        from pocketfleet.ui.home.rule_picker import pick_rules

        self.rules = yield from pick_rules(self.app, self.rules, self._left)

    def _house_rules(self) -> Flow[None]:
        from pocketfleet.ui.home.rule_picker import HouseRules

        menu = HouseRules(self.app, self.rules)
        yield from menu.run()
        self.rules = menu.rules

    def _edit_seat(self, number: int) -> Flow[None]:
        from pocketfleet.ui.home.seats import edit_seat

        fewest, local = 2 - self._free, not self._free
        yield from edit_seat(self.roster, self.seats, number, fewest, number > 0, paper=local)


def _open(page: Callable[..., Flow[None]], *arguments: int) -> Flow[None]:
    return staged(page(*arguments))
