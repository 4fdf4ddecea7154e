"""A limit on how often something happens."""

from __future__ import annotations


class Allowance:
    """A token bucket: it starts with `burst` tokens, and regains `rate` of them a second."""

    def __init__(self, rate: float, burst: int, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._tokens, self._counted_at = float(burst), now

    def spend(self, now: float) -> bool:
        """Take a token, and say whether there was one."""
        self._refill(now)
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def is_full(self, now: float) -> bool:
        """Whether it is as good as new."""
        self._refill(now)
        return self._tokens == self._burst

    def _refill(self, now: float) -> None:
        self._tokens = min(self._burst, self._tokens + (now - self._counted_at) * self._rate)
        self._counted_at = now
