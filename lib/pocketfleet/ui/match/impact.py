"""A shot as it lands: the splash, the blast or the ship going down, and what is said after.

All of it is drawn from public events, so a silent sinking cannot differ from a hit.
"""

from __future__ import annotations

from pocketfleet.layout.page import draw_keys
from pocketfleet.layout.shots import (
    draw_aside,
    draw_burst,
    draw_caller,
    draw_sea,
    draw_verdict,
    draw_victim,
)
from pocketfleet.rules.commentary import VERDICTS
from pocketfleet.rules.events import SUNK
from pocketfleet.rules.grid import square_name
from pocketfleet.store.settings import PACE
from pocketfleet.ui.kit.remarks import remark
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.view import View
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.match.battle import Battle

_SHOW_MS = ((800, 1200, 2300), (550, 750, 1400))  # by pace, and then by verdict
READING_MS = 300  # more, for each further thing that there is to read
_LAST_SHOT_MS = 900
_WORDS = (
    (phrase("MISS"), phrase("HIT!"), phrase("SUNK!")),  # for a shot at somebody else
    (phrase("PHEW"), phrase("OUCH!"), phrase("LOST!")),  # for one at us
)
_SHAKES = 6  # frames


class Impact(Timed):
    """What a call did. A subclass may change the words that `__init__` has chosen."""

    def __init__(self, battle: Battle, call: Call, weight: int = 0) -> None:
        """A better verdict is shown for longer. `weight` is the least verdict to time it as."""
        self.view, self.board = battle.view, battle.board
        self.call, self.verdict = call, call.news()
        match, people = self.view.match, self.view.session.people
        targets = call.struck or match.playing
        self.at_us = call.caller not in people and any(seat in people for seat in targets)
        self.show_ms = _SHOW_MS[battle.app.settings.get(PACE)][max(weight, self.verdict)]
        self.show_ms += READING_MS * len(call.struck[1:]) + _LAST_SHOT_MS * match.over
        self.has_cursor = self.verdict != SUNK
        self.name, self.word = self.view.name_of(call.caller), say(_WORDS[self.at_us][self.verdict])
        self.heading = f"{self.name} {square_name(call.square)}"
        self.details = self.board.details(battle.app.canvas, call)
        if call.is_repeat:
            self.word, self.details = say("AGAIN"), say("Nothing new")
        elif self.at_us and not self.details:
            by_verdict = say("They missed"), say("You are hit"), say("A ship is sunk")
            self.details = by_verdict[self.verdict]

    def cue(self) -> str:
        """The name of its tune."""
        ours = self.call.caller in self.view.session.people
        return ("their " if self.at_us else "our " if ours else "other ") + VERDICTS[self.verdict]

    def draw(self, canvas: Canvas) -> None:
        view, call = self.view, self.call
        self.board.draw_grid(canvas, call.caller)
        if self.has_cursor:
            self.board.grid.put_cursor(canvas, call.square)
        draw_caller(canvas, self.board, call.square, self.name, self.heading, say("Skip"))
        flag = say("Again!") if view.match.again and not view.match.over else ""
        is_bad_news = self.at_us and self.verdict > 0
        draw_verdict(canvas, self.board, self.word, self.details, is_bad_news, flag)
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        draw_sea(canvas, self.board, self.frame)
        if self.verdict:
            sunk = self.along() if self.verdict == SUNK else 0
            draw_victim(canvas, self.board, self.call.ship, sunk, self.shake())
        draw_burst(canvas, self.board, self.verdict > 0, self.frame)

    def shake(self) -> int:
        """Which way a ship of ours is thrown in this frame: -1, 0 or 1."""
        return self.frame % 2 * 2 - 1 if self.at_us and self.frame < _SHAKES else 0


class Aside(Timed):
    """After a sinking: a word from the computer player, or that a side is down to its last ship."""

    show_ms = 1700

    def __init__(self, view: View, call: Call, is_last_ship: bool) -> None:
        self.view, self.call, self.is_last_ship = view, call, is_last_ship

    def draw(self, canvas: Canvas) -> None:
        session, victim = self.view.session, self.call.sunk[0]
        is_ours = self.call.caller in session.people
        level = session.rival.level if session.rival else 0
        pick = len(self.view.match.waters[victim].sinkings) + session.log[1]
        words = remark(session.rival, "lost" if is_ours else "sank", pick)
        alarm = say("LAST SHIP!") if self.is_last_ship else ""
        details = say("{name}: one ship left", name=self.view.name_of(victim))
        draw_aside(canvas, level, words, alarm, details, not is_ours)
        draw_keys(canvas, say("Skip"), "")
