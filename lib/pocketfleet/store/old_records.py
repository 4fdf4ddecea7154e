"""Going through the records of formats 1 and 2, which releases 0.1 and 0.2 wrote.

Format 2 differs from today's in the check of a long record: two bytes, chained to all before.
Format 1 has no parity:

    value, kind << 6 | check                       a call or its answers
    0xF3 + kind - 2, length, payload, check (2)
"""

from __future__ import annotations

from binascii import crc32

from pocketfleet.store.journal import BLANK, CHAIN_MODULUS, CHECK_BYTES, VALUES, encode
from pocketfleet.store.scanning import Scan

_FIRST_LONG = 0xF3
_SHORT_CHECKS = 61  # format 1's modulus for a short record's six bits of check
_CHECK_MASK = 0x3FFF  # format 2's, for a long record


class OldScan(Scan):
    """A journal may start in format 1 and go on in format 2."""

    check_bytes = 2

    def split(self, at: int) -> tuple[int, bytes, int]:
        if self.version != 1:
            return super().split(at)
        first, second = self.memory[at], self.memory[at + 1] if at + 1 < self.size else BLANK
        if first < _FIRST_LONG or second == BLANK:
            return second >> 6 & 1, bytes((first,)), at + 2
        stop = at + 2 + second
        payload = bytes(self.memory[at + 2 : stop])
        return VALUES + first - _FIRST_LONG, payload, stop + self.check_bytes

    def encode(self, kind: int, payload: bytes) -> tuple[bytes, int]:
        if kind < VALUES:
            record, chain = encode(kind, payload, self.chain)
            if self.version == 1:
                record = bytes((payload[0], kind << 6 | chain % _SHORT_CHECKS))
            return record, chain
        if self.version == 1:
            body = bytes((_FIRST_LONG + kind - VALUES, len(payload))) + payload
            chain = crc32(body, self.chain) % CHAIN_MODULUS
        else:
            body = encode(kind, payload, 0)[0][:-CHECK_BYTES]
            chain = crc32(body, self.chain) & _CHECK_MASK
        return body + chain.to_bytes(self.check_bytes, "little"), chain
