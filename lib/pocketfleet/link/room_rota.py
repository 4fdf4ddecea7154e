"""Whom a host asks in a room. All may talk at once there, so each gets its news at once."""

from __future__ import annotations

from pocketfleet.link.frames import MOST_EVENT_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.host import Host


def ask_all(host: Host, now: int) -> bool:
    """Send each guest what is new, or what it is late in answering. True while any is awaited."""
    is_awaited = False
    for guest in host.guests:
        end = min(len(host.table.log), guest.position + MOST_EVENT_BYTES)
        is_due = host.urgency(guest) > 0 and guest.tries < host.quick_tries
        is_late = is_due and now - guest.asked_at > host.pace.reply_ms
        if is_late or (0 <= guest.position < end and guest.sent < end):
            host.ask(guest, now)
        is_awaited = is_awaited or is_due
    return is_awaited
