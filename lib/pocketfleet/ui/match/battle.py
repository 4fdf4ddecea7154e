"""What lasts all through a battle, while its stages come and go. A part's hooks are handed it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.layout.board import Board
    from pocketfleet.play.view import View
    from pocketfleet.ui.kit.app import App


class Battle:
    """The loop, the match as it has been told, and the board that draws that."""

    def __init__(self, app: App, view: View, board: Board) -> None:
        self.app, self.view, self.board = app, view, board
        self.is_unsaved = False  # whether the players have been told that the match is not saved
