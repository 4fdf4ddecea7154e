"""The records of save format 2. docs/save-format.md has the details.

A plain miss or hit takes one byte, a call or any other answer two, and the rest are long:

    head, length, payload, check, check

Every byte outside a payload and its check has even parity, so no single flipped bit can pass.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.memory import Memory

_TINY, _LONG = 96, 112  # the first heads of those forms
_DIGIT = 127  # seven ones would make 0xFF, which is blank


def split(memory: Memory, at: int, second: int) -> tuple[int, bytes, int]:
    """The kind, payload and end of the record at an offset. Its end is 0 if it cannot be one."""
    head, low = memory[at] & 127, second & 127
    if memory[at] != _even(head):
        return 0, b"", 0
    if _TINY <= head < _LONG:
        return 1, bytes((head >> 3 & 1,)), at + 1
    if head < _TINY or second == 0xFF:
        return head // 48 & 1, bytes((head // 3 << 4 & 0xFF | low // 7 & 15,)), at + 2
    end = at + head % 4 * _DIGIT + low + 4 if second == _even(low) else 0
    return (head - _LONG) // 4 + 2, bytes(memory[at + 2 : max(at + 2, end - 2)]), end


def encode(kind: int, payload: bytes, chain: int) -> tuple[bytes, int]:
    """A record's bytes, and the chain of checks after it."""
    if kind >= 2:
        high, low = divmod(len(payload), _DIGIT)
        body = bytes((_even(_LONG + 4 * (kind - 2) + high), _even(low))) + payload
        chain = crc32(body, chain) & 0x3FFF
        return body + chain.to_bytes(2, "little"), chain
    value = kind << 8 | payload[0]
    chain = (chain * 613 + value * 37 + 1) % 32749
    if kind == 1 and payload[0] < 2:
        return bytes((_even(_TINY + 8 * payload[0] + chain % 8),)), chain
    return bytes((_even(3 * (value >> 4) + chain % 3), _even(7 * (value & 15) + chain % 7))), chain


def _even(bits: int) -> int:
    """Seven bits, under an eighth that makes their number even."""
    odd = bits ^ bits >> 4
    odd ^= odd >> 2
    return bits | (odd ^ odd >> 1) << 7 & 0x80
