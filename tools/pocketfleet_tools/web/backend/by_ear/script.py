"""What the screen shows, in words."""

from __future__ import annotations

from pocketfleet_tools.web.backend.by_ear.sea import Sea

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.view import View


class Script:
    """The tellers fill it in as a screen is drawn."""

    def __init__(self) -> None:
        self.is_changed = False
        self.paragraphs: list[str] = []  # of the text that was last wrapped into pages
        self.clear()

    def clear(self) -> None:
        """As the canvas is."""
        self.title = self.text = self.chosen = ""
        self.secret = ""  # where a ship lies, which is not for the whole room to hear
        self.keys = self.other_keys = ""  # what A and B do, and what the arrows do
        self.background = ""  # what is read only on request
        self.sea = Sea(0)
        self.view: View | None = None  # of the battle, if one is showing

    def news(self) -> list[str]:
        """The parts that are said when they appear or change, in their order."""
        return [self.title, self.text, self.chosen, self.sea.at_cursor(), self.secret]
