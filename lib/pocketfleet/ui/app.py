"""The one loop: read buttons, pump the link, draw what changed, think a little, sleep."""

from __future__ import annotations

import gc
import os
import sys

from pocketfleet.overlay import Overlay, load, loaded, roomy, tidy
from pocketfleet.rules.chance import Chance
from pocketfleet.store.archive import LED, SCREEN, SOUND
from pocketfleet.ui.canvas import LOW_BATTERY
from pocketfleet.ui.cues import Cues
from pocketfleet.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketfleet.device.hardware import Hardware
    from pocketfleet.play.port import Port
    from pocketfleet.play.session import Session
    from pocketfleet.ui.canvas import Canvas
    from pocketfleet.ui.screen import Flow

_DIM_MS = 45_000
_SLEEP_MS = 120_000
_LIVELY_MS = 700  # after a press, the next is likely, so naps are short
_AWAKE, _DIM, _ASLEEP = range(3)
_BRIGHTNESS = (0.15, 0.5, 1.0)
_UPKEEP_MS = 1000


class Busy(Screen):
    """A word over the screen before, shown while the loop is about to be held up."""

    keeps_picture = True

    def __init__(self, word: str = "Loading") -> None:
        self.word = word

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(40, 24, 48, 16, 0)
        canvas.box(41, 25, 46, 14)
        canvas.centre(self.word, 64, 28)
        canvas.show_all()
        self.close()


class App:
    """What every flow is handed: the parts, the archive, and the match if one is open."""

    def __init__(self, hardware: Hardware, canvas: Canvas, opener: Callable[[], Port]) -> None:
        self.hardware, self.canvas, self.cues = hardware, canvas, Cues(hardware)
        seed = hardware.wiring.get("seed")
        self.chance = Chance(os.urandom(8) if seed is None else str(seed).encode())
        self.port: Port | None = None
        self.crashes = 0  # in the saved match, since power-on
        self.now = self._active_at = self._upkeep_at = 0
        self._open_port = opener
        self._drowsiness, self._battery_low = _AWAKE, False
        self.let_go()
        hardware.forget_presses()

    def let_go(self) -> None:
        """Drop all that was in progress, and go by what is saved."""
        self.screen = Screen()
        self.leave_match()
        with Overlay():
            from pocketfleet.store.starting import open_archive

            self.archive = open_archive(self.hardware.nvm)
        self.archive.before_erase = lambda: Busy("Saving").draw(self.canvas)
        self.apply_settings()

    def leave_match(self) -> None:
        """Stop thinking and talking for the open match."""
        self.session: Session | None = None
        if self.port:
            self.port.talker = None

    def apply_settings(self) -> None:
        """Make the saved preferences take effect."""
        self.cues.sound = bool(self.archive.setting(SOUND))
        self.cues.led = self.archive.setting(LED)
        brightness = _BRIGHTNESS[self.archive.setting(SCREEN)]
        self.hardware.glow((brightness, 0.01, 0)[self._drowsiness])

    def link(self) -> Port:
        """The link's port, opened on first use."""
        self.port = self.port or self._open_port()
        return self.port

    def load(self, *modules: str) -> Flow[None]:
        """Load modules, such as "ui.pause", saying so if that takes any time."""
        if not all(map(loaded, modules)):
            yield Busy()
            load(*modules)

    def visit(self, module: str, *arguments: object) -> Flow[Any]:
        """Load a module of this room and follow its flow `run`. Short of heap, drop it again."""
        with Overlay() as overlay:
            if not loaded("ui." + module):
                yield from self.load("ui." + module)
                if roomy():
                    overlay.keep()
            return (yield from sys.modules["pocketfleet.ui." + module].run(self, *arguments))

    def wake(self) -> None:
        """Note that something happened, which keeps the screen bright."""
        self._active_at = self.now
        self._doze(_AWAKE)

    def run(self, flow: Flow[None]) -> None:
        """Show the flow's screens, one after another."""
        result = None
        while True:
            tidy()
            self.screen = flow.send(result)
            self._show(self.screen)
            result, self.screen = self.screen.result, Screen()

    def _show(self, screen: Screen) -> None:
        hardware, canvas, cues = self.hardware, self.canvas, self.cues
        opened_at, untidy = hardware.now(), True
        while not screen.closed:
            now = self.now = hardware.now()
            # A screen takes no press until it has been drawn; the press waits in the queue.
            button = hardware.button() if screen.takes_presses and not screen.stale else -1
            if button >= 0:
                if self._drowsiness == _AWAKE and now - opened_at >= screen.guard_ms:
                    screen.press(button, canvas)
                self.wake()
                untidy = True
            if self.port:
                self.port.pump(now)
            if cues.cue:
                cues.tick(now)
            if now >= self._upkeep_at:
                self._upkeep()
            if not (screen.closed or screen.stale):
                screen.tick(now - opened_at, canvas)
            if screen.closed:
                return
            if screen.stale:
                self._draw(screen)
            elif canvas.show_band():
                continue
            elif untidy:  # now, and not in the middle of the next press or move
                gc.collect()
                untidy = False
            elif self.session and self.session.step():
                tidy()
            elif screen.takes_presses:
                hardware.nap(self._nap_seconds())

    def _draw(self, screen: Screen) -> None:
        canvas = self.canvas
        screen.stale = False
        if not screen.keeps_picture:
            tidy()
            canvas.bitmap.fill(0)
        screen.draw(canvas)
        if self._battery_low and screen.corner_free:
            canvas.text(LOW_BATTERY, 120, 0)
        canvas.changed()

    def _nap_seconds(self) -> float:
        if self.now - self._active_at < _LIVELY_MS:
            return 0.002
        # A link's replies cannot wait, even in the dark.
        return 0.05 if self._drowsiness and not (self.port and self.port.talker) else 0.007

    def _upkeep(self) -> None:
        self._upkeep_at = self.now + _UPKEEP_MS
        alone_ms = self.now - self._active_at
        self._doze(_ASLEEP if alone_ms > _SLEEP_MS else _DIM if alone_ms > _DIM_MS else _AWAKE)
        # Once low, it has to rise well clear, or the sign would flicker with the load.
        limit_mv = self.hardware.wiring["battery_low_mv"] + 150 * self._battery_low
        if self._battery_low != (0 < self.hardware.battery_mv() < limit_mv):
            self._battery_low, self.screen.stale = not self._battery_low, True

    def _doze(self, drowsiness: int) -> None:
        if drowsiness != self._drowsiness:
            self._drowsiness = drowsiness
            self.apply_settings()
