"""Handhelds running in step with real time, for a window or a terminal to show."""

from __future__ import annotations

import random
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from board_sim.bench import SimBench
from board_sim.driver import Link
from board_sim.game_files import code_py, package_folder
from board_sim.handheld import SimHandheld
from board_sim.wires import Medium
from pocketfleet_tools.deploy.files import collect, write_all
from pocketfleet_tools.own_player import with_player
from pocketfleet_tools.play.bridge import BAUD, Bridge
from pocketfleet_tools.play.record_files import RecordFiles
from pocketfleet_tools.play.rooms import Rooms
from pocketfleet_tools.play.saves import Saves
from pocketfleet_tools.play.script import Step, perform
from pocketfleet_tools.play.user_files import Watcher, read_text
from pocketfleet_tools.printable import printable

LONGEST_STEP_MS = 100  # After a stall on the PC the handhelds lose time; they do not race.
BUTTON_CHANGE_MS = 25  # Longer than a keypad scan, so that the quickest tap is seen.
LONGEST_BACKLOG_MS = 250
WATCH_EVERY_MS = 400
BRIDGE_BYTES = 4096
SEEDS_APART = 1000  # Between the game seeds of handhelds side by side.


@dataclass(frozen=True)
class Plan:
    """What the command line asked for."""

    count: int = 1
    link: Link = "none"
    board: str = "raspberry_pi_pico"
    seed: int | None = None
    settings: Path | None = None
    language: str | None = None
    code: Path | None = None
    opponent: Path | None = None
    script: list[Step] = field(default_factory=list)


class Tabletop:
    """A bench, with its saved games, its way to the outside and its source files."""

    def __init__(
        self,
        plan: Plan,
        saves: Saves | None = None,
        record: RecordFiles | None = None,
        bridge: Bridge | None = None,
        rooms: Rooms | None = None,
    ) -> None:
        self.plan = plan
        self.bridge, self.rooms = bridge, rooms
        self._saves = saves
        self._record = record
        self._notes: list[str] = []
        sources = (plan.code or code_py(), package_folder(), plan.settings, plan.opponent)
        self._drive = TemporaryDirectory() if plan.opponent else None
        self._watcher = Watcher(filter(None, sources))
        self._first_nvm: list[bytes | None] = saves.images if saves else [None] * plan.count
        self._start(self._first_nvm, self._settings(), self._lib())

    @property
    def handhelds(self) -> Sequence[SimHandheld]:
        return self.bench.handhelds

    @property
    def medium(self) -> Medium:
        return self.bench.air if self.plan.link == "ir" else self.bench.cable

    def _settings(self) -> list[str]:
        text = read_text(self.plan.settings) if self.plan.settings else ""
        if self.plan.language:
            text = _with_setting(text, "LANGUAGE", f'"{self.plan.language}"')
        if self.plan.seed is None:
            return [text] * self.plan.count
        seeds = (self.plan.seed + index * SEEDS_APART for index in range(self.plan.count))
        return [_with_setting(text, "SEED", str(seed)) for seed in seeds]

    def _lib(self) -> Path | None:
        """With a maker's own player, the handhelds run a copy of the game that has it."""
        if self._drive is None:
            return None
        write_all(Path(self._drive.name), with_player(collect(), self.plan.opponent))
        return Path(self._drive.name, "lib")

    def _start(self, nvm: list[bytes | None], settings: list[str], lib: Path | None) -> None:
        plan = self.plan
        seed = random.SystemRandom().getrandbits(64) if plan.seed is None else plan.seed
        self.bench = SimBench(
            plan.count,
            seed=seed,
            board=plan.board,
            settings=settings,
            nvm=nvm,
            code=plan.code,
            lib=lib,
        )
        self.bench.connect(plan.link)
        if self.bridge:
            self._outside = self.bench.cable.add_station(BAUD, BRIDGE_BYTES)
        self._changes: deque[tuple[float, int, str, bool]] = deque()  # when, who, button, down
        self._last_change_ms = self._watch_at_ms = 0.0
        self._lines_shown_to = [0] * plan.count
        self._kept: list[bytes | None] = [None] * plan.count
        perform(self.bench, plan.script, self._keep)

    def restart(self) -> None:
        """Start again from the source files: through the script, or else with the same `nvm`."""
        settings, lib = self._settings(), self._lib()
        self._finish_writes()
        nvm: list[bytes | None] = [handheld.nvm for handheld in self.handhelds]
        self.bench.close()
        self._start(self._first_nvm if self.plan.script else nvm, settings, lib)

    def source_changed(self) -> bool:
        if self.bench.now_ms < self._watch_at_ms:
            return False
        self._watch_at_ms = self.bench.now_ms + WATCH_EVERY_MS
        return self._watcher.changed()

    def set_button(self, index: int, button: str, down: bool) -> None:
        """Work a button as soon as the handheld can tell it from the change before."""
        self._last_change_ms = max(self.bench.now_ms, self._last_change_ms + BUTTON_CHANGE_MS)
        self._changes.append((self._last_change_ms, index, button, down))

    def tap(self, index: int, button: str) -> None:
        """Press and let go, unless a held key is repeating faster than the handheld can follow."""
        behind = self._last_change_ms - self.bench.now_ms > LONGEST_BACKLOG_MS
        if not (behind and self._changes[-1][2] == button):
            self.set_button(index, button, True)
            self.set_button(index, button, False)

    def advance(self, ms: float) -> None:
        """Let real time that has passed pass here too."""
        bench = self.bench
        end_ms = bench.now_ms + min(ms, LONGEST_STEP_MS)
        while self._changes and self._changes[0][0] <= end_ms:
            due_ms, index, button, down = self._changes.popleft()
            bench.wait(max(0.0, due_ms - bench.now_ms))
            self.handhelds[index].set_button(button, down)
        bench.wait(max(0.0, end_ms - bench.now_ms))
        if self.bridge:
            room = BRIDGE_BYTES - len(bench.cable.stations[self._outside].outbox)
            outgoing = bench.cable.receive(self._outside, bench.now_ms)
            bench.cable.send(self._outside, self.bridge.exchange(outgoing, room), bench.now_ms)
        if self.rooms:
            self.rooms.carry(self.handhelds)
        self._keep()

    def new_lines(self) -> list[str]:
        """The lines printed since the last call, numbered by handheld if there are several."""
        lines, self._notes = self._notes, []
        for index, handheld in enumerate(self.handhelds):
            start, end = self._lines_shown_to[index], handheld.console.rfind("\n") + 1
            self._lines_shown_to[index] = end
            label = f"{index + 1}: " if self.plan.count > 1 else ""
            lines += [label + line for line in handheld.console[start:end].splitlines()]
        return [printable(line) for line in lines]

    def close(self) -> None:
        self._finish_writes()
        self.bench.close()
        self._kept = [None] * self.plan.count  # Try once more whatever could not be written.
        if self._drive:
            self._drive.cleanup()
        self._keep()

    def _finish_writes(self) -> None:
        """Only the power switch may tear a write; leaving the simulator must not."""
        while any(handheld.flash.writing for handheld in self.handhelds):
            self.bench.wait(0.1)
            for handheld in self.handhelds:
                if not handheld.flash.writing:
                    handheld.set_power(False)

    def _keep(self) -> None:
        for index, handheld in enumerate(self.handhelds):
            nvm = handheld.nvm
            if nvm != self._kept[index] and not handheld.flash.writing:
                self._kept[index] = nvm
                if self._saves:
                    self._saves.store(index, nvm)
                if self._record and index == 0 and (path := self._record.store(nvm)):
                    self._notes.append(f"# This match is recorded in {path}.")


def _with_setting(text: str, key: str, value: str) -> str:
    """In place of the file's own. No line moves, since the game's messages give their numbers."""
    rest = re.sub(rf"(?i)\bPOCKETFLEET_{key}\b[^\r\n]*", "", text)
    return f"{rest}\nPOCKETFLEET_{key} = {value}\n"
