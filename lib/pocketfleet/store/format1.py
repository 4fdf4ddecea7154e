"""The records of save format 1, which are still read. docs/save-format.md has the details.

value, kind << 6 | check                    a call or its answers
0xF3 + kind - 2, length, payload, check, check
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.memory import Memory

_LONG = 0xF3
_MODULUS = 32749


def split(memory: Memory, at: int, second: int) -> tuple[int, bytes, int]:
    """The kind, payload and end of the record at an offset, unchecked."""
    first = memory[at]
    if first < _LONG or second == 0xFF:
        return second >> 6 & 1, bytes((first,)), at + 2
    end = at + second + 4
    return first - _LONG + 2, bytes(memory[at + 2 : end - 2]), end


def encode(kind: int, payload: bytes, chain: int) -> tuple[bytes, int]:
    """A record's bytes, and the chain of checks after it."""
    if kind < 2:
        chain = (chain * 613 + (kind << 8 | payload[0]) * 37 + 1) % _MODULUS
        return bytes((payload[0], kind << 6 | chain % 61)), chain
    body = bytes((_LONG + kind - 2, len(payload))) + payload
    chain = crc32(body, chain) % _MODULUS
    return body + chain.to_bytes(2, "little"), chain
