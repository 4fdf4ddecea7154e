"""What a match on several handhelds keeps, for as long as it is played."""

from __future__ import annotations


class Ticket:
    """A handheld's place in a match on several. The host is 0, and has its guests' tokens."""

    def __init__(self, match_id: bytes, handheld: int, tokens: bytes = b"") -> None:
        self.match_id, self.handheld, self.tokens = match_id, handheld, tokens
        self.start = b""  # the saved set-up, which is also what a host sends to its guests
