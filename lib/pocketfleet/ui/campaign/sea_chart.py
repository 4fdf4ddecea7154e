"""The campaign's chart: a player's progress, the briefings, and the code for a career."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW, SEA, WIDTH
from pocketfleet.play import campaign
from pocketfleet.rules.events import RuleError
from pocketfleet.store.lineups import Lineup, seat_for
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.screen import (
    FOOTER,
    LEFT,
    MIDDLE,
    RIGHT,
    A,
    B,
    Screen,
    draw_heading,
    draw_keys,
    squeeze,
)
from pocketfleet.ui.speller import Speller
from pocketfleet.ui.stars import CHECK_MISSIONS, GOALS_LEFT, STAR, draw_stars
from pocketfleet.ui.starting import REPLACE, make_way

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas, Strip
    from pocketfleet.store.roster import Player
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_ACROSS = 10
_PAGE = 2 * _ACROSS
_ISLAND, _UNCHARTED, _SHIP = "123"  # sprites
_LONGEST_CODE = 20


def run(app: App, after_mission: bool = False) -> Flow[str | None]:
    """The chart of whoever has just played a mission, or else has the handheld. Until B."""
    roster, names = Roster(app.save), [row[0] for row in campaign.mission_rows(0)]
    if not names:
        yield Pages(CHECK_MISSIONS, "It is missing, empty, or not UTF-8 text.")
        return None
    seats = SavedMatch(app.save).setup().seats if after_mission else Lineup(roster).seats
    rows = [Row(each.name, each) for each in roster.players]
    player = roster.get(seats[0].player) or (yield from Menu("Whose campaign?", rows).run())
    if not player:
        return None
    chart = SeaChart(player.name, names, player.career)
    while True:
        button = yield chart
        if button == B:
            return None
        if button != A:
            yield from _code(roster, player, chart)
        elif (yield from _brief(app, player, chart)):
            return stages.MATCH


def _brief(app: App, player: Player, chart: SeaChart) -> Flow[bool]:
    """True if there is a match to play: the chosen mission, or the one that was saved."""
    row = campaign.mission_rows(chart.chosen)[chart.chosen]
    try:
        if chart.chosen >= campaign.MOST_MISSIONS:
            raise RuleError(f"a career holds only {campaign.MOST_MISSIONS} missions")
        mission = campaign.Mission(row)
        _check_widths(mission, app.canvas.font)
    except RuleError as error:
        yield Pages(CHECK_MISSIONS, f"{row[0]}: {error}")
        return False
    stars = chart.career >> 3 * chart.chosen & 7
    choice = (yield from make_way(app)) if (yield Briefing(mission, stars)) else None
    if choice == REPLACE:
        setup, seed = mission.setup(seat_for(player)), app.chance.draw(4)
        begin_match(app.save, setup, seed, mission=(chart.chosen, mission.fog))
    return choice is not None


def _check_widths(mission: campaign.Mission, font: Strip) -> None:
    beside = font.width("  " + _fog_words(mission)) if mission.fog else 0
    lines = [(mission.name, beside), (mission.feat_words, GOALS_LEFT)]
    for line, taken in lines + [(line, 0) for line in mission.briefing]:
        if font.width(line) + taken > WIDTH:
            raise RuleError(f"'{line}' is too wide")


def _fog_words(mission: campaign.Mission) -> str:
    return f"Foe {mission.fog}% blind" if mission.fog else ""


def _code(roster: Roster, player: Player, chart: SeaChart) -> Flow[None]:
    """Show it, or take one in. Its stars are added to those that the player has."""
    code = campaign.code_for(chart.career)
    spaced = " ".join(code[at : at + 4] for at in range(0, len(code), 4))
    text, code = f"Write this down. It restores your stars on any handheld:\n{spaced}", ""
    if not (yield Pages("Career code", text, "Enter one", "Back")):
        return
    while True:
        code = yield Speller("Code ", code, _LONGEST_CODE)
        career = campaign.career_from(code or "")
        if career is not None:
            chart.take(career)
            player.career = chart.career
            roster.keep()
        if not code or career is not None:
            return
        yield Pages("Not a code", f"{code} has a wrong or a missing letter.")


class SeaChart(Screen):
    """An island for each mission, with its stars under it. Closes with the button pressed."""

    def __init__(self, player: str, names: list[str], career: int) -> None:
        self.player, self.names, self.career = player, names, 0
        self.take(career)

    def take(self, career: int) -> None:
        """Add some stars, and sail to the furthest mission that they open."""
        self.career |= career
        self.furthest = 0
        while self.furthest + 1 < len(self.names) and self.career >> 3 * self.furthest:
            self.furthest += 1
        self.chosen = self.furthest

    def draw(self, canvas: Canvas) -> None:
        rank = campaign.rank(self.career)
        draw_heading(
            canvas, rank + " " + squeeze(canvas, self.player, "", 100 - canvas.font.width(rank))
        )
        canvas.right(f"{STAR}{campaign.stars_in(self.career)}", WIDTH, 0)
        canvas.tint(0, 10, WIDTH, 35, SEA)
        sprites, first = canvas.load("honours"), self.chosen - self.chosen % _PAGE
        for number in range(first, min(first + _PAGE, len(self.names))):
            x, y = (
                2 + number % _ACROSS * 25 // 2,
                14 + number % _PAGE // _ACROSS * 16 + number * 7 % 3,
            )
            sprite = _ISLAND if number <= self.furthest else _UNCHARTED
            canvas.text(_SHIP if number == self.chosen else sprite, x, y - 3, sprites)
            if number == self.chosen:
                canvas.fill(x, y + 10, 11, 1)
            for star in range(campaign.stars_in(self.career >> 3 * number & 7)):
                canvas.fill(x + 1 + 3 * star, y + 7, 2, 2)
        title = f"{self.chosen + 1}. {self.names[self.chosen]}"
        canvas.centre(squeeze(canvas, title, "", WIDTH - 12), MIDDLE, 46)
        if self.furthest:
            canvas.text(LEFT_ARROW, 0, 46)
            canvas.right(RIGHT_ARROW, WIDTH, 46)
        draw_keys(canvas, "Sail", "Back")
        canvas.centre(DOWN_ARROW + "Code", MIDDLE, FOOTER)

    def press(self, button: int, canvas: Canvas) -> None:
        if button in (LEFT, RIGHT):
            self.chosen = (self.chosen + (1 if button == RIGHT else -1)) % (self.furthest + 1)
            self.stale = True
        else:
            self.close(button)


class Briefing(Screen):
    """Closes with True to begin."""

    def __init__(self, mission: campaign.Mission, stars: int) -> None:
        self.mission, self.stars = mission, stars

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.mission.name)
        canvas.right(_fog_words(self.mission), WIDTH, 0)
        for row, line in enumerate(self.mission.briefing):
            canvas.text(line, 0, 11 + 8 * row)
        draw_stars(canvas, self.mission, self.stars)
        draw_keys(canvas, "Begin", "Back")
