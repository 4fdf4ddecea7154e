"""The turn of a maker's own player. It is a stage, which leaves that player more of the heap."""

from __future__ import annotations

from pocketfleet.ai.own import PlayerError, volley_of
from pocketfleet.ui.kit.waits import Busy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle


def attend(battle: Battle, seat: int) -> Flow[Way]:
    """Let it call. If it fails, say where, and leave the match to be continued."""
    session = battle.view.session
    part = session.plan.sitters[seat]
    assert part
    module = "opponents." + part.name[: -len(".py")]
    try:
        squares = volley_of(part.name, lambda: __import__(module, None, None, ["*"]), session.match)
    except PlayerError as error:
        why = str(error)
    else:
        session.call(squares)
        return "battle"
    print("#", why.replace("\n", " "))  # a comment, so that the console stays a match record
    yield Busy("")
    from pocketfleet.ui.kit.dialogs import Pages

    text = "{why}\n\nThe match is kept. Mend the file, and choose Continue."
    page = Pages("The player failed", text.format(why=why))
    page.guard_ms = 700  # to ignore a press that was meant to skip the last shot
    yield page
    return "home"
