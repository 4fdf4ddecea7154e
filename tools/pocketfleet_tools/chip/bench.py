"""Stock CircuitPython on emulated Picos, behind the same interface as the simulator."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import numpy as np
from PIL import Image

from board_sim.boards import BOARDS
from board_sim.driver import BUTTONS, Bench, Handheld, Link
from board_sim.lcd import to_rgb
from board_sim.pictures import to_image
from pocketfleet_tools.chip import flash, startup
from pocketfleet_tools.chip.console import Console
from pocketfleet_tools.chip.emulator import Emulator, EmulatorError
from pocketfleet_tools.chip.firmware import PICO
from pocketfleet_tools.deploy.boards import NVM_SIZE, Layout

START_LIMIT_MS = 60_000
_PROGRAM_ENDED = "Code done running."


class ChipHandheld(Handheld):
    """One emulated Pico, with its parts. All times are the bench's."""

    def __init__(self, bench: ChipBench, emulator: Emulator, index: int, layout: Layout) -> None:
        self.bench = bench
        self.layout = layout
        self._emulator = emulator
        self._index = index
        self._panel = bench.wiring.lcd
        self._console = Console()
        self._pixels, self._seen_at_ms = b"", -1.0

    def set_button(self, name: str, down: bool) -> None:
        if name not in BUTTONS:
            raise ValueError(f"no button {name!r}: use one of {', '.join(BUTTONS)}")
        self._emulator.call("button", self._index, name, down)

    def set_power(self, on: bool) -> None:
        if not on:
            self._collect_output().hang_up(self.bench.now_ms)
        self._emulator.call("power", self._index, on)
        self._seen_at_ms = -1

    def pixels(self) -> bytes:
        if self._seen_at_ms != self.bench.now_ms:  # a pilot asks many times at each moment
            self._pixels = bytes.fromhex(self._emulator.call("pixels", self._index))
            self._seen_at_ms = self.bench.now_ms
        return self._pixels

    def picture(self) -> Image.Image:
        """The whole screen, in its own pixels and colours."""
        if self._panel is None:
            return to_image(self.pixels())
        shape = (self._panel.height, self._panel.width)
        words = bytes.fromhex(self._emulator.call("read", self._index, "picture"))
        words = words or bytes(2 * shape[0] * shape[1])  # it is switched off
        return Image.fromarray(to_rgb(np.frombuffer(words, np.uint16).reshape(shape)))

    @property
    def nvm(self) -> bytes:
        return bytes.fromhex(
            self._emulator.call("flash", self._index, self.layout.nvm_at, NVM_SIZE)
        )

    @property
    def console(self) -> str:
        return self._collect_output().text

    @property
    def console_lines(self) -> list[tuple[float, str]]:
        """Each finished line, after the time at which its end reached the PC."""
        return list(self._collect_output().lines)

    @property
    def started_at_ms(self) -> float | None:
        """When `code.py` began, or None if it has not since the power was last switched on."""
        return self._moment("startedAtMs")

    def mark(self) -> None:
        """Start watching for `first_change_ms` and `last_change_ms`."""
        self._emulator.call("mark", self._index)

    @property
    def first_change_ms(self) -> float | None:
        """When the first pixel changed after `mark`, if any has."""
        return self._moment("firstChangeMs")

    @property
    def last_change_ms(self) -> float | None:
        """When the last pixel changed after `mark`, if any has."""
        return None if self.first_change_ms is None else self.changed_at_ms

    @property
    def changed_at_ms(self) -> float:
        return self._number("changedAtMs")

    @property
    def awake_ms(self) -> float:
        """How long the core has run or waited for flash, in all."""
        return self._number("awakeMs")

    @property
    def asleep_ms(self) -> float:
        """How long the core has slept, in all. Time switched off counts as neither."""
        return self._number("asleepMs")

    @property
    def flash_erases(self) -> int:
        """How often the `nvm` sector was erased."""
        return sum(kind == "erase" for _, kind in self.flash_writes)

    @property
    def flash_writes(self) -> list[tuple[float, str]]:
        """When each "erase" and each "program" of the `nvm` sector began."""
        writes = self._emulator.call("read", self._index, "flashWrites")
        return [
            (at_ms, kind)
            for at_ms, kind, offset in writes
            if self.layout.nvm_at <= offset < self.layout.drive_at
        ]

    @property
    def led(self) -> tuple[int, int, int]:
        """The first NeoPixel's red, green and blue."""
        green, red, blue = self._emulator.call("read", self._index, "led")
        return red, green, blue

    @property
    def tone_hz(self) -> float:
        """The piezo's frequency, or 0 while it is silent."""
        return self._number("toneHz")

    @property
    def contrast(self) -> int:
        """The OLED's contrast setting or the LCD's backlight, from 0 to 255."""
        return int(self._number("contrast"))

    def _number(self, name: str) -> float:
        return float(self._emulator.call("read", self._index, name))

    def _moment(self, name: str) -> float | None:
        at_ms = self._emulator.call("read", self._index, name)
        return None if at_ms is None else float(at_ms)

    def _collect_output(self) -> Console:
        if self._emulator.ready:
            for at_ms, packet in self._emulator.call("output", self._index):
                self._console.receive(at_ms, bytes.fromhex(packet))
        return self._console


class ChipBench(Bench):
    """Picos with `folder` as their CIRCUITPY drive, booted to the point where `code.py` begins.

    :param firmware: A Pico's or Pico W's UF2 for all boards, or one for each.
    :param seed: Decides the boards' random bits and the link's losses.
    :param heap_kb: The free heap left as `code.py` begins, in units of 1024 bytes.
    :param nvm: What each board's `nvm` starts with; the rest is blank.
    :param usb: False runs on battery, with no console.
    :param preamble: Python source that runs as a module before `code.py`, at every start.
    :param board: The reference handheld, or a hat, whose setting the folder has to have.
    """

    handhelds: Sequence[ChipHandheld]

    def __init__(
        self,
        folder: Path,
        count: int = 1,
        *,
        firmware: Path | Sequence[Path],
        seed: int = 1,
        heap_kb: int | None = None,
        nvm: Sequence[bytes | None] | None = None,
        usb: bool = True,
        preamble: str = "",
        board: str = PICO,
    ) -> None:
        firmwares = [Path(firmware)] * count if isinstance(firmware, Path | str) else firmware
        nvms = [None] * count if nvm is None else nvm
        if count < 1 or len(firmwares) != count or len(nvms) != count:
            raise ValueError("give one board or more, and a firmware and an nvm for each")
        if board not in BOARDS or PICO not in (board, BOARDS[board].plugs_onto):
            raise ValueError(f"only a Pico and its hats are emulated, not {board!r}")
        self.wiring = BOARDS[board].wiring
        self._now_ms = 0.0
        layouts = [flash.layout_of(uf2) for uf2 in firmwares]
        self._emulator = Emulator()
        self.handhelds = [
            ChipHandheld(self, self._emulator, index, layout)
            for index, layout in enumerate(layouts)
        ]
        try:
            with tempfile.TemporaryDirectory() as scratch:
                copy = Path(scratch, "drive")
                startup.stage(Path(folder), copy, usb=usb, heap_kb=heap_kb, preamble=preamble)
                drives = {
                    size: flash.drive_image(copy, Path(scratch, f"{size}.img"), size)
                    for size in {layout.drive_size for layout in layouts}
                }
                boards = []
                for index, (uf2, content) in enumerate(zip(firmwares, nvms, strict=True)):
                    image = Path(scratch, f"{index}.bin")
                    drive = drives[layouts[index].drive_size]
                    image.write_bytes(flash.flash_image(uf2, drive, content))
                    boards.append((str(image), str(uf2)))
                self._emulator.call("setUp", boards, seed, usb, asdict(self.wiring))
            self._boot()
        except BaseException:
            self._emulator.close()
            raise

    def _boot(self) -> None:
        while late := [board for board in self.handhelds if board.started_at_ms is None]:
            if self._now_ms > START_LIMIT_MS or _PROGRAM_ENDED in late[0].console:
                raise EmulatorError(f"code.py did not begin\n{late[0].console}")
            self._now_ms = self._emulator.call("waitForStart", 200)

    @property
    def now_ms(self) -> float:
        return self._now_ms

    def wait(self, ms: float) -> None:
        self._now_ms = self._emulator.call("wait", ms)

    def connect(self, link: Link, byte_loss: float = 0.0) -> None:
        if link not in get_args(Link) or not 0 <= byte_loss <= 1:
            raise ValueError(f"use a link of {get_args(Link)} and a byte loss from 0 to 1")
        self._emulator.call("connect", link, byte_loss)

    def close(self) -> None:
        """End the emulator. Only the consoles can be read afterwards."""
        if self._emulator.ready:
            for handheld in self.handhelds:
                handheld.set_power(False)
        self._emulator.close()
