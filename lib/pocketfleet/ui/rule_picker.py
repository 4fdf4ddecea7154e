"""Choosing the rules: a rule set by its picture, a fleet of one's own, and the house rules."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.rulesets import CUSTOM, HOUSE_RULES, LONGEST_SHIP, RULE_SETS, Rules
from pocketfleet.store.lineups import keep_custom, last_custom
from pocketfleet.ui.dialogs import Pages, wrap
from pocketfleet.ui.grid import GridView
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.screen import LEFT, PANEL, PANEL_MIDDLE, PANEL_WIDTH, UP, A, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def pick_rules(app: App, rules: Rules) -> Flow[Rules]:
    """Return the rules that are wanted, which on B are those given."""
    picker = RulePicker(app, rules)
    while (yield picker):
        if picker.rules.rule_set != CUSTOM >> 4:
            return picker.rules
        builder = FleetBuilder(app, picker.rules)
        if (yield from builder.run()):
            keep_custom(app.save, builder.rules)
            return builder.rules
    return rules


class Sample:
    """A picture of some rules. A crowded fleet takes a moment to deal, so it follows the words."""

    def __init__(self, rules: Rules, canvas: Canvas) -> None:
        self._rules, self._grid, self._dealt = rules, GridView(rules.size, canvas), False
        self._grid.draw_water(canvas)

    def finish(self, canvas: Canvas) -> None:
        """Add the ships, once the rest has been shown."""
        if not (self._dealt or canvas.sending()):
            self._dealt = True
            self._grid.draw_fleet(canvas, random_fleet(self._rules, Chance(self._rules.lengths)))
            canvas.changed()


class RulePicker(Screen):
    """Going to another rule set switches the house rules off."""

    def __init__(self, app: App, rules: Rules) -> None:
        self.app, self.rules = app, rules

    def draw(self, canvas: Canvas) -> None:
        rules = self.rules
        self.sample = Sample(rules, canvas)
        canvas.text(LEFT_ARROW, PANEL + 1, 1)
        canvas.centre(rules.name, PANEL_MIDDLE, 1)
        canvas.text(RIGHT_ARROW, WIDTH - 5, 1)
        canvas.invert(PANEL, 0, PANEL_WIDTH, 9)
        ships = f"{len(rules.ships)} ship{'s' if rules.ships[1:] else ''}"
        text = f"{rules.size} by {rules.size}\n{ships}\n" + assets.entry("rules", rules.name)
        for row, line in enumerate(wrap(text, canvas.font, PANEL_WIDTH)):
            canvas.centre(line, PANEL_MIDDLE, 11 + 9 * row)
        draw_keys(canvas, "Edit" if rules.rule_set == CUSTOM >> 4 else "OK", "Back", PANEL)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        self.sample.finish(canvas)

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close(button == A)
            return
        code = (self.rules.rule_set + (-1 if button in (UP, LEFT) else 1)) % len(RULE_SETS) << 4
        self.rules, self.stale = last_custom(self.app.save) if code == CUSTOM else Rules(code), True


class FleetBuilder(Menu):
    """Left and right change the grid, and how many ships there are of each length."""

    left = PANEL

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__("Custom")
        self.app, self.rules = app, rules

    def table(self) -> list[Row]:
        size, lengths = self.rules.size, list(self.rules.lengths)
        rows = [Row("Done", True), Row("Grid", self._change, 0, value=f"{size}x{size}")]
        for length in range(1, LONGEST_SHIP + 1):
            rows.append(
                Row(f"{length} long", self._change, length, value=str(lengths.count(length)))
            )
        return rows

    def draw(self, canvas: Canvas) -> None:
        self.sample = Sample(self.rules, canvas)
        super().draw(canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        self.sample.finish(canvas)

    def a_does(self) -> str:
        return "Add" if self.row else "OK"

    def _change(self, length: int) -> Flow[None]:
        size, lengths = self.rules.size, list(self.rules.lengths)
        if not length:
            size += self.step
        elif self.step > 0:
            lengths.append(length)
        elif length in lengths and len(lengths) > 1:
            lengths.remove(length)
        try:
            self.rules = Rules(self.rules.code, size, bytes(lengths))
        except RuleError as error:
            self.app.cues.play("refused")
            yield Pages("That will not do", _sentence(error))


class HouseRules(Menu):
    """Under the switches, what the chosen one does, or why it cannot be switched on."""

    lines = 3

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__("House rules")
        # Apart from the rules, since classic with salvo turns into another rule set.
        self.app, self.rules, self.choices, self.code = app, rules, rules.choices, rules.code

    def table(self) -> list[Row]:
        return [
            Row(name, self._flip, switch, value="on" if self.code & switch else "off")
            for name, switch in HOUSE_RULES
            if self.choices & switch
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        row = self.rows[self.row]
        flipped = self._flipped(row.arguments[0])
        text = flipped if isinstance(flipped, str) else assets.entry("rules", "+" + row.label)
        for number, line in enumerate(wrap(text, canvas.font)):
            canvas.text(line, 0, 39 + 8 * number)

    def a_does(self) -> str:
        return "" if isinstance(self._flipped(self.rows[self.row].arguments[0]), str) else "Change"

    def _flipped(self, switch: int) -> Rules | str:
        """The rules with a switch the other way, or why there are no such rules."""
        try:
            return Rules(self.code ^ switch, self.rules.size, self.rules.lengths)
        except RuleError as error:
            return _sentence(error)

    def _flip(self, switch: int) -> None:
        flipped = self._flipped(switch)
        if isinstance(flipped, str):
            self.app.cues.play("refused")
        else:
            self.rules, self.code = flipped, self.code ^ switch


def _sentence(error: RuleError) -> str:
    return str(error)[:1].upper() + str(error)[1:] + "."
