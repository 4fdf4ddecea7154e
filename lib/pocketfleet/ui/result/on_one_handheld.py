"""After a match: the winner, the records, a mission's stars, and a rematch."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.play import campaign
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.save import CLOSED, DISPUTED, HINTED, MISSION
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


def run(app: App, session: Session) -> Flow[str]:
    """Return where to go next."""
    winner = session.match.winner
    aftermath = yield from counting.reckon(
        session, NOBODY if app.save.flagged(DISPUTED) else winner
    )
    try:
        debrief = _debrief(aftermath) if app.save.get(MISSION) and winner == 0 else None
    except RuleError as error:  # the file was edited during the mission
        yield Pages(CHECK_MISSIONS, f"Mend this mission, then Continue: {error}")
        return stages.HOME
    aftermath.keep()
    app.save.flag(CLOSED)
    if winner == NOBODY and (yield why_void(session, "Start over")):
        return stages.REMATCH
    if aftermath.winner != NOBODY:
        news = counting.news(aftermath)
        yield from celebration.run(app, session, winner, session.fleets, news, aftermath.medals)
    if debrief:
        app.cues.play("medal")
        yield debrief
        return stages.HOME
    reveal = Reveal(session, app.canvas)
    reveal.headline = "Not counted" if app.save.flagged(DISPUTED) else counting.headline(aftermath)
    return stages.REMATCH if (yield reveal) else stages.HOME


def _debrief(aftermath: Aftermath) -> Debrief | None:
    """Add a won mission's stars to what is to be saved."""
    session = aftermath.session
    number, player = session.store.get(MISSION)[0], aftermath.roster.named(session.full_name(0))
    rows = campaign.mission_rows(number)
    if not player or number >= len(rows):
        return None
    mission, turns = campaign.Mission(rows[number]), session.match.waters[0].turns
    before, stars = campaign.career_of(session.store, player), mission.stars(turns, aftermath.deeds)
    career = before | stars << 3 * number
    aftermath.values.update(campaign.career_value(player, career))
    rank = campaign.rank(career)
    news = f"Promoted to {rank}!" if rank != campaign.rank(before) else f"You took {turns} turns."
    if session.store.flagged(HINTED):
        news = "With a hint, only one star."
    if number + 1 == len(rows) and not before >> 3 * number:
        news = "The seas are yours!"
    return Debrief(mission, stars, news)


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
