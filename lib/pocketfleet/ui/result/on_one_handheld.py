"""After a match: the winner, the records, a mission's stars, and a rematch."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.play import campaign
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.match import NOBODY
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages
from pocketfleet.ui.result import celebration, counting
from pocketfleet.ui.result.reveal import Reveal, why_void
from pocketfleet.ui.screen import MIDDLE, Screen, draw_heading, draw_keys
from pocketfleet.ui.stars import CHECK_MISSIONS, draw_stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.aftermath import Aftermath
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App, session: Session, is_trusted: bool = True) -> Flow[str]:
    """Return where to go next."""
    winner, mission = session.match.winner, session.saved.mission()
    aftermath = yield from counting.reckon(session, winner, is_trusted)
    try:
        debrief = _debrief(aftermath, mission[0]) if mission and winner == 0 else None
    except RuleError as error:  # the file was edited during the mission
        yield Pages(CHECK_MISSIONS, f"Mend this mission, then Continue: {error}")
        return stages.HOME
    aftermath.keep()
    session.saved.close()
    if winner == NOBODY and (yield why_void(session, "Start over")):
        return stages.REMATCH
    if aftermath.outcome.stands:
        news = counting.news(aftermath)
        yield from celebration.run(app, session, winner, session.fleets, news, aftermath.medals)
    if debrief:
        app.cues.play("medal")
        yield debrief
        return stages.HOME
    reveal = Reveal(session, app.canvas)
    reveal.headline = counting.headline(aftermath)
    return stages.REMATCH if (yield reveal) else stages.HOME


def _debrief(aftermath: Aftermath, number: int) -> Debrief | None:
    """Add a won mission's stars to what is to be saved. It shows all those that are held."""
    session, player, rows = aftermath.session, aftermath.player_in(0), campaign.mission_rows(number)
    if not player or number >= len(rows):
        return None
    mission, turns = campaign.Mission(rows[number]), session.match.waters[0].turns
    before = player.career
    career = player.career = before | mission.stars(turns, aftermath.deeds) << 3 * number
    rank = campaign.rank(career)
    news = f"Promoted to {rank}!" if rank != campaign.rank(before) else f"You took {turns} turns."
    if session.saved.is_hinted():
        news = "With a hint, only one star."
    if number + 1 == len(rows) and not before >> 3 * number:
        news = "The seas are yours!"
    return Debrief(mission, career >> 3 * number & 7, news)


class Debrief(Screen):
    """The stars of a mission that has just been won."""

    guard_ms = 500

    def __init__(self, mission: campaign.Mission, stars: int, news: str) -> None:
        self.mission, self.stars, self.news = mission, stars, news

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.mission.name)
        canvas.centre(self.news, MIDDLE, 15)
        canvas.invert(0, 13, WIDTH, 11)
        draw_stars(canvas, self.mission, self.stars)
        draw_keys(canvas, "Chart", "")
