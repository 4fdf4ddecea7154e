"""The game on emulated chips, with a pilot at each, and what the probes print."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from board_sim.driver import Link
from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench, ChipHandheld
from pocketfleet_tools.chip.firmware import PICO
from pocketfleet_tools.deploy.boards import hat_setting
from pocketfleet_tools.deploy.files import PACKAGE, write_game
from pocketfleet_tools.pilot import Pilot

_SLOWEST_MS = 600  # that a press takes to show, when a small heap is being collected


class ChipPilot(Pilot):
    """A pilot that notes how soon each press shows."""

    def __init__(self, handheld: ChipHandheld) -> None:
        super().__init__(handheld)
        self.chip = handheld
        self.first_pixel_ms: list[float] = []

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.chip.mark()
            start = self.bench.now_ms
            super().press(button)
            while self.chip.first_change_ms is None and self.bench.now_ms < start + _SLOWEST_MS:
                self.settle()
            if self.chip.first_change_ms is not None:
                self.first_pixel_ms.append(self.chip.first_change_ms - start)

    def probed(self, name: str, since_ms: float = 0) -> list[list[float]]:
        """The numbers on each line that a probe has printed."""
        lines = [line.split() for at, line in self.chip.console_lines if at >= since_ms]
        return [[float(word) for word in line[1:]] for line in lines if line[:1] == [f"@{name}"]]


@contextmanager
def chips(
    versions: Sequence[int] = (10,),
    *,
    link: Link = "none",
    byte_loss: float = 0,
    heap_kb: int | None = None,
    probe: str = "",
    inner_probe: str = "",
    nvm: bytes | list[bytes] | None = None,
    settings: str = "",
    seed: int = 1,
    source: bool = False,
    bytecode: bool = True,
    board: str = PICO,
    code: str = "",
) -> Iterator[list[ChipPilot]]:
    """One board for each CircuitPython version given, running what `write_game` writes.

    A probe runs before the game. An inner one is a module of the game, and can use all its names.
    """
    extra = {f"{PACKAGE}/probe.py": inner_probe.encode()} if inner_probe else {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = write_game(Path(scratch), source=source, bytecode=bytecode, extra=extra)
        if code:  # in place of the game's own
            (folder / "code.py").write_text(code)
        (folder / "settings.toml").write_text(
            settings if board == PICO else hat_setting(board) + "\n" + settings
        )
        with ChipBench(
            folder,
            len(versions),
            firmware=[firmware.find(version) for version in versions],
            seed=seed,
            heap_kb=heap_kb,
            nvm=nvm if isinstance(nvm, list) else [nvm] * len(versions),
            preamble="import pocketfleet.probe" if inner_probe else probe,
            board=board,
        ) as bench:
            bench.connect(link, byte_loss)
            yield [ChipPilot(handheld) for handheld in bench.handhelds]
