"""Choosing the rule set, its house rules and the seats."""

from __future__ import annotations

from pocketfleet.rules.rulesets import RULE_SETS, SWITCHES, Rules
from pocketfleet.store.lineup import keep_lineup, last_lineup
from pocketfleet.store.save import LAST_SETUP, Save
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.seats import edit_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.screen import Flow


class LineupMenu(Menu):
    """Edits the line-up that is remembered under a key. A host's leaves a seat free."""

    def __init__(self, save: Save, key: int, title: str, go: str) -> None:
        super().__init__(title)
        self.save, self.key, self.go = save, key, go
        self.rules, self.seats = last_lineup(save, key)
        self._free = 0 if key == LAST_SETUP else 1

    def edit(self) -> Flow[bool]:
        """Remember the line-up as it is left, and return whether to play it."""
        wanted = yield from self.run()
        # Seats that the rules have no room for were only hidden, so that browsing loses none.
        self.seats = self.seats[: self.rules.most_players - self._free]
        keep_lineup(self.save, self.key, self.rules, self.seats)
        return bool(wanted)

    def table(self) -> list[Row]:
        most, switches = self.rules.most_players - self._free, self.rules.words[1:]
        house = f"{len(switches)} on" if len(switches) > 1 else "".join(switches) or "none"
        rows = [
            Row(self.go, True),
            Row("Rules", self._step_rules, value=self.rules.name),
            Row("House rules", self._house_rules, value=house),
        ]
        for number, seat in enumerate(self.seats[:most]):
            rows.append(Row(f"Seat {number + 1}", self._edit_seat, number, value=seat.name))
        if len(self.seats) < most:
            rows.append(Row("Add a seat", self._edit_seat, len(self.seats)))
        return rows

    def _step_rules(self) -> None:
        self.rules = Rules(((self.rules.code >> 4) + self.step) % len(RULE_SETS) << 4)

    def _house_rules(self) -> Flow[None]:
        menu = HouseRules(self.rules)
        yield from menu.run()
        self.rules = Rules(menu.code)

    def _edit_seat(self, number: int) -> Flow[None]:
        yield from edit_seat(self.save, self.seats, number, 2 - self._free, computers=number > 0)


class HouseRules(Menu):
    """The switches that a rule set offers."""

    def __init__(self, rules: Rules) -> None:
        super().__init__("House rules")
        self.offered, self.code = rules.offered, rules.code

    def table(self) -> list[Row]:
        return [
            Row(name, self._flip, 1 << bit, value="on" if self.code >> bit & 1 else "off")
            for bit, name in enumerate(SWITCHES)
            if self.offered >> bit & 1
        ]

    def _flip(self, switch: int) -> None:
        self.code ^= switch
