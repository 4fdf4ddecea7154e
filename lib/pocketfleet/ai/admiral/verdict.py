"""A review in words, for the handheld and for `replay` alike."""

from __future__ import annotations

from pocketfleet.rules.grid import square_name
from pocketfleet.words import say, say_count, say_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ai.admiral.appraisal import Appraisal, Slip


def summary(found: Appraisal, par: int) -> list[str]:
    """`par` is the calls that the admiral needed, or 0 if the fleet is not known."""
    luck = f"{round(10 * found.luck) / 10:+.1f}".replace(".", say_in("decimal point", "."))
    lines = [say("There are no calls to rate.")]
    if found.calls:
        lines = [
            say("Accuracy: {percent}%", percent=found.accuracy),
            say("Luck: {hits} hits", hits=luck),
            say("Calls rated: {count}", count=found.calls),
        ]
    if not par:
        return lines + [say("The admiral cannot try a fleet that is not known.")]
    needed = say_count(
        "The admiral would have needed {count} call.",
        "The admiral would have needed {count} calls.",
        par,
    )
    return lines + [needed]


def slip_lines(slip: Slip) -> tuple[str, str, str]:
    """Which call it was, what its chance was, and a better one."""
    ours, better = square_name(slip.square), square_name(slip.better)
    return (
        say("Call {number}", number=slip.number),
        say("{square} had {percent}%", square=ours, percent=slip.chance),
        say("{square} had {percent}%", square=better, percent=slip.best),
    )
