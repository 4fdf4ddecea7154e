"""Taking events back. The journal cannot be changed, so a record says what no longer holds."""

from __future__ import annotations

from pocketfleet.rules.events import events_in
from pocketfleet.store.journal import RETRACT, event_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save


def offer_events(save: Save, offer: bytes) -> None:
    """Save events that may yet be refused, so that a power cut cannot unsay them."""
    for event in events_in(offer):
        save.append(*event_record(event))
        save.offered += event


def take_back(save: Save, start: int, at: int = 0, answers: bytes = b"") -> None:
    """Drop the log from `start` on. Any `answers` also replace the ANSWERS event at `at`."""
    payload = (len(save.log) - start).to_bytes(2, "little")
    if answers:
        payload += (at + 1).to_bytes(2, "little") + answers[1:]
    save.append(RETRACT, payload)
    cut(save.log, payload)


def cut(log: bytearray, payload: bytes) -> None:
    """Do what a RETRACT record says: how many bytes go, and perhaps an offset and its new byte."""
    count, at, byte = payload[:2], int.from_bytes(payload[2:4], "little"), payload[4:5]
    log[max(0, len(log) - int.from_bytes(count, "little")) :] = b""
    if byte and at < len(log):
        log[at] = byte[0]
