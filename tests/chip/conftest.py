"""Without the firmware or Node.js, these tests skip and say how to get them."""

import os

import pytest

from pocketfleet_tools.chip import bench, firmware
from pocketfleet_tools.chip.emulator import Emulator


@pytest.fixture(autouse=True)
def _firmware():
    for version in firmware.VERSIONS:
        if reason := firmware.why_unavailable(version):
            pytest.skip(reason)


class Loan:
    """A bench's use of a Node.js process. It gets new chips, but is spared the warming up."""

    def __init__(self, idle):
        self._idle, self._emulator = idle, idle.pop() if idle else Emulator()
        self.call, self._is_open = self._emulator.call, True

    @property
    def ready(self):
        return self._is_open and self._emulator.ready

    def close(self):
        if self.ready:
            self._idle.append(self._emulator)
        elif self._is_open:
            self._emulator.close()
        self._is_open = False


@pytest.fixture(scope="session")
def idle_emulators():
    idle = []
    yield idle
    for emulator in idle:
        emulator.close()


@pytest.fixture(autouse=True)
def _lend_emulators(idle_emulators, monkeypatch):
    def lend():
        return Emulator() if "CONSOLE_PORT_FILE" in os.environ else Loan(idle_emulators)

    monkeypatch.setattr(bench, "Emulator", lend)
