"""A shot as it is seen: its flight, and then the splash, the blast or the ship going down.

All of it is drawn from public events, so a silent sinking cannot differ from a hit.
"""

from __future__ import annotations

from pocketfleet.gfx.canvas import HIT as RED
from pocketfleet.gfx.canvas import SEA, WIDTH
from pocketfleet.rules.events import HIT, MISS, SONAR, STRIKE, SUNK, TORPEDO
from pocketfleet.rules.grid import mask_of, square_name
from pocketfleet.store.save import PACE
from pocketfleet.ui.faces import draw_face, draw_remark
from pocketfleet.ui.grid import AIMED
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

_TOP, _SEA_LEVEL = 9, 30
_LINK_MS = 1500  # for how long a flight may go on, to hide the wait for an answer
_SHOW_MS = ((800, 1200, 2300), (550, 750, 1400))  # by pace, and then by verdict
_WORDS = (("MISS", "HIT!", "SUNK!"), ("PHEW", "OUCH!", "LOST!"))  # for others' shots, and at us
# Sprites, by their characters.
_SPLASH, _BLAST = "12321", "45654"
_GUN, _GUN_FIRING = "78"
_CARRIERS = {STRIKE: "9", TORPEDO: ":"}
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


class Flight(Timed):
    """A shell's arc, a plane, a torpedo's wake or a sonar's rings."""

    frame_ms = 60

    def __init__(self, app: App, view: View, weapon: int, squares: bytes) -> None:
        self.view, self.weapon, self.squares = view, weapon, squares
        self.caller, self.sprites = view.match.caller, view.scenes
        self.show_ms = (900 if weapon else 500) // (2 if app.save.setting(PACE) else 1)

    def draw(self, canvas: Canvas) -> None:
        view, level = self.view, self.view.session.setup.seats[self.caller].level
        view.draw_grid(canvas, self.caller)
        if len(self.squares) > 1:
            view.grid.stamp(canvas, mask_of(self.squares), AIMED)
        else:
            view.grid.put_cursor(canvas, self.squares[0])
        name = view.name_of(self.caller)
        ours = self.caller == view.seat and view.own_fleet
        canvas.centre("Fire!" if ours else squeeze(canvas, name, " fires"), PANEL_MIDDLE, 0)
        if level:
            draw_face(canvas, level, WIDTH - 22, 33)
        middle = PANEL + 18 if level else PANEL_MIDDLE
        if len(self.squares) > 1 and self.weapon != TORPEDO:
            canvas.centre(str(len(self.squares)), middle, 33, canvas.large)
            canvas.centre("shots", middle, 48)
        else:
            canvas.centre(square_name(self.squares[0]), middle, 37, canvas.large)
        draw_keys(canvas, "Skip", "", PANEL)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        _draw_sea(canvas, PANEL, self.frame)
        along = min(100, 100 * self.frame * self.frame_ms // self.show_ms)  # per cent
        if self.weapon == SONAR:
            for ring in range(self.frame % 4, 12, 4):
                canvas.box(
                    PANEL_MIDDLE - 2 - 2 * ring, 19 - ring * 4 // 5, 5 + 4 * ring, 1 + ring * 8 // 5
                )
        elif self.weapon:
            canvas.text(_CARRIERS[self.weapon], PANEL + along * 38 // 100, _TOP, self.sprites)
        elif self.caller in self.view.session.people:
            canvas.text(_GUN if self.frame > 1 else _GUN_FIRING, PANEL, _TOP, self.sprites)
            rise = (along - 45) ** 2 // 180
            canvas.fill(PANEL + 20 + along * 38 // 100, _TOP + rise, 3, 2)
        else:  # it comes at us, and grows
            side = 1 + along // 14
            canvas.fill(WIDTH - 8 - along * 44 // 100, _TOP + along**2 // 800, side, side)

    def lingers(self, age_ms: int) -> bool:
        session = self.view.session
        return session.linked and session.match.calls == self.view.match.calls and age_ms < _LINK_MS


class Ripple(Timed):
    """One answer among the several of a volley."""

    show_ms = 130

    def __init__(self, view: View) -> None:
        self.view = view

    def draw(self, canvas: Canvas) -> None:
        view, call = self.view, self.view.landed[-1]
        view.draw_grid(canvas, call.caller)
        view.grid.stamp(canvas, mask_of(view.match.volley), AIMED)
        view.grid.put_cursor(canvas, call.square)
        canvas.centre(view.name_of(call.caller), PANEL_MIDDLE, 0)
        canvas.centre(
            str(sum(each.verdict > MISS for each in view.landed)), PANEL_MIDDLE, 18, canvas.large
        )
        canvas.centre(f"hit of {len(view.landed)}", PANEL_MIDDLE, 36)
        draw_keys(canvas, "Skip", "", PANEL)

    def lingers(self, age_ms: int) -> bool:
        return self.view.session.linked and not self.view.behind() and age_ms < _LINK_MS


class Impact(Timed):
    """What a call or a whole volley did. Bad news is dark on light, and shakes."""

    left = PANEL

    def __init__(self, app: App, view: View) -> None:
        self.view, self.calls, people = view, view.landed, view.session.people
        call = self.call = max(self.calls, key=lambda each: each.verdict)
        theirs = call.caller not in people
        self.at_us = theirs and any(seat in people for seat in call.struck or view.match.playing)
        weight = HIT if call.weapon == SONAR else call.verdict
        more_to_read = len(call.struck[1:] + self.calls[1:2])
        self.show_ms = _SHOW_MS[app.save.setting(PACE)][weight] + 300 * more_to_read
        self.show_ms += 900 if view.match.over else 0

    def cue(self) -> str:
        """The name of its tune."""
        if self.call.weapon == SONAR:
            return "echo" if self.call.found else "silence"
        ours = self.call.caller in self.view.session.people
        whose = "their " if self.at_us else "our " if ours else "other "
        return whose + ("miss", "hit", "sunk")[self.call.verdict]

    def draw(self, canvas: Canvas) -> None:
        view, call, calls = self.view, self.call, self.calls
        view.draw_grid(canvas, call.caller)
        word, details = _WORDS[self.at_us][call.verdict], view.details(canvas, call)
        what, sunk = " " + square_name(call.square), sum(len(each.sunk) for each in calls)
        if len(calls) > 1 and call.weapon != TORPEDO:
            what = f": {sum(each.verdict > MISS for each in calls)} of {len(calls)}"
            details = f"{sunk} ships" if sunk > 1 else details
        elif not call.sunk:
            view.grid.put_cursor(canvas, call.square)
        if call.weapon == SONAR:
            word, details = str(call.found), "ship squares"
        elif self.at_us and not details:
            details = ("They missed", "You are hit", "A ship is sunk")[call.verdict]
        canvas.centre(squeeze(canvas, view.name_of(call.caller), what), PANEL_MIDDLE, 0)
        canvas.centre(word, PANEL_MIDDLE, 33, canvas.large)
        canvas.centre(details, PANEL_MIDDLE, 48)
        if self.at_us and call.verdict:
            canvas.invert(PANEL, 32, PANEL_WIDTH, 24)
            canvas.tint(PANEL, 32, PANEL_WIDTH, 24, RED)
        draw_keys(canvas, "Skip", "", PANEL)
        if view.match.again and not view.match.over:
            canvas.right("Again!", WIDTH - 1, FOOTER)
            canvas.invert(WIDTH - 29, FOOTER, 29, 8)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        frame, verdict, ships = self.frame, self.call.verdict, self.view.ships
        _draw_sea(canvas, self.left, frame)
        # The ship is seen clear of the blast for a moment, and is gone just before the end.
        depth = max(0, 36 * frame * self.frame_ms // self.show_ms - 18) if verdict == SUNK else 0
        if verdict and depth < ships.height:
            ship = _SHIPS.index(self.call.ship if self.call.ship in _SHIPS else "")
            first, last = ships.edges[ship], ships.edges[ship + 1]
            shake = (frame % 2 * 4 - 2) if self.at_us and frame < 6 else 0
            x, y = self.left + (PANEL_WIDTH - last + first) // 2 + shake, _SEA_LEVEL - ships.height
            hull, above = ships.bitmap, ships.height - depth
            canvas.display.blit(canvas.bitmap, hull, x, y + depth, x1=first, x2=last, y2=above)
        effects = _BLAST if verdict else _SPLASH
        if frame < len(effects) and self.call.weapon != SONAR:
            canvas.centre(effects[frame], self.left + PANEL_WIDTH // 2, _TOP, self.view.scenes)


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


def _draw_sea(canvas: Canvas, left: int, frame: int) -> None:
    """Clear the scene, and roll its waves on."""
    canvas.fill(left, _TOP, PANEL_WIDTH, _SEA_LEVEL + 2 - _TOP, 0)
    canvas.tint(left, _SEA_LEVEL, PANEL_WIDTH, 2, SEA)
    for x in range(left + frame // 2 % 2, left + 56, 6):
        canvas.fill(x, _SEA_LEVEL, 3, 1)
        canvas.fill(x + 3, _SEA_LEVEL + 1, 3, 1)
