"""A mission's words and goals, before it begins or in its pause."""

from __future__ import annotations

from pocketfleet.layout.missions import draw_briefing
from pocketfleet.layout.page import draw_keys
from pocketfleet.rules.events import RuleError
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.screen import Screen
from pocketfleet.variants.missions.mission import CHECK_MISSIONS, Mission, mission_rows, stars_of
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


class Briefing(Screen):
    """Closes with True on A. `note` is a few words beside its name."""

    def __init__(self, mission: Mission, stars: int, note: str, a_does: str) -> None:
        self.texts = mission.name, note, mission.briefing, mission.goals(stars)
        self.a_does = a_does

    def draw(self, canvas: Canvas) -> None:
        draw_briefing(canvas, *self.texts)
        draw_keys(canvas, self.a_does, say("Back"))


def remind(app: App, turn: int) -> Flow[None]:
    """The briefing of the mission that is under way."""
    number, _ = SavedMatch(app.save).mission() or (0, 0)
    player, rows = Roster(app.save).get(read_setup(app.save).seats[0].player), mission_rows(number)
    try:
        mission = Mission(rows[number] if number < len(rows) else [])
    except RuleError as error:  # the file was edited during the mission
        text = say("Mission {number}: {error}", number=number + 1, error=error)
        yield Pages(CHECK_MISSIONS, text)
        return
    stars = stars_of(player.career if player else 0, number)
    yield Briefing(mission, stars, say("Turn {turn}", turn=turn), say("OK"))
