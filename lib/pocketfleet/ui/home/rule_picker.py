"""Choosing the rules: a rule set by its picture, a fleet of one's own, and the house rules."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.layout.grid_view import BESIDE_A_MENU, ON_A_CARD, GridView
from pocketfleet.layout.rule_cards import draw_rule_card, draw_stepper
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.names import capital
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.rulesets import (
    CUSTOM,
    HOUSE_RULES,
    LONGEST_SHIP,
    RULE_SETS,
    house_rules_in,
    make_rules,
)
from pocketfleet.store.lineups import keep_custom, last_custom
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.screen import A, Screen, step_of
from pocketfleet.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.ruleset import Rules
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def pick_rules(app: App, rules: Rules, left: dict[int, Rules]) -> Flow[Rules]:
    """Return the rules that are chosen, or on B those given.

    `left` remembers each rule set as it was last left, house rules and all, by its plain code.
    """
    picker = RulePicker(app, rules, left)
    while (yield picker):
        if not picker.rules.is_custom:
            return picker.rules
        builder = FleetBuilder(app, picker.rules)
        is_wanted = yield from builder.run()
        keep_custom(app.save, builder.rules)
        picker.rules = left[CUSTOM] = builder.rules
        if is_wanted:
            return builder.rules
    return rules


class Sample:
    """A picture of some rules. A crowded fleet takes a moment to deal, so it follows the words."""

    def __init__(self, rules: Rules, canvas: Canvas, place: int) -> None:
        self._rules, self._grid, self._dealt = rules, GridView(rules.size, canvas, place), False
        self._grid.draw_water(canvas)

    def finish(self, canvas: Canvas) -> None:
        """Add the ships, once the rest has been shown."""
        if not (self._dealt or canvas.sending()):
            self._dealt = True
            self._grid.draw_fleet(canvas, random_fleet(self._rules, Chance(self._rules.lengths)))
            canvas.changed()


class RulePicker(Screen):
    """Each rule set is offered plain, unless it has been left with house rules."""

    def __init__(self, app: App, rules: Rules, left: dict[int, Rules]) -> None:
        self.app, self.rules, self._left = app, rules, left

    def draw(self, canvas: Canvas) -> None:
        rules = self.rules
        self.sample = Sample(rules, canvas, ON_A_CARD)
        ships = say_count("{count} ship", "{count} ships", len(rules.ships))
        grid = say("{size} by {size}", size=rules.size)
        text = "\n".join((grid, ships, say(assets.entry("rules", rules.name))))
        keys = say("Edit") if rules.is_custom else say("OK"), say("Back")
        draw_rule_card(canvas, say(rules.name), text, keys)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        self.sample.finish(canvas)

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close(button == A)
            return
        here = [n for n, rule_set in enumerate(RULE_SETS) if rule_set.is_here()]
        code = here[(here.index(self.rules.rule_set) + step_of(button)) % len(here)] << 4
        self._left[self.rules.rule_set << 4] = self.rules
        plain = last_custom(self.app.save) if code == CUSTOM else make_rules(code)
        self.rules = self._left.get(code, plain)
        self.stale = True


class FleetBuilder(Menu):
    """Left and right change the grid, and how many ships there are of each length."""

    is_beside_grid = True

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(say("Custom"))
        self.app, self.rules = app, rules

    def table(self) -> list[Row]:
        size, lengths = self.rules.size, list(self.rules.lengths)
        rows = [Row(say("Done"), True), Row(say("Grid"), self._change, 0, value=f"{size}x{size}")]
        for length in range(1, LONGEST_SHIP + 1):
            label = say("{length} long", length=length)
            rows.append(Row(label, self._change, length, value=str(lengths.count(length))))
        return rows

    def draw(self, canvas: Canvas) -> None:
        self.sample = Sample(self.rules, canvas, BESIDE_A_MENU)
        super().draw(canvas)
        if self.row:
            draw_stepper(canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        self.sample.finish(canvas)

    def a_does(self) -> str:
        return say("Add") if self.row else say("OK")

    def _change(self, length: int) -> Flow[None]:
        size, lengths = self.rules.size, list(self.rules.lengths)
        if not length:
            size += self.step
        elif self.step > 0:
            lengths.append(length)
        elif length in lengths and len(lengths) > 1:
            lengths.remove(length)
        try:
            self.rules = make_rules(self.rules.code, size, bytes(lengths))
        except RuleError as error:
            self.app.cues.play("refused")
            yield Pages(say("That will not do"), _sentence(error))


class HouseRules(Menu):
    """Under the switches, what the chosen one does, or why it cannot be switched on."""

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(say("House rules"))
        # The choices and the code are kept apart, since a switch may change the rule set itself.
        self.app, self.rules, self.choices, self.code = app, rules, rules.choices, rules.code

    def table(self) -> list[Row]:
        rows = []
        for name, switch in HOUSE_RULES:
            if self.choices & switch:
                state = say("on") if self.code & switch else say("off")
                rows.append(Row(say(name), self._flip, switch, value=state))
        return rows

    def note(self) -> str:
        switch = self.rows[self.row].arguments[0]
        flipped, (name,) = self._flipped(switch), house_rules_in(switch)
        return flipped if isinstance(flipped, str) else say(assets.entry("rules", "+" + name))

    def a_does(self) -> str:
        switch = self.rows[self.row].arguments[0]
        return "" if isinstance(self._flipped(switch), str) else say("Change")

    def _flipped(self, switch: int) -> Rules | str:
        """The rules with a switch the other way, or why there are no such rules."""
        try:
            return make_rules(self.code ^ switch, self.rules.size, self.rules.lengths)
        except RuleError as error:
            return _sentence(error)

    def _flip(self, switch: int) -> None:
        flipped = self._flipped(switch)
        if isinstance(flipped, str):
            self.app.cues.play("refused")
        else:
            self.rules, self.code = flipped, self.code ^ switch


def _sentence(error: RuleError) -> str:
    return capital(str(error)) + "."
