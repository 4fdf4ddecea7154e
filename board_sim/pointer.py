"""A finger or a mouse on the screen, and typed keys. The program finds it as `board.POINTER`."""

from __future__ import annotations

from collections import deque

DOWN, MOVED, UP, TYPED = range(4)


class Pointer:
    """Each event is a kind, and then a pixel of the picture or a character's code and 0."""

    def __init__(self) -> None:
        self.events: deque[tuple[int, int, int]] = deque()
        self.wants_text = False  # The program sets it.

    def poll(self) -> tuple[int, int, int] | None:
        """The next event, if there is one."""
        return self.events.popleft() if self.events else None
