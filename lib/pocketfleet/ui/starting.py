"""Starting a match on this handheld, which takes the place of any that is saved."""

from __future__ import annotations

from pocketfleet.rules.setup import Setup
from pocketfleet.store.lineup import last_lineup
from pocketfleet.store.save import LAST_SETUP
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def start_match(app: App) -> Flow[str | None]:
    """Save a match with the last line-up."""
    if not (yield from may_replace_match(app)):
        return None
    app.save.begin_match(Setup(*last_lineup(app.save, LAST_SETUP)), app.chance.draw(4))
    return stages.MATCH


def may_replace_match(app: App) -> Flow[bool]:
    """Ask, if there is one to lose."""
    if not app.save.has_match():
        return True
    text = "A match is saved. A new one will take its place."
    return bool((yield Question("New match?", text, "Replace")))
