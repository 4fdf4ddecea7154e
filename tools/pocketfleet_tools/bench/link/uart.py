"""A UART on a simulated medium that loses, damages and repeats whole frames."""

from __future__ import annotations

import random
import re
from collections import deque
from collections.abc import Callable

from board_sim.wires import Medium
from pocketfleet.link.wire import MOST_HOPS, encode

END_MARK = encode(b"")[1:]
_START_MARKS = b"".join(encode(b"", hops)[:1] for hops in range(MOST_HOPS + 1))
_BEFORE_START = re.compile(b"(?=[" + re.escape(_START_MARKS) + b"])")
_SHORTEST_LINE = 14  # bytes, so damage before this is inside any frame
_REMEMBERED = 8


class FaultyUart:
    """As much of `busio.UART` as a Port uses. Each receiver has its own bad luck."""

    def __init__(
        self,
        medium: Medium,
        index: int,
        clock: Callable[[], int],
        chance: random.Random,
        wrote: Callable[[FaultyUart, bytes], None],
    ) -> None:
        self.medium, self.index = medium, index
        self.loss = 0.0  # the share of frames lost or damaged
        self.repeats = 0.0  # the share of frames that an earlier one is heard again before
        self.frames = self.spoiled = 0
        self._clock, self._chance, self._wrote = clock, chance, wrote
        self._inbox = medium.stations[index].inbox
        self._line = b""  # the frame that is coming in, as it was sent
        self._earlier: deque[bytes] = deque(maxlen=_REMEMBERED)
        self._lost, self._damage_at = False, -1

    @property
    def in_waiting(self) -> int:
        return len(self._inbox)

    def read(self, count: int) -> bytes:
        data = self.medium.receive(self.index, self._clock(), count)
        if not (self.loss or self.repeats):
            return data
        return b"".join(self._spoil(piece) for piece in _BEFORE_START.split(data) if piece)

    def write(self, data: bytes) -> int:
        if self.medium.connected:
            if self.medium.send(self.index, data, self._clock()):
                raise RuntimeError("a write would have blocked the loop")
            self._wrote(self, data)
        return len(data)

    def _spoil(self, piece: bytes) -> bytes:
        repeat = self._begin_frame() if piece[0] in _START_MARKS else b""
        at = self._damage_at - len(self._line)
        self._line += piece
        if self._lost:
            return repeat
        if 0 <= at < len(piece):
            flipped = bytes((piece[at] ^ 1 << self._chance.randrange(8),))
            piece = piece[:at] + self._chance.choice((b"", flipped)) + piece[at + 1 :]
        return repeat + piece

    def _begin_frame(self) -> bytes:
        """Settle the fate of the next frame, and return any old one that is to come first."""
        chance = self._chance
        self._earlier.append(self._line)
        self._line, luck = b"", chance.random()
        self._lost = luck < self.loss / 2
        self._damage_at = chance.randrange(1, _SHORTEST_LINE) if luck < self.loss else -1
        self.frames += 1
        self.spoiled += luck < self.loss
        return chance.choice(self._earlier) if chance.random() < self.repeats else b""
