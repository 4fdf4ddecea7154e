"""A review in words, for the handheld and for `replay` alike."""

from __future__ import annotations

from pocketfleet.rules.grid import square_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ai.admiral.appraisal import Appraisal, Slip


def summary(found: Appraisal, par: int) -> list[str]:
    """`par` is the calls that the admiral needed, or 0 if the fleet is not known."""
    lines = ["There are no calls to rate."]
    if found.calls:
        lines = [
            "Accuracy: {percent}%".format(percent=found.accuracy),
            "Luck: {hits:+.1f} hits".format(hits=round(10 * found.luck) / 10),
            "Calls rated: {count}".format(count=found.calls),
        ]
    if not par:
        return lines + ["The admiral cannot try a fleet that is not known."]
    return lines + ["The admiral would have needed {count} calls.".format(count=par)]


def slip_lines(slip: Slip) -> tuple[str, str, str]:
    """Which call it was, what its chance was, and a better one."""
    ours, better = square_name(slip.square), square_name(slip.better)
    return (
        "Call {number}".format(number=slip.number),
        "{square} had {percent}%".format(square=ours, percent=slip.chance),
        "{square} had {percent}%".format(square=better, percent=slip.best),
    )
