"""Before the battle: fold what is saved, place the fleets, and throw the dice."""

from __future__ import annotations

from pocketfleet.overlay import Overlay, roomy
from pocketfleet.play.opening import hide_computers, restore, throw_dice, unplaced
from pocketfleet.play.session import Session
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.setup import ADMIRAL
from pocketfleet.store.archive import HABITS, LEARNING, LINK
from pocketfleet.store.journal import MATCH
from pocketfleet.ui.working import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.link_watch import LinkWatch
    from pocketfleet.ui.screen import Flow

_BATTLE_BYTES = 12 * 1024
_EVERY_ERRAND = (
    "ui.battle ui.bulletin ui.repeat ui.resign ui.history ui.my_fleet ui.help ui.muting ui.pause"
)


def run(app: App) -> Flow[tuple[Session, LinkWatch | None, bool, list[str]] | None]:
    """None to leave. Besides the match: whether no call has been told, and the battle's modules."""
    session, link = _open(app)
    match = session.match
    with Overlay():
        yield Working(restore(session, print))
    fresh = not match.calls
    if session.level == ADMIRAL and session.solo and app.archive.setting(LEARNING):
        _recall_habits(session)
    if match.caller == NOBODY and not match.over:
        with Overlay():
            yield Working(hide_computers(session))
        if unplaced(session) and not (yield from app.visit("placing", session)):
            return None
        throw_dice(session)
        if link and not (yield from app.visit("link_wait", link)):
            return None
    if fresh and not match.over:
        yield from app.visit("dice", session)
    return session, link, fresh, _battle_modules(session, bool(link))


def _open(app: App) -> tuple[Session, LinkWatch | None]:
    with Overlay():
        from pocketfleet.rules.seating import decode_setup

        setup = decode_setup(app.archive.get(MATCH))
    if not app.archive.get(LINK):
        return Session(app.archive, setup), None
    from pocketfleet.play.linked import LinkedSession
    from pocketfleet.ui.link_watch import LinkWatch

    session = LinkedSession(app.archive, setup, app.link())
    return session, LinkWatch(app, session)


def _recall_habits(session: Session) -> None:
    notes = session.archive.get(HABITS + session.setup.rules.size)
    if notes:
        with Overlay():
            from pocketfleet.ai.habits import read

            session.habits = read(notes, session.setup.rules)


def _battle_modules(session: Session, linked: bool) -> list[str]:
    """The longest go first, because compiling a module takes many times the heap that it keeps."""
    family = session.setup.rules.family
    modules = ["ui.view", "ui.sheet" if family else "ui.duel"]
    modules += ["ai.density", "ai.admiral"] * (session.level == ADMIRAL)
    modules += ["ui.banner"] * (len(session.people) > 1)
    if roomy(_BATTLE_BYTES):  # then nothing has to be loaded once the battle has begun
        modules += ["ai.computer"] * bool(session.level)
        modules += ["ui.narrowing", "ui.battleship_down"] * family
        modules += ["ui.hint"] * session.solo + ["ui.link_wait"] * linked + _EVERY_ERRAND.split()
    return modules
