"""The saved match as a session with no screens, for benchmarks and tests."""

from __future__ import annotations

from pocketfleet.play.planning import read_plan
from pocketfleet.play.session import Session
from pocketfleet.store.save import Save


def session_of(save: Save) -> Session:
    """That of a match on one handheld, before its log is folded."""
    session = Session(save, read_plan(save))
    for hook in session.plan.hooks("seat"):
        session = hook.seat(session, None)  # only a seat at another handheld needs the app
    return session
