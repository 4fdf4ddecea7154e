"""What the keys do, the same in the window and in the terminal."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from board_sim.handheld import SimHandheld
from board_sim.pointer import TYPED
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.play.capture import Recording, save_screenshot, unused_name
from pocketfleet_tools.play.tabletop import Tabletop

ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
BUTTON_KEYS = {
    **{arrow.lower(): arrow for arrow in ARROWS},
    **dict.fromkeys(("a", "z", "enter", "space"), "A"),
    **dict.fromkeys(("b", "x", "backspace", "escape"), "B"),
}
TYPED_KEYS = {"backspace": "\b", "enter": "\r"}
NOTICE_MS = 4000
# name, share of bytes lost, stray bytes a second
NOISE_LEVELS = (("off", 0.0, 0.0), ("some", 0.01, 1.0), ("heavy", 0.05, 10.0))


class Command(NamedTuple):
    key: str
    label: str
    action: Callable[[], None]


class Controls:
    """The person at the table: which handheld they hold, and what they were last told."""

    def __init__(self, table: Tabletop, *, has_sound: bool = False) -> None:
        self.table = table
        self.selected = 0
        self.muted = False
        self.done = False
        self._has_sound = has_sound
        self._is_typing = False
        self._noise = 0
        self._recording: Recording | None = None
        self._notice = ""
        self._notice_ms = 0.0

    @property
    def handheld(self) -> SimHandheld:
        return self.table.handhelds[self.selected]

    def commands(self) -> list[Command]:
        """The keys that do something now."""
        plan = self.table.plan
        commands = [Command("p", "power", self._switch_power)]
        if plan.count > 1:
            commands.append(Command("tab", "next handheld", self._select_next))
        if plan.link != "none":
            verbs = ("block beam", "clear beam") if plan.link == "ir" else ("unplug", "plug in")
            commands += [
                Command("l", verbs[self.selected in self.table.medium.blocked], self._block),
                Command("n", f"noise: {NOISE_LEVELS[self._noise][0]}", self._step_noise),
            ]
        if self._has_sound:
            commands.append(Command("m", "unmute" if self.muted else "mute", self._mute))
        return [
            *commands,
            Command("s", "screenshot", self._screenshot),
            Command("g", "stop GIF" if self._recording else "GIF", self._record),
            Command("r", "restart", self._restart),
            Command("q", "quit", self._quit),
        ]

    def obey(self, key: str) -> None:
        """Act on a key that is not a button."""
        if key in map(str, range(1, self.table.plan.count + 1)):
            self.selected = int(key) - 1
        for command in self.commands():
            if command.key == key:
                with self._telling_errors():
                    command.action()

    def type(self, key: str, character: str, stand_in: str = "") -> bool:
        """While the game is spelling, give it a key as text, and say whether this one was.

        For somebody who picks letters with the arrows, Enter is still A.
        """
        if key.upper() in ARROWS or not self.handheld.wants_text:
            self._is_typing = False
        text = TYPED_KEYS.get(key) or (character if character.isprintable() else "")
        if len(text) != 1 or not self.handheld.wants_text or (text == "\r" and not self._is_typing):
            return False
        self._is_typing = text != "\r"
        self.handheld.point(TYPED, ord(text), ord(stand_in or "\0"))
        return True

    def advance(self, ms: float) -> None:
        self._notice_ms -= ms
        with self._telling_errors():
            self.table.advance(ms)
            if self.table.source_changed():
                self._restart()
        if self._recording:
            self._recording.add(self.handheld.picture(), ms)

    def status(self) -> str:
        """One line about what matters most just now."""
        if self._notice_ms > 0:
            return self._notice
        if self.handheld.powered and not self.handheld.running:
            crash = self.handheld.crash
            return f"code.py stopped: {crash!r}" if crash else "code.py ended"
        if self._recording:
            return "recording"
        way_out = self.table.bridge or self.table.rooms
        return way_out.status if way_out else ""

    def remark(self, index: int) -> str:
        """What is unusual about a handheld, if anything."""
        if not self.table.handhelds[index].powered:
            return "off"
        if index in self.table.medium.blocked:
            return "beam blocked" if self.table.plan.link == "ir" else "unplugged"
        return ""

    def close(self) -> None:
        """Save a recording that is still going."""
        if self._recording:
            self._record()

    @contextmanager
    def _telling_errors(self) -> Iterator[None]:
        """A full disk is no reason to end a match."""
        try:
            yield
        except UserError as error:
            self._tell(str(error))

    def _tell(self, notice: str) -> None:
        self._notice, self._notice_ms = notice, NOTICE_MS

    def _switch_power(self) -> None:
        self.handheld.set_power(not self.handheld.powered)

    def _select_next(self) -> None:
        self.selected = (self.selected + 1) % self.table.plan.count

    def _block(self) -> None:
        self.table.medium.blocked ^= {self.selected}

    def _step_noise(self) -> None:
        self._noise = (self._noise + 1) % len(NOISE_LEVELS)
        medium = self.table.medium
        _, medium.byte_loss, medium.noise_per_second = NOISE_LEVELS[self._noise]

    def _mute(self) -> None:
        self.muted = not self.muted

    def _screenshot(self) -> None:
        path = unused_name(".png")
        save_screenshot([handheld.picture() for handheld in self.table.handhelds], path)
        self._tell(f"saved {path}")

    def _record(self) -> None:
        recording = self._recording
        self._recording = None if recording else Recording(self.handheld.picture())
        self._notice_ms = 0
        if recording:
            path = unused_name(".gif")
            recording.save(path)
            self._tell(f"saved {path}")

    def _restart(self) -> None:
        self.table.restart()
        self._noise = 0
        self._tell("restarted")

    def _quit(self) -> None:
        self.done = True
