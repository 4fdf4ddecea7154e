"""Starting a match on this handheld, which takes the place of any that is saved."""

from __future__ import annotations

from pocketfleet.layout.prose import fits_question
from pocketfleet.rules.names import capital
from pocketfleet.rules.setup import Setup
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.seating import people_in_match
from pocketfleet.ui.kit.dialogs import Question
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def start_match(app: App) -> Flow[bool | None]:
    """Save a match with the last line-up. True if there is now a match to play."""
    replaces = yield from may_replace(app)
    if replaces:
        roster = Roster(app.save)
        lineup = Lineup(roster)
        begin_match(app.save, Setup(lineup.rules, lineup.seats), app.chance.draw(4))
        if len(roster.players) > 1 and any(player.is_unnamed for player in roster.players):
            from pocketfleet.store.household import retire_unnamed  # seldom needed

            retire_unnamed(roster)  # whose only seat may have been in the last match
    return None if replaces is None else True


def may_replace(app: App) -> Flow[bool | None]:
    """Ask before a saved match is lost: True to replace it, False to continue it, None on B."""
    if not app.save.has_match():
        return True
    what, here, others = describe_match(app.save)
    names, text = here + others, ""  # a match that cannot be read has none
    for shown in range(len(names), 0, -1):
        text = capital(what) + ": " + ", ".join(names[:shown])
        text += f" +{len(names) - shown}" if names[shown:] else ""
        if fits_question(app.canvas, text):
            break
    title = say("A match is saved")
    answer: bool | None = yield Question(title, text, say("Replace"), say("Continue"))
    return answer


def describe_match(save: Save) -> tuple[str, list[str], list[str]]:
    """What the saved match is, the people at this handheld who are in it, and the other seats."""
    saved, (here, others) = SavedMatch(save), people_in_match(Roster(save))
    mission = saved.mission()
    if mission:
        what = say("mission {number}", number=mission[0] + 1)
    else:
        what = say(read_setup(save).rules.name) if here else say("match")
    names = [say_name(seat.name, seat.level) for seat in here + others]
    return what, names[: len(here)], names[len(here) :]
