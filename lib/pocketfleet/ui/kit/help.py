"""How to play. The words stay in a file, where they cost no heap."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow


def show_help(topics: list[str]) -> Flow[None]:
    """The pages on these topics. Each line of help.txt is its topics, a colon, and a page."""
    pages = []
    with open(assets.FOLDER + "help.txt") as file:
        for line in file:
            about, page = line.strip().split(": ", 1)
            if any(topic in topics for topic in about.split()):
                pages.append(say(page))
    title = say("How to play {rules}", rules=say(topics[0]))
    yield Pages(title, "\n\n".join(pages), say("OK"), say("Back"))
