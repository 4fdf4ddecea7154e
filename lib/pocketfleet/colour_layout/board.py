"""What stands on the screen all through a battle: a full grid, and a narrow column beside it."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED, FLUSH_RIGHT
from pocketfleet.gfx.palette import EMBER, GOLD, HAZE, NIGHT, RED, SKY, SLATE
from pocketfleet.rules.grid import square_name
from pocketfleet.words import say

from .grid_view import GridView
from .page import FOOTER_HEIGHT, TOP, bottom, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.play.view import View
    from pocketfleet.rules.commentary import Call

SQUARE_TOP = 16  # of its name, so that a small one is in one band
_LARGE_NAME = 28  # the width that "L12" needs in large letters


class Board:
    """It draws a view. The plain game's is a `Duel`, and a variant's `board` hook has its own."""

    def __init__(self, view: View, canvas: ColourCanvas) -> None:
        self.view, self.grid = view, GridView(view.match.rules.size, canvas)
        self.scenes, self.ships = canvas.load("scenes"), canvas.load("ships")
        self.column = self.grid.left + self.grid.side + 2
        self.room = canvas.width - self.column
        self.name_strip = canvas.large if self.room >= _LARGE_NAME else canvas.font
        self.under_name = SQUARE_TOP + self.name_strip.height + 3
        self.scene_top, self.is_theirs = TOP, False  # of the shot that is being shown

    def draw_grid(self, canvas: ColourCanvas, caller: int | None = None) -> None:
        """The grid that we aim at, or the one that a caller's shots land on."""
        raise NotImplementedError

    def draw_panel(self, canvas: ColourCanvas) -> None:
        """What stands round the grid while aiming, but for the keys and the square."""
        self.draw_column(canvas)
        view, match = self.view, self.view.match
        name, mine = view.names[match.caller], match.caller == view.seat and view.own_fleet
        words = say("Your turn") if mine else say("{name} aims", name=name)
        if match.awaits_answers() or view.session.store.offered:
            words = say("In the air")
        elif match.again:
            words = say("Shoot again!") if mine else say("{name} again!", name=name)
        is_ours, room = view.my_turn(), canvas.width - 18 - canvas.font.width(words)
        fitting = [each for each in self.status() if canvas.font.width(each) < room]
        draw_heading(canvas, words, GOLD if is_ours else SLATE)
        if fitting:
            canvas.write(fitting[0], canvas.width - 11, 1, EMBER if is_ours else SKY, FLUSH_RIGHT)

    def draw_column(self, canvas: ColourCanvas) -> None:
        """How the match stands, under the square's name."""
        raise NotImplementedError

    def status(self) -> list[str]:
        """A few words for the heading's right, and then any shorter form of them."""
        return []

    def draw_square(self, canvas: ColourCanvas, square: int) -> None:
        """The part of the column that follows the cursor, over what it showed before."""
        strip = self.name_strip
        width = _LARGE_NAME if strip is canvas.large else _LARGE_NAME // 2
        canvas.fill(self.column, SQUARE_TOP, width, strip.height, NIGHT)
        canvas.text(square_name(square), self.column, SQUARE_TOP, strip)
        canvas.hurry(self.column, SQUARE_TOP, width, strip.height)

    def details(self, canvas: ColourCanvas, call: Call) -> str:
        """What there is room to say of a call, besides miss, hit or sunk."""
        raise NotImplementedError

    def draw_footer(
        self, canvas: ColourCanvas, keys: tuple[str, str], dots: int, warning: str
    ) -> None:
        """The keys, over what was there. Dots show that others are at play."""
        draw_keys(canvas, *keys)
        view, middle, y = self.view, canvas.width // 2, bottom(canvas) + 2
        if warning:
            canvas.fill(middle - 19, y - 2, 36, FOOTER_HEIGHT, RED)
            canvas.centre(warning, middle - 1, y)
        elif keys[0]:
            turn = view.match.waters[view.seat].turns
            canvas.write(say("Turn {turn}", turn=turn), middle - 1, y, HAZE, CENTRED)
        canvas.text(". " * dots, 4, y)

    def draw_reminder(self, canvas: ColourCanvas, words: str) -> None:
        """A few words in the footer's place."""
        draw_keys(canvas, "", "")
        canvas.write(words, canvas.width // 2, bottom(canvas) + 2, GOLD, CENTRED)
