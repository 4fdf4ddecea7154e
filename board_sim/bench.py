"""Simulated handhelds on one virtual clock, with the cable and the air between them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from board_sim.boards import BOARDS, Wiring
from board_sim.clock import Clock
from board_sim.driver import Bench, Link
from board_sim.firmware.settings import settings_text
from board_sim.game_files import code_py
from board_sim.handheld import Setup, SimHandheld
from board_sim.parts import Parts
from board_sim.wires import Air, Cable

Settings = str | Mapping[str, str | int]
_NAMES_A_BOARD = re.compile(r"(?i)(?:^|[\r\n])[^#\r\n]*POCKETFLEET_BOARD")  # not in a comment


class SimBench(Bench):
    """The same seed gives the same run. An option given as a list has an item for each handheld.

    `lib` stands for the drive's `lib` folder; Adafruit's libraries are there in any case. A hat
    as the `board` is on a Pico, and adds the setting that chooses it.
    """

    handhelds: Sequence[SimHandheld]

    def __init__(
        self,
        count: int = 1,
        *,
        seed: int = 1,
        board: str | list[str] = "raspberry_pi_pico",
        settings: Settings | list[Any] = "",
        nvm: list[bytes | None] | None = None,
        code: Path | list[Path | None] | None = None,
        lib: Path | list[Path | None] | None = None,
        wiring: Wiring | list[Wiring | None] | None = None,
        circuitpython: str | list[str] = "10.2.1",
    ) -> None:
        self._clock = Clock()
        self.cable = Cable(count, seed=f"{seed}/cable")
        self.air = Air(count, seed=f"{seed}/air")
        self.connect("none")
        self.handhelds = []
        for index in range(count):
            board_id: str = _own(board, index, count)
            if board_id not in BOARDS:
                raise ValueError(f"no board {board_id!r}; there are {', '.join(BOARDS)}")
            model = BOARDS[board_id]
            version: str = _own(circuitpython, index, count)
            own_settings: Settings = _own(settings, index, count)
            text = settings_text(own_settings)
            if model.plugs_onto and not _NAMES_A_BOARD.search(text):
                text += f'\nPOCKETFLEET_BOARD = "{board_id}"\n'
            own_wiring: Wiring | None = _own(wiring, index, count)
            setup = Setup(
                board_id=board_id,
                version=tuple(int(number) for number in version.split(".")),
                code=_own(code, index, count) or code_py(),
                lib=_own(lib, index, count),
                settings=text,
                seed=f"{seed}/{index}",
            )
            parts = Parts(
                own_wiring or model.wiring,
                model.pins.get("LED"),
                self._clock,
                self.cable,
                self.air,
                index,
            )
            self.handhelds.append(SimHandheld(self, setup, parts, _own(nvm, index, count)))

    @property
    def now_ms(self) -> float:
        return self._clock.now_ms

    def wait(self, ms: float) -> None:
        self._clock.run(ms)
        # Up to date between waits, the media can be read and changed freely.
        self.cable.advance(self.now_ms)
        self.air.advance(self.now_ms)

    def connect(self, link: Link, byte_loss: float = 0.0) -> None:
        if link not in ("none", "cable", "ir"):
            raise ValueError(f"no link {link!r}; there are none, cable, ir")
        self.cable.connected = link == "cable"
        self.air.connected = link == "ir"
        self.cable.byte_loss = self.air.byte_loss = byte_loss

    def close(self) -> None:
        for handheld in self.handhelds:
            handheld.set_power(False)


def _own(option: object, index: int, count: int) -> Any:  # noqa: ANN401
    if not isinstance(option, list):
        return option
    if len(option) != count:
        raise ValueError(f"a list of {len(option)} options for {count} handhelds")
    return option[index]
