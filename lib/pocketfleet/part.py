"""Something that a match can have besides the plain game. `parts` has the table of them.

A part plugs in through hooks. Each hook is a module of that name in the part's folder, and is
imported only for a match that has the part. docs/architecture.md says what each hook holds.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OWN_LEVEL = 15  # of the player that `--opponent` adds, whose name is that of its file


class Part:
    """One line of the table. `where` names its module; a `{}` there stands for a hook's name."""

    def __init__(
        self,
        name: str,
        where: str,
        hooks: str,
        switch: int = 0,  # its bit in the rules' code, if it is a house rule
        level: int = 0,  # its number in saves, if it is a computer player
        title: str = "",  # what that player is called, or the part's row in the main menu
        note: str = "",  # how well that player plays, or the part's topic in the help
    ) -> None:
        self.name, self.where, self.hooks = name, where, hooks
        self.switch, self.level, self.title, self.note = switch, level, title, note

    def has(self, hook: str) -> bool:
        """Whether it has a module for a hook."""
        return hook in self.hooks.split()

    def load(self, hook: str) -> Any:  # noqa: ANN401
        """The module for one of its hooks. A board is in the layout, with all else that draws."""
        module = "layout." + self.name if hook == "board" else self.where.format(hook)
        return __import__("pocketfleet." + module, None, None, ["*"])
