"""Starting a match on this handheld, which takes the place of any that is saved."""

from __future__ import annotations

from pocketfleet.rules.setup import Setup
from pocketfleet.store.household import people_in_match
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

REPLACE = "replace"


def start_match(app: App) -> Flow[str | None]:
    """Save a match with the last line-up."""
    choice = yield from make_way(app)
    if choice != REPLACE:
        return choice
    lineup = Lineup(Roster(app.save))
    begin_match(app.save, Setup(lineup.rules, lineup.seats), app.chance.draw(4))
    return stages.MATCH


def make_way(app: App) -> Flow[str | None]:
    """Ask, if there is a match to lose: REPLACE it, go on with that MATCH, or None for neither."""
    if not app.save.has_match():
        return REPLACE
    what, here, others = describe_match(app.save)
    text = f"{what[:1].upper()}{what[1:]}: " + ", ".join(here + others)
    answer = yield Question("A match is saved", text, "Replace", "Continue")
    return None if answer is None else REPLACE if answer else stages.MATCH


def describe_match(save: Save) -> tuple[str, list[str], list[str]]:
    """What the saved match is, the people at this handheld who are in it, and the other seats."""
    saved, (here, others) = SavedMatch(save), people_in_match(Roster(save))
    mission = saved.mission()
    what = f"mission {mission[0] + 1}" if mission else saved.setup().rules.name if here else "match"
    return what, [seat.name for seat in here], [seat.name for seat in others]
