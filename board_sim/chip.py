"""The microcontroller from one power-on to the next power cut: its time and its pins."""

from __future__ import annotations

import random
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Protocol, Self

from greenlet import getcurrent

from board_sim.boards import BOARDS, GPIO_COUNT
from board_sim.flash import PowerCut
from board_sim.parts import Parts

# Asking the time or polling a peripheral costs this much, so a busy loop still lets time pass.
POLL_MS = 0.02


class Reload(BaseException):
    """The program asked to be started again."""


class Reset(BaseException):
    """The program asked for the whole chip to be reset."""


class CtrlC(KeyboardInterrupt):
    """A Ctrl-C typed at the handheld's console, as against one typed at the PC's."""


@dataclass(frozen=True, eq=False)
class Pin:
    """`microcontroller.Pin`."""

    gpio: int
    name: str
    module: str

    def __repr__(self) -> str:
        return f"{self.module}.{self.name}"


class ActiveDisplay(Protocol):
    """What the firmware needs of the display that a program has started."""

    auto_refresh: bool

    def refresh(self) -> bool: ...

    def _release(self) -> None: ...


class ActiveBus(Protocol):
    """What the firmware needs of that display's bus."""

    def outlive_program(self) -> list[Peripheral]: ...

    def deinit(self) -> None: ...


class Chip:
    """What the firmware's modules share while the power is on."""

    def __init__(self, board_id: str, version: tuple[int, ...], parts: Parts, seed: str) -> None:
        self.board = BOARDS[board_id]
        self.board_id = self.board.plugs_onto or board_id
        self.version = version
        self.parts = parts
        self.clock = parts.clock
        self.random = random.Random(seed)
        self.powered = True
        self.started_ms = self.clock.now_ms
        self.owed_ms = 0.0  # Work done that the clock has not been told of yet.
        self.asleep = False
        self.ctrl_c = False
        self.runtime = SimpleNamespace(  # `supervisor.runtime`
            autoreload=True, serial_bytes_available=0, serial_connected=True, usb_connected=True
        )
        self.peripherals: list[Peripheral] = []
        self.display: ActiveDisplay | None = None
        self.display_bus: ActiveBus | None = None
        self.pins = {
            gpio: Pin(gpio, f"GPIO{gpio}", "microcontroller.pin") for gpio in range(GPIO_COUNT)
        }
        for name, gpio in reversed(list(self.board.pins.items())):
            self.pins[gpio] = Pin(gpio, name, "board")

    def spend(self, ms: float) -> None:
        """Be busy. Whatever has an effect outside comes here first, so a dead chip has none."""
        if not self.powered:
            raise PowerCut
        ms += self.owed_ms
        self.owed_ms = 0.0
        self.clock.sleep(ms)

    def poll(self, ms: float = POLL_MS) -> None:
        """Be busy at a point where Ctrl-C can get through."""
        self.spend(ms)
        if self.ctrl_c:
            self.ctrl_c = False
            raise CtrlC

    def uptime_ms(self) -> float:
        self.poll()
        return self.clock.now_ms - self.started_ms

    def check_free(self, *pins: Pin | None) -> None:
        """Refuse what is not a pin, or is one that something else holds."""
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.gpio in self.board.reserved or any(pin in p.pins for p in self.peripherals):
                raise ValueError(f"{pin.name} in use")

    def end_program(self) -> None:
        """Free every pin but the display's, which outlives the program."""
        kept = self.display_bus.outlive_program() if self.display_bus else []
        for peripheral in list(self.peripherals):
            if peripheral not in kept:
                peripheral.deinit()


class Peripheral:
    """Something that holds pins until its `deinit`."""

    def __init__(self, *pins: Pin) -> None:
        self._chip = running_chip()
        self._chip.spend(POLL_MS)
        self._chip.check_free(*pins)
        self._deinited = False
        self.pins = pins
        self._chip.peripherals.append(self)

    def deinit(self) -> None:
        if not self._deinited and self._chip.powered:
            self._deinited = True
            self._chip.peripherals.remove(self)
            self._release()

    def _release(self) -> None:
        """Undo what this did to the parts."""

    def _use(self, ms: float = POLL_MS) -> None:
        if self._deinited:
            raise ValueError(
                "Object has been deinitialized and can no longer be used. Create a new object."
            )
        self._chip.spend(ms)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()


def adopt(chip: Chip) -> None:
    """Make the calling greenlet this chip's program."""
    vars(getcurrent())["chip"] = chip


def running_chip() -> Chip:
    """The chip whose program made this call."""
    chip: Chip = getcurrent().__dict__["chip"]
    return chip


def owe(ms: float) -> None:
    """Charge the running chip, if any, for work that nothing outside it can see."""
    chip = getcurrent().__dict__.get("chip")
    if chip is not None:
        chip.owed_ms += ms


def in_range(value: int, low: int, high: int, name: str) -> int:
    """Check an argument as the firmware does."""
    if not isinstance(value, int):
        raise TypeError(f"{name} must be of type int, not {type(value).__name__}")
    if not low <= value <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return value
