"""What a scenario may do with handhelds, whether they are simulated or emulated chips.

Time is the bench's own, in milliseconds, and passes only in `wait`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal, Self

WIDTH, HEIGHT = 128, 64
BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
Link = Literal["none", "cable", "ir"]


class Handheld(ABC):
    """One handheld, seen from outside its case."""

    bench: Bench

    @abstractmethod
    def set_button(self, name: str, down: bool) -> None:
        """Hold or let go of one of `BUTTONS`."""

    def press(self, name: str, hold_ms: float = 30, rest_ms: float = 30) -> None:
        """Tap a button."""
        self.set_button(name, True)
        self.bench.wait(hold_ms)
        self.set_button(name, False)
        self.bench.wait(rest_ms)

    @abstractmethod
    def pixels(self) -> bytes:
        """The game's picture on the screen: a byte for each pixel, 0 or 1, row by row."""

    @property
    @abstractmethod
    def changed_at_ms(self) -> float:
        """When a pixel last changed."""

    @property
    @abstractmethod
    def console(self) -> str:
        """All that was printed on USB, across power cuts, with plain line ends."""

    @property
    @abstractmethod
    def nvm(self) -> bytes:
        """The contents of `microcontroller.nvm`."""

    @abstractmethod
    def set_power(self, on: bool) -> None:
        """Work the power switch. Flash keeps what was written."""

    def power_cycle(self) -> None:
        """Cut the power and restore it."""
        self.set_power(False)
        self.set_power(True)


class Bench(ABC):
    """Handhelds that share one clock, and the cable or the air between them."""

    handhelds: Sequence[Handheld]

    @property
    @abstractmethod
    def now_ms(self) -> float:
        """The time since the bench was set up."""

    @abstractmethod
    def wait(self, ms: float) -> None:
        """Let every handheld run for this long."""

    @abstractmethod
    def connect(self, link: Link, byte_loss: float = 0.0) -> None:
        """Join the handhelds by a cable ring, infrared or nothing, losing a share of bytes."""

    @abstractmethod
    def close(self) -> None:
        """Switch everything off."""

    def until(self, condition: Callable[[], object], limit_ms: float, step_ms: float = 10) -> float:
        """Wait until the condition holds and return how long that took, or raise TimeoutError."""
        start = self.now_ms
        while not condition():
            if self.now_ms - start >= limit_ms:
                consoles = "\n".join(handheld.console[-1000:] for handheld in self.handhelds)
                raise TimeoutError(f"still waiting after {limit_ms:.0f} ms\n{consoles}")
            self.wait(step_ms)
        return self.now_ms - start

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def size_of(pixels: bytes) -> tuple[int, int]:
    """The width and the height of a picture that `Handheld.pixels` gave."""
    sizes = ((WIDTH, HEIGHT), (120, 120), (128, 128), (160, 120), (160, 128))
    return next(size for size in sizes if size[0] * size[1] == len(pixels))
