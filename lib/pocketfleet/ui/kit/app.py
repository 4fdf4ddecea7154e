"""The one loop: read buttons, pump the port, draw what changed, think a little, sleep.

`step` is one pass. It does the first of those jobs that is due and returns, so that none of them
keeps the buttons or the port waiting for long.
"""

from __future__ import annotations

import gc

from pocketfleet.layout.page import draw_low_battery
from pocketfleet.rules.chance import Chance
from pocketfleet.store.save import Save
from pocketfleet.store.settings import LED, SCREEN, SOUND, Settings
from pocketfleet.ui.kit.cues import Cues
from pocketfleet.ui.kit.screen import Screen
from pocketfleet.ui.kit.waits import Busy
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.device.hardware import Hardware
    from pocketfleet.device.spare import Spare
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.finger import Finger
    from pocketfleet.ui.kit.pumped import Pumped
    from pocketfleet.ui.kit.screen import Flow

_DIM_MS = 45_000
_SLEEP_MS = 120_000
_LIVELY_MS = 700  # after a press, the next is likely, so naps are short
_LIVELY_NAP, _NAP, _DOZING_NAP = 0.002, 0.007, 0.05  # seconds
_RECOVERY_MV = 150  # how far a low battery must rise before its sign goes
_AWAKE, _DIM, _ASLEEP = range(3)
_BRIGHTNESS = (0.15, 0.5, 1.0)
_DIMMED = 0.01
_UPKEEP_MS = 1000


class App:
    """What every flow is handed: the hardware, the canvas and the save."""

    def __init__(
        self,
        hardware: Hardware,
        canvas: Canvas,
        spare: Spare | None,
        game: Callable[[App, str], Flow[None]],
    ) -> None:
        self.hardware, self.canvas, self.cues = hardware, canvas, Cues(hardware)
        seed = hardware.wiring.get("seed")
        self.chance = Chance(hardware.random_bytes(8) if seed is None else str(seed).encode())
        self.save, self.spare = Save(hardware.nvm), spare  # the game's first stage reads it
        self.settings, self.save.before_erase = Settings(self.save), self._before_erase
        if spare and spare.every_write_erases:
            self.save.copy_before_writes(spare.keep)
        self.port: Pumped | None = None  # to other handhelds, once a part has opened one
        self.think: Callable[[], bool] | None = None  # does a slice of work, if there is any
        self.crashes = 0  # in the saved match, since power-on
        self.now = self._opened_at = self._active_at = self._upkeep_at = 0
        self._drowsiness, self._battery_low, self._littered = _AWAKE, False, False
        self._game = game
        self._finger: Finger | None = None
        self._begin("")
        hardware.forget_presses()

    def step(self) -> float:
        """One pass of the loop, and how many seconds the caller may sleep before the next.

        If the game falls over, it is picked up again from what is saved.
        """
        try:
            return self._pass()
        except Exception as error:
            self._flow.close()  # which drops the stages that it was in
            self.leave_match()
            self.hardware.print_exception(error)
            self._begin(type(error).__name__)
            return 0

    def leave_match(self) -> None:
        """Stop thinking and talking for the open match."""
        self.think = None
        if self.port:
            self.port.hang_up()

    def apply_settings(self) -> None:
        """Make the saved preferences take effect."""
        self.cues.sound = bool(self.settings.get(SOUND))
        self.cues.led = self.settings.get(LED)
        brightness = _BRIGHTNESS[self.settings.get(SCREEN)]
        self.hardware.display.set_brightness(_DIMMED if self._drowsiness else brightness)

    def wake(self) -> None:
        """Note that something happened, which keeps the screen bright."""
        self._active_at = self.now
        self._doze(_AWAKE)

    def alert(self, cue: str = "turn") -> None:
        """Wake the handheld with a sound, because it needs its player."""
        self.wake()
        self.cues.play(cue)

    def _begin(self, crash: str) -> None:
        self._flow = self._game(self, crash)
        self.screen = Screen()
        self.screen.close()

    def _before_erase(self, pages: Iterator[bytes]) -> None:
        Busy(say("Saving")).draw(self.canvas)
        self.screen.stale = not self.screen.keeps_picture
        if self.spare:
            self.spare.keep(pages)

    def _pass(self) -> float:
        if self.screen.closed:
            self._next_screen()
        screen, canvas = self.screen, self.canvas
        now = self.now = self.hardware.now()
        # A screen takes no press until it has been drawn; the press waits in the queue.
        button = self.hardware.button() if screen.takes_presses and not screen.stale else -1
        if button >= 0:
            if self._heeds():
                screen.press(button, canvas)
        elif canvas.targets is not None and screen.takes_presses and not screen.stale:
            self._feel()
        if self.port:
            self.port.pump(now)
        if self.cues.notes:
            self.cues.tick(now)
        if now >= self._upkeep_at:
            self._upkeep()
        if not (screen.closed or screen.stale):
            screen.tick(now - self._opened_at, canvas)
        if screen.closed or self._work(screen) or not screen.takes_presses:
            return 0
        if now - self._active_at < _LIVELY_MS:
            return _LIVELY_NAP
        # Replies to other handhelds cannot wait, even in the dark.
        may_doze = self._drowsiness and not (self.port and self.port.is_talking())
        return _DOZING_NAP if may_doze else _NAP

    def _heeds(self) -> bool:
        """Note a press, and say whether it counts. One that ends sleep was made in the dark."""
        counts = self._drowsiness != _ASLEEP and self.now - self._opened_at >= self.screen.guard_ms
        self.wake()
        self._littered = True
        return counts

    def _feel(self) -> None:
        """Pass a tap, a drag or a typed letter to the screen."""
        self.hardware.pointer.wants_text = self.screen.takes_text
        event = self.hardware.pointer.poll()
        if event and self._heeds():
            from pocketfleet.ui.kit.finger import Finger

            self._finger = self._finger or Finger(self.canvas)
            self._finger.feel(self.screen, self.now, *event)

    def _next_screen(self) -> None:
        result, self.screen = self.screen.result, Screen()  # let the last one go with its stage
        screen = self.screen = self._flow.send(result)
        screen.closed, screen.stale = False, True
        self._opened_at, self._littered = self.hardware.now(), True

    def _work(self, screen: Screen) -> bool:
        """Do the most pressing piece of work, and say whether there was any."""
        if screen.stale:
            self._draw(screen)
        elif self.canvas.show_band():
            pass
        elif self._littered:  # collect now, and not in the middle of the next press or move
            gc.collect()
            self._littered = False
        else:
            return self.think is not None and self.think()
        return True

    def _draw(self, screen: Screen) -> None:
        canvas = self.canvas
        screen.stale = False
        if not screen.keeps_picture:
            canvas.clear()
        screen.draw(canvas)
        if self._battery_low and screen.corner_free:
            draw_low_battery(canvas)
        canvas.changed()

    def _upkeep(self) -> None:
        self._upkeep_at = self.now + _UPKEEP_MS
        alone_ms = self.now - self._active_at
        self._doze(_ASLEEP if alone_ms > _SLEEP_MS else _DIM if alone_ms > _DIM_MS else _AWAKE)
        # Once low, it has to rise well clear, or the sign would flicker with the load.
        limit_mv = self.hardware.wiring["battery_low_mv"] + _RECOVERY_MV * self._battery_low
        if self._battery_low != (0 < self.hardware.battery_mv() < limit_mv):
            self._battery_low, self.screen.stale = not self._battery_low, True

    def _doze(self, drowsiness: int) -> None:
        if drowsiness == self._drowsiness:
            return
        if drowsiness == _ASLEEP:
            self.hardware.display.sleep()
        elif self._drowsiness == _ASLEEP:
            self.hardware.display.wake()
        self._drowsiness = drowsiness
        self.apply_settings()
