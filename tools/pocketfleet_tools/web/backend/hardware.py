"""What `pocketfleet.device.hardware` offers, from the module `page`, which `main.js` provides.

Bytes cross to and from JavaScript as hexadecimal text.
"""

from __future__ import annotations

import gc
import io
import sys

import page

from pocketfleet.device.profiles import DEFAULTS
from pocketfleet_tools.web.backend.display import Display
from pocketfleet_tools.web.backend.pointer import Pointer
from pocketfleet_tools.web.backend.stream import Stream


class Hardware:
    """A handheld with an LED, a piezo and a cable, and with no infrared or battery."""

    def __init__(self, display: Display, nvm: bytes) -> None:
        self.display, self.pointer = display, Pointer()
        self.wiring = dict(DEFAULTS, language=page.language())
        self.problems: list[str] = []
        self.nvm, self._stored = bytearray(nvm), nvm
        self.pixels = self.piezo = True  # the self-test asks whether they are fitted
        self.now, self.button, self.forget_presses = page.now, page.button, page.forgetPresses
        self.light, self.tone = page.light, page.tone
        self._cable = Stream(
            lambda: bytes.fromhex(page.receive()), lambda data: page.send(data.hex())
        )
        self._console = Stream(
            lambda: page.roomReceive().encode(), lambda data: page.roomSend(data.decode())
        )

    @property
    def cable_advice(self) -> str:
        return str(page.cableAdvice())

    def random_bytes(self, count: int) -> bytes:
        return bytes.fromhex(page.random(count))

    def print_exception(self, error: Exception) -> None:
        traceback = io.StringIO()
        sys.print_exception(error, traceback)  # type: ignore[attr-defined]
        page.error(traceback.getvalue())

    def firmware(self) -> str:
        return "MicroPython {}.{}.{}".format(*sys.implementation.version)

    def free_bytes(self) -> int:
        return int(gc.mem_free())  # type: ignore[attr-defined]

    def battery_mv(self) -> int:
        return 0

    def open_links(self, cable_baud: int, infrared_baud: int) -> tuple[Stream, None, Stream]:
        page.plugIn()
        return self._cable, None, self._console

    def flush(self) -> None:
        """The save goes first, so that nothing is seen or heard which a closed tab would forget."""
        if self.nvm != self._stored:
            self._stored = bytes(self.nvm)
            page.store(self._stored.hex())
        self._cable.flush()
        self._console.flush()
        self.display.flush()
        self.pointer.flush()
