"""A shot as it lands: the splash, the blast or the ship going down, and what is said after.

All of it is drawn from public events, so a silent sinking cannot differ from a hit.
"""

from __future__ import annotations

from pocketfleet.gfx.canvas import HIT as RED
from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.rules.events import HIT, MISS, SONAR, SUNK, TORPEDO
from pocketfleet.rules.grid import square_name
from pocketfleet.store.settings import PACE
from pocketfleet.ui.battle.flight import SEA_LEVEL, SKY, draw_sea
from pocketfleet.ui.faces import draw_remark
from pocketfleet.ui.screen import (
    FOOTER,
    MIDDLE,
    PANEL,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    Timed,
    draw_keys,
    squeeze,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View

_SHOW_MS = ((800, 1200, 2300), (550, 750, 1400))  # by pace, and then by verdict
_WORDS = (("MISS", "HIT!", "SUNK!"), ("PHEW", "OUCH!", "LOST!"))  # for others' shots, and at us
_SPLASH, _BLAST = "12321", "45654"  # sprites, by their characters
_SHIPS = (
    "dreadnought",
    "carrier",
    "battleship",
    "frigate",
    "cruiser",
    "submarine",
    "destroyer",
    "pt",
    "boat",
    "",
)


class Impact(Timed):
    """What a call or a whole volley did. Bad news is dark on light, and shakes."""

    left = PANEL

    def __init__(self, app: App, view: View) -> None:
        self.view, self.calls, people = view, view.landed, view.session.people
        call = self.call = max(self.calls, key=lambda each: 2 * each.news() - each.is_repeat)
        self.verdict = call.news()
        theirs = call.caller not in people
        self.at_us = theirs and any(seat in people for seat in call.struck or view.match.playing)
        weight = HIT if call.weapon == SONAR else self.verdict
        more_to_read = len(call.struck[1:] + self.calls[1:2])
        self.show_ms = _SHOW_MS[app.settings.get(PACE)][weight] + 300 * more_to_read
        self.show_ms += 900 if view.match.over else 0

    def cue(self) -> str:
        """The name of its tune."""
        if self.call.weapon == SONAR:
            return "echo" if self.call.found else "silence"
        ours = self.call.caller in self.view.session.people
        whose = "their " if self.at_us else "our " if ours else "other "
        return whose + ("miss", "hit", "sunk")[self.verdict]

    def draw(self, canvas: Canvas) -> None:
        view, call, calls = self.view, self.call, self.calls
        view.draw_grid(canvas, call.caller)
        word, details = _WORDS[self.at_us][self.verdict], view.details(canvas, call)
        what = " " + square_name(call.square)
        sunk = sum(len(each.sunk) for each in calls if not each.is_repeat)
        if len(calls) > 1 and call.weapon != TORPEDO:
            what = f": {sum(each.news() > MISS for each in calls)} of {len(calls)}"
            details = f"{sunk} ships" if sunk > 1 else details
        elif self.verdict != SUNK:
            view.grid.put_cursor(canvas, call.square)
        if call.weapon == SONAR:
            word, details = str(call.found), "ship squares"
        elif call.is_repeat:
            word, details = "AGAIN", "Nothing new"
        elif self.at_us and not details:
            details = ("They missed", "You are hit", "A ship is sunk")[self.verdict]
        canvas.centre(squeeze(canvas, view.name_of(call.caller), what), PANEL_MIDDLE, 0)
        canvas.centre(word, PANEL_MIDDLE, 33, canvas.large)
        canvas.centre(details, PANEL_MIDDLE, 48)
        if self.at_us and self.verdict:
            canvas.invert(PANEL, 32, PANEL_WIDTH, 24)
            canvas.tint(PANEL, 32, PANEL_WIDTH, 24, RED)
        draw_keys(canvas, "Skip", "", PANEL)
        if view.match.again and not view.match.over:
            canvas.right("Again!", WIDTH - 1, FOOTER)
            canvas.invert(WIDTH - 29, FOOTER, 29, 8)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        frame, verdict, ships = self.frame, self.verdict, self.view.ships
        draw_sea(canvas, self.left, frame)
        # The ship is seen clear of the blast for a moment, and is gone just before the end.
        depth = max(0, 36 * frame * self.frame_ms // self.show_ms - 18) if verdict == SUNK else 0
        if verdict and depth < ships.height:
            ship = _SHIPS.index(self.call.ship if self.call.ship in _SHIPS else "")
            first, last = ships.edges[ship], ships.edges[ship + 1]
            shake = (frame % 2 * 4 - 2) if self.at_us and frame < 6 else 0
            x, y = self.left + (PANEL_WIDTH - last + first) // 2 + shake, SEA_LEVEL - ships.height
            hull, above = ships.bitmap, ships.height - depth
            canvas.display.blit(canvas.bitmap, hull, x, y + depth, x1=first, x2=last, y2=above)
        effects = _BLAST if verdict else _SPLASH
        if frame < len(effects) and self.call.weapon != SONAR:
            canvas.centre(effects[frame], self.left + PANEL_WIDTH // 2, SKY, self.view.scenes)


class BattleshipDown(Impact):
    """The sinking, under its owner's cry."""

    left = 33

    def __init__(self, app: App, view: View, seat: int) -> None:
        super().__init__(app, view)
        self.name = view.names[seat]
        self.show_ms += 1200

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(f"{self.name}: You sunk my", MIDDLE, 0)
        canvas.centre("BATTLESHIP!", MIDDLE, 36, canvas.large)
        canvas.text(f"{self.name} is out.", 0, FOOTER)
        draw_keys(canvas, "Skip", "", 101)
        self.animate(canvas)


class Aside(Timed):
    """After a sinking: a word from the computer player, or that a side is down to its last ship."""

    show_ms = 1700

    def __init__(self, view: View, call: Call, last_ship: bool) -> None:
        self.view, self.call, self.last_ship = view, call, last_ship

    def draw(self, canvas: Canvas) -> None:
        session, call = self.view.session, self.call
        if session.solo:
            occasion = "lost" if call.caller in session.people else "sank"
            pick = len(self.view.match.waters[call.target].sinkings) + session.log[1]
            draw_remark(canvas, session.level, occasion, pick, 0 if self.last_ship else 16)
        if self.last_ship:
            name, y = self.view.name_of(call.target), 26 if session.solo else 14
            canvas.centre("LAST SHIP!", MIDDLE, y + 2, canvas.large)
            canvas.centre(f"{name}: one ship left", MIDDLE, y + 19)
            if call.caller not in session.people:
                canvas.invert(0, y, WIDTH, 28)
        draw_keys(canvas, "Skip", "")
