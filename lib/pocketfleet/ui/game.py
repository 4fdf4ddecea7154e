"""The order of the stages: the title, then the menu and a match by turns.

This is the flow that loads and drops code. Whatever outlasts a stage, such as the session or
the computer players, is loaded by a `with` block round it.
"""

from __future__ import annotations

from pocketfleet.loader import Stage, load
from pocketfleet.ui import stages
from pocketfleet.ui.app import App
from pocketfleet.ui.dialogs import Busy, Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketfleet.device.hardware import Hardware
    from pocketfleet.device.spare import Spare
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.screen import Flow

_ENDS = (stages.HOME, stages.MATCH, stages.REMATCH, stages.RESULT)  # of a battle
_EVERY_TURN = (stages.THINKING, stages.PAPER)  # so "Loading" would flicker


def new_app(hardware: Hardware, canvas: Canvas, spare: Spare | None) -> App:
    """The loop, with this game to follow."""
    return App(hardware, canvas, spare, run)


def run(app: App, crash: str) -> Flow[None]:
    """`crash` names the exception that ended the last run, if one did."""
    with Stage(stages.TITLE) as title:
        page = yield from title.run(app, crash)
    while True:
        yield from _home(app, page)
        was_mission = yield from _matches(app)
        page = stages.CAMPAIGN if was_mission and not app.save.has_match() else stages.HOME


def _enter(app: App, name: str, *arguments: object, word: str = "Loading") -> Flow[Any]:
    yield Busy(word)
    with Stage(name) as stage:
        return (yield from stage.run(app, *arguments))


def _home(app: App, page: str) -> Flow[None]:
    """Start on a page, and return once there is a saved match to play."""
    row = 0
    if page == stages.CAMPAIGN:
        page = (yield from _enter(app, page, True)) or stages.HOME
    while page != stages.MATCH:
        if page in (stages.LOBBY, stages.SELF_TEST):
            yield Busy()
            _open_link(app)
        if page == stages.HOME:
            page, row = yield from _enter(app, stages.MAIN_MENU, row)
        else:
            page = (yield from _enter(app, page)) or stages.HOME


def _open_link(app: App) -> None:
    """For good, and so outside any stage: a cable ring needs every handheld to pass frames on."""
    app.port = app.port or load("pocketfleet.play.port").open_port(app.hardware)


def _matches(app: App) -> Flow[bool]:
    """The saved match, and any rematches. True if it was a mission."""
    yield Busy()
    with Stage("store.saved_match") as store:
        ticket, mission = store.SavedMatch(app.save).ticket(), store.SavedMatch(app.save).mission()
    if ticket:
        _open_link(app)
    with Stage("play.linked" if ticket else "play.session") as play, Stage("ui.grid"):
        if not ticket:
            while (yield from _match(app, play.Session(app.save))):
                pass
            return bool(mission)
        with Stage("link.guest" if ticket.handheld else "link.host") as protocol:
            end, entropy = protocol.END, app.hardware.random_bytes
            while (yield from _match(app, play.LinkedSession(app.save, app.port, end, entropy))):
                pass
    return False


def _match(app: App, session: Session) -> Flow[bool]:
    """True if the saved match, which may be a rematch by then, is to be opened next."""
    app.session = session
    after = yield from _prepare(app, session)
    if after == stages.BATTLE and not session.match.over:
        after = yield from _battle(app, session)
    if after in (stages.BATTLE, stages.RESULT) and session.on_paper:
        after = yield from _enter(app, stages.PAPER_FLEETS, session)
    if after == stages.DISPUTED:
        after = yield from _enter(app, stages.RESULT, session, False)
    elif after in (stages.BATTLE, stages.RESULT):
        ending = stages.VERDICTS if session.linked else stages.RESULT
        after = yield from _enter(app, ending, session)
    app.leave_match()
    if after == stages.HOME:
        return False
    yield Busy()
    if after == stages.REMATCH:
        with Stage("store.new_match") as store:
            store.begin_rematch(app.save, app.chance.draw(4), session.next_match_id())
        app.crashes = 0
    return True


def _prepare(app: App, session: Session) -> Flow[str]:
    """Fold what is saved, and then see to whatever is missing before the first call."""
    with Stage("play.opening") as opening:
        yield Working(opening.open_match(session, print))
    if session.unplaced() and not (yield from _enter(app, stages.FLEETS, session)):
        return stages.HOME
    session.throw_dice()
    if session.held_up(app.now):
        after: str = yield from _enter(app, stages.WAITING, session)
        if after != stages.BATTLE:
            return after
    if not (session.resumed or session.match.over):
        yield from _enter(app, stages.DICE, session)
    return stages.BATTLE


def _battle(app: App, session: Session) -> Flow[str]:
    """The view lasts the whole battle, while the stages that use it take turns."""
    yield Busy()
    rules = session.setup.rules
    with Stage("ui.battle.sheet" if rules.shared_sheet else "ui.battle.duel") as views:
        if session.level and not session.linked:
            players = load("pocketfleet.ai.arms" if rules.weapons else "pocketfleet.ai.players")
            session.seat_computers(players.player)
        view = views.LAYOUT(session, app.canvas)
        before = after = stages.BATTLE
        while after not in _ENDS:
            word = "" if before in _EVERY_TURN or after in _EVERY_TURN else "Loading"
            subject = session if after == stages.WAITING else view
            before, after = after, (yield from _enter(app, after, subject, word=word))
        session.unseat_computers()
    return after
