"""When a match needs a new record, and all are in use."""

from __future__ import annotations

from pocketfleet.ui.kit.dialogs import Question
from pocketfleet.ui.kit.titles import title_of
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.aftermath import Aftermath
    from pocketfleet.ui.kit.screen import Flow


def ask_for_room(aftermath: Aftermath) -> Flow[None]:
    """Offer to drop an old record for each new one."""
    for number, new in aftermath.crowded:
        old = aftermath.scores.numbered[number]
        question, name = say("Drop this to make room?"), say_name(old.name)
        score = say("{name}: won {won} of {played}", name=name, won=old.won, played=old.played)
        text = "\n".join((question, score, title_of(old)))
        if (yield Question(say("Records are full"), text, say("Drop it"))):
            aftermath.scores.numbered[number] = new
