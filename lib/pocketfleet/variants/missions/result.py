"""The end of a mission: a win adds its stars to the player's career."""

from __future__ import annotations

from pocketfleet.layout.missions import draw_debrief
from pocketfleet.layout.page import draw_keys
from pocketfleet.play.aftermath import Aftermath
from pocketfleet.rules.events import RuleError
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.screen import Screen
from pocketfleet.ui.result.ending import celebrate, end_match, honour, keep
from pocketfleet.variants.missions.mission import (
    CHECK_MISSIONS,
    STAR_BITS,
    Mission,
    mission_rows,
    rank,
    stars_of,
)
from pocketfleet.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way


def run(app: App, session: Session) -> Flow[Way]:
    """Any other end than the player's win is that of a plain match."""
    aftermath = Aftermath(session, session.match.winner)
    number, _ = aftermath.saved.mission() or (0, 0)
    player, rows = aftermath.player_in(session.match.winner), mission_rows(number)
    if session.match.winner != 0 or not player or number >= len(rows):
        return (yield from end_match(app, session))
    # A career that has been restarted since the mission began has yet to reach it.
    if number and not player.career >> STAR_BITS * (number - 1):
        return (yield from end_match(app, session))
    try:
        mission = Mission(rows[number])
    except RuleError as error:  # the file was edited during the mission
        yield Pages(CHECK_MISSIONS, say("Mend this mission, then Continue: {error}", error=error))
        return "home"
    yield from celebrate(app, aftermath)
    before, turns = player.career, session.match.waters[0].turns
    player.career |= mission.stars(turns, aftermath.deeds) << STAR_BITS * number
    if not stars_of(before, number):
        aftermath.saved.mark_first_win()
    yield from keep(aftermath)
    yield from honour(app, session, session.fleets, 0, aftermath.medals)
    news = [say_count("{count} turn", "{count} turns", turns)]
    if rank(player.career) != rank(before):
        news.append(say("Promoted to {rank}!", rank=rank(player.career)))
    if number + 1 == len(rows) and not stars_of(before, number):
        news.append(say("The seas are yours!"))
    if aftermath.saved.is_hinted() and len(news) < 3:
        news.append(say("With a hint, only one star."))
    app.cues.play("medal")
    yield Debrief(mission, stars_of(player.career, number), news)
    return "home"


class Debrief(Screen):
    """All the stars that are held for a mission that has just been won."""

    guard_ms = 500

    def __init__(self, mission: Mission, stars: int, news: list[str]) -> None:
        self.mission, self.stars, self.news = mission, stars, news

    def draw(self, canvas: Canvas) -> None:
        draw_debrief(canvas, self.mission.name, self.news, self.mission.goals(self.stars))
        draw_keys(canvas, say("Chart"), "")
