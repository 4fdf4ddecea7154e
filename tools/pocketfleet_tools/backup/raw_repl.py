"""Running Python on a board through CircuitPython's raw REPL, whatever program it is running."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle

import serial

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.ports import open_port

PATIENCE_SECONDS = 10.0
_KNOCK_SECONDS, _READ_SECONDS = 0.25, 0.02
_ENTER_RAW, _LEAVE_RAW, _INTERRUPT, _RUN = b"\x01", b"\x02", b"\x03", b"\x04"
# The firmware translates its other messages, but not these.
_RAW_PROMPT = re.compile(rb"raw REPL; CTRL-B to exit")
_PROMPT = re.compile(rb">>> ")
_REPLY = re.compile(rb"OK([^\x04]*)\x04([^\x04]*)\x04>")
_STATUS_BAR = re.compile(rb"\x1b\].*?\x1b\\", re.DOTALL)
_MOST_HEARD = 4096  # several times the longest reply


class RawRepl:
    """The conversation with one board."""

    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self._heard = b""

    def stop_program(self) -> None:
        """Knock until it answers: a board that is starting or stopping swallows keys."""
        deadline, keys = time.monotonic() + PATIENCE_SECONDS, cycle((_INTERRUPT, _ENTER_RAW))
        while not self._exchange(next(keys), _RAW_PROMPT, _KNOCK_SECONDS):
            if time.monotonic() > deadline:
                raise UserError(
                    f"no CircuitPython console answers on {self._port.name}; "
                    "close any editor or terminal that has it open, or name another with --port"
                )

    def run(self, source: str) -> str:
        """Run a few lines, and return what they print."""
        reply = self._exchange(source.encode() + _RUN, _REPLY, PATIENCE_SECONDS)
        if not reply:
            raise UserError(f"the board on {self._port.name} stopped answering")
        printed, traceback = (part.decode("ascii", "replace").strip() for part in reply.groups())
        if traceback:
            raise UserError(f"the board reports {traceback.splitlines()[-1]!r}")
        return printed

    def restart_program(self) -> None:
        """Only the ordinary REPL runs `code.py` again."""
        self._exchange(_INTERRUPT, _PROMPT, _KNOCK_SECONDS)  # drops any half-sent line
        self._exchange(_LEAVE_RAW, _PROMPT, PATIENCE_SECONDS)
        self._port.write(_RUN)

    def _exchange(
        self, keys: bytes, answer: re.Pattern[bytes], seconds: float
    ) -> re.Match[bytes] | None:
        self._port.write(keys)
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            heard = self._heard + self._port.read(_MOST_HEARD)
            self._heard = _STATUS_BAR.sub(b"", heard[-_MOST_HEARD:])
            if found := answer.search(self._heard):
                self._heard = self._heard[found.end() :]
                return found
        return None


@contextmanager
def program_stopped(port_name: str) -> Iterator[RawRepl]:
    """The board's REPL. Its program starts again afterwards, however the block ends."""
    with open_port(port_name, _READ_SECONDS) as port:
        repl = RawRepl(port)
        try:
            repl.stop_program()
            try:
                yield repl
            finally:
                with suppress(serial.SerialException):  # once unplugged, it starts by itself
                    repl.restart_program()
        except serial.SerialException as error:
            raise UserError(f"lost the board on {port_name}: {error}") from error
