"""Values by key, as the journal's VALUES records hold them."""

from __future__ import annotations

from pocketfleet.store.journal import MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def pack_item(key: int, value: bytes) -> bytes:
    """One key and its value, for a VALUES record."""
    return bytes((key, len(value))) + value


def items_in(payload: bytes) -> Iterator[tuple[int, bytes]]:
    """The keys and values in a VALUES record."""
    at = 0
    while at + 1 < len(payload):
        end = at + 2 + payload[at + 1]
        yield payload[at], payload[at + 2 : end]
        at = end


def forget_match(values: dict[int, bytes]) -> None:
    """Drop the values that go with the latest match."""
    for key in list(values):
        if key >= MATCH:
            del values[key]
