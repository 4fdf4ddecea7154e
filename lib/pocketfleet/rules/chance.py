"""Random choices that are the same on a PC and a Pico, which those of `random` are not."""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_RANGE, _PRIME_B, _PRIME_C = 30269, 30307, 30323  # the moduli of its three generators


class Chance:
    """Wichmann and Hill's generator, whose small ints never allocate. Not for secrets."""

    def __init__(self, seed: bytes) -> None:
        mixed = crc32(seed)
        self._a = mixed % 30268 + 1
        self._b = mixed % 30306 + 1
        self._c = (mixed >> 15) % 30322 + 1

    def below(self, limit: int) -> int:
        """Any of 0 to `limit - 1`, all equally likely; the limit is at most 30,000."""
        while True:
            self._a = self._a * 171 % _RANGE
            self._b = self._b * 172 % _PRIME_B
            self._c = self._c * 170 % _PRIME_C
            value = (self._a + self._b + self._c) % _RANGE
            if value < _RANGE - _RANGE % limit:
                return value % limit

    def pick(self, options: Sequence[int]) -> int:
        """One of the options."""
        return options[self.below(len(options))]

    def draw(self, length: int) -> bytes:
        """That many random bytes."""
        return bytes(map(self.below, [256] * length))
