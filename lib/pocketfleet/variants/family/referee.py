"""Family: two to six play, and one call strikes everybody but the caller."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.match import Match

_VERDICTS = 3


class FamilyMatch(Match):
    """All the answers to a call share one byte, as base-3 digits with the last seat's highest."""

    def pack(self, answers: list[int]) -> bytes:
        code = 0
        for answer in reversed(answers):
            code = code * _VERDICTS + answer
        return bytes((events.ANSWERS, code))

    def unpack(self, event: bytes) -> list[tuple[int, int]]:
        code, opponents, answers = event[1], self.opponents(), []
        last = opponents.pop()
        for seat in opponents:
            answers.append((seat, code % _VERDICTS))
            code //= _VERDICTS
        # The last has all that is left, so that no false byte passes for a true one.
        answers.append((last, code))
        return answers


MATCH = FamilyMatch
