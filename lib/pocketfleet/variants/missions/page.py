"""The campaign's chart: a player's progress, the briefings, and the code for a career."""

from __future__ import annotations

from pocketfleet.layout.missions import (
    draw_captain,
    draw_chart_keys,
    draw_islands,
    too_wide,
)
from pocketfleet.rules.events import RuleError
from pocketfleet.store.lineups import Lineup, seat_for
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui.home.starting import may_replace
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.screen import LEFT, RIGHT, A, B, Screen, step_of
from pocketfleet.ui.kit.speller import Speller
from pocketfleet.variants.missions.briefing import Briefing
from pocketfleet.variants.missions.mission import (
    CHECK_MISSIONS,
    MOST_MISSIONS,
    STAR_BITS,
    Mission,
    career_from,
    code_for,
    mission_rows,
    rank,
    stars_in,
    stars_of,
)
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.store.roster import Player
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

_LONGEST_CODE = 20


def run(app: App) -> Flow[bool | None]:
    """The chart of whoever has the handheld."""
    return (yield from show_chart(app, Lineup(Roster(app.save)).seats[0].player))


def show_chart(app: App, slot: int) -> Flow[bool | None]:
    """Until B, or True once there is a match to play. A guest is asked who they are."""
    roster, names = Roster(app.save), [row[0] for row in mission_rows(0)]
    if not names:
        yield Pages(CHECK_MISSIONS, say("It is missing, empty, or not UTF-8 text."))
        return None
    rows = [Row(say_name(each.name), each) for each in roster.players]
    player = roster.get(slot) or (yield from Menu(say("Whose campaign?"), rows).run())
    if not player:
        return None
    chart, saved = SeaChart(say_name(player.name), names, player.career), SavedMatch(app.save)
    last = saved.mission()
    if last and last[0] <= chart.furthest and read_setup(app.save).seats[0].player == player.slot:
        chart.under_way = last[0] if app.save.has_match() else -1
        if not saved.is_first_win():  # after which the chart moves on to the next mission
            chart.chosen = last[0]
    while True:
        button = yield chart
        if button == B:
            return None
        if button != A:
            yield from _code(roster, player, chart)
        elif chart.chosen == chart.under_way or (yield from _brief(app, player, chart)):
            return True


def _brief(app: App, player: Player, chart: SeaChart) -> Flow[bool]:
    """True if there is a match to play: the chosen mission, or the one that was saved."""
    row = mission_rows(chart.chosen)[chart.chosen]
    try:
        if chart.chosen >= MOST_MISSIONS:
            raise RuleError(f"a career holds only {MOST_MISSIONS} missions")
        mission = Mission(row)
        fog = say("Foe {percent}% blind", percent=mission.fog) if mission.fog else ""
        briefing = Briefing(mission, stars_of(chart.career, chart.chosen), fog, say("Begin"))
        wide = too_wide(app.canvas, *briefing.texts)
        if wide:
            raise RuleError(f"'{wide}' is too wide")
    except RuleError as error:
        yield Pages(CHECK_MISSIONS, f"{row[0]}: {error}")
        return False
    replaces = (yield from may_replace(app)) if (yield briefing) else None
    if replaces:
        setup, seed = mission.setup(seat_for(player)), app.chance.draw(4)
        begin_match(app.save, setup, seed, mission=(chart.chosen, mission.fog))
    return replaces is not None


def _code(roster: Roster, player: Player, chart: SeaChart) -> Flow[None]:
    """Show the career's code, and offer to take one in, whose stars are added to the player's."""
    code = code_for(chart.career)
    spaced = " ".join(code[at : at + 4] for at in range(0, len(code), 4))
    text = say("Write this down. It restores your stars on any handheld:") + "\n" + spaced
    if not (yield Pages(say("Career code"), text, say("Enter one"), say("Back"))):
        return
    code = ""
    while True:
        code = yield Speller(say("Code"), code, _LONGEST_CODE)
        career = career_from(code or "")
        if career is not None:
            gained = stars_in(career & ~chart.career)
            chart.take(career)
            player.career = chart.career
            roster.keep()
            stars = stars_in(chart.career)
            text = say("Stars added: {added}\nStars in all: {stars}", added=gained, stars=stars)
            yield Pages(say("Code accepted"), text)
        if not code or career is not None:
            return
        yield Pages(say("Not a code"), say("{code} has a wrong or a missing letter.", code=code))


class SeaChart(Screen):
    """An island for each mission, with its stars under it. Closes with the button pressed."""

    def __init__(self, player: str, names: list[str], career: int) -> None:
        self.player, self.names, self.career = player, names, 0
        self.under_way = -1  # the mission that is saved
        self.take(career)

    def take(self, career: int) -> None:
        """Add some stars, and sail to the furthest mission that they open."""
        self.career |= career
        self.furthest = 0
        while self.furthest + 1 < len(self.names) and self.career >> STAR_BITS * self.furthest:
            self.furthest += 1
        self.chosen = self.furthest

    def draw(self, canvas: Canvas) -> None:
        stars = [stars_in(stars_of(self.career, number)) for number in range(len(self.names))]
        title = f"{self.chosen + 1}. {say(self.names[self.chosen])}"
        draw_captain(canvas, rank(self.career), self.player, stars_in(self.career))
        draw_islands(canvas, stars, self.chosen, self.furthest, self.under_way, title)
        a_does = say("Go on") if self.chosen == self.under_way else say("Sail")
        draw_chart_keys(canvas, a_does, say("Back"), say("Code"))

    def go_to(self, place: int) -> bool:
        before, self.chosen = self.chosen, place
        return before == place

    def press(self, button: int, canvas: Canvas) -> None:
        if button in (LEFT, RIGHT):
            self.chosen = (self.chosen + step_of(button)) % (self.furthest + 1)
            self.stale = True
        else:
            self.close(button)
