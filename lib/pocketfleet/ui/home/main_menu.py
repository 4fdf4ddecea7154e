"""The main menu."""

from __future__ import annotations

from pocketfleet.rules.rulesets import RULE_SETS, SWITCHES
from pocketfleet.store.lineup import last_lineup
from pocketfleet.store.save import LAST_SETUP
from pocketfleet.ui import stages
from pocketfleet.ui.help import show_help
from pocketfleet.ui.home.starting import may_replace_match, start_match
from pocketfleet.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App, row: int) -> Flow[tuple[str, int]]:
    """Start on a row, and return where to go, and the row to come back to."""
    rows = [
        Row(_same_again(app), start_match, app),
        Row("New game", stages.NEW_GAME),
        Row("Link handhelds", _link, app),
        Row("How to play", _topics),
        Row("Records", stages.RECORDS),
        Row("Settings", stages.SETTINGS),
        Row("Self-test", stages.SELF_TEST),
    ]
    if app.save.has_match():
        rows.insert(0, Row("Continue", stages.MATCH))
    menu, page = Menu("Pocket Fleet", rows, row), None
    menu.b_does = ""
    while not page:
        page = yield from menu.run()
    return page, menu.row


def _link(app: App) -> Flow[str | None]:
    return stages.LOBBY if (yield from may_replace_match(app)) else None


def _topics() -> Flow[None]:
    topics = [rule_set[0] for rule_set in RULE_SETS]
    topics += [switch for switch in SWITCHES if switch not in topics] + ["linked"]
    yield from Menu("How to play", [Row(topic, show_help, [topic]) for topic in topics]).run()


def _same_again(app: App) -> str:
    rules, seats = last_lineup(app.save, LAST_SETUP)
    label = f"Play {rules.name}"
    if len(seats) == 2 and seats[1].level:
        return f"{label} vs {seats[1].name}"
    return f"{label}, {len(seats)} players"
