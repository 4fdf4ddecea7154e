"""What lies on a grid, drawn to its pitch: marks, and ships seen from above."""

from __future__ import annotations

from pocketfleet.gfx.palette import GOLD, NIGHT, RED, SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from pocketfleet.gfx.colour_canvas import ColourCanvas

_MARKS = 7
_LEAST_SHAPED = 6  # the pitch below which a boat has no room for a bow and a turret
# As `grid_view` numbers them.
_MISSED, _STRUCK, _DAMAGED, _AIMED, _LIKELY, _FAIRLY_LIKELY, _WATER = range(_MARKS)


def draw_marks(canvas: ColourCanvas, pitch: int) -> Bitmap:
    """All of them side by side, in the order of their numbers. NIGHT is clear."""
    sheet, middle = canvas.display.new_bitmap(_MARKS * pitch, pitch, 16), pitch // 2

    def disc(mark: int, inset: int, ink: int) -> None:
        canvas.disc(mark * pitch + inset, inset, pitch - 2 * inset, ink, sheet)

    def bar(mark: int, x: int, y: int, width: int, height: int, ink: int) -> None:
        x += mark * pitch
        canvas.display.fill_region(sheet, x, y, x + width, y + height, ink)

    small, edge, core = pitch // 4, pitch // 7, (pitch - 1) // 2 - pitch // 9
    disc(_MISSED, small, SKY)
    hole = pitch - 2 * small - 2
    if hole > 3:
        disc(_MISSED, small + 1, NIGHT)
    else:  # a disc this small would be a cross
        bar(_MISSED, small + 1, small + 1, hole, hole, NIGHT)
    disc(_STRUCK, edge, RED)
    disc(_STRUCK, core, GOLD)
    disc(_DAMAGED, min(core, small + 1), RED)
    thickness = 2 - pitch % 2
    bar(_AIMED, edge, middle + 1 - thickness, pitch - 2 * edge, thickness, GOLD)
    bar(_AIMED, middle + 1 - thickness, edge, thickness, pitch - 2 * edge, GOLD)
    disc(_LIKELY, small, GOLD)
    disc(_FAIRLY_LIKELY, core, GOLD)
    bar(_WATER, middle, middle, 1, 1, SKY)
    return sheet


def draw_from_above(
    canvas: ColourCanvas, corners: list[tuple[int, int]], pitch: int, colours: tuple[int, int, int]
) -> None:
    """A ship on the squares with these corners, bow last: its deck, its side, and its turrets."""
    (left, top), (right, low) = corners[0], corners[-1]
    deck, side, turret = colours
    inset = (pitch + 2) // 8
    if len(corners) == 1 and pitch < _LEAST_SHAPED:
        canvas.fill(left + 1, top + 1, pitch - 1, pitch - 1, deck)
        return
    if left != right and top != low:
        _draw_aslant(canvas, corners, pitch, deck)
    else:
        length, beam = right - left + low - top + pitch, pitch - 2 * inset
        for step in range((beam + 1) // 2):  # from the sides in, each run is longer
            start, end = int(not step), length - 1 - (beam - 1 - 2 * step) * 3 // 4
            for ink, rows in ((side, beam - 2 * step), (deck, beam - 2 * step - (not step))):
                x, y, width, height = start + 1, inset + step, end - start - 1, rows
                if left == right and top != low:
                    x, y, width, height = y, x, height, width
                canvas.fill(left + x, top + y, width, height, ink)
    size = 2 + pitch % 2 + 2 * (pitch > 11)
    for index, (x, y) in enumerate(corners):
        x, y = x + (pitch - size) // 2, y + (pitch - size) // 2
        if index < len(corners) - 1 or not index:
            canvas.fill(x, y, size, size, turret)
        if index < len(corners) - 1 and pitch > 7:  # its gun points ahead
            ahead = (right > left) - (right < left), low > top
            x, y, reach = x + size // 2, y + size // 2, size // 2 + 2
            canvas.line(x, y, x + reach * ahead[0], y + reach * ahead[1], turret)


def _draw_aslant(
    canvas: ColourCanvas, corners: list[tuple[int, int]], pitch: int, ink: int
) -> None:
    (left, top), (right, low), last = corners[0], corners[-1], pitch - 2
    way = 1 if left < right else -1
    stern, bow = (left + 1, right + last) if way > 0 else (left + last, right + 1)
    for out in range(pitch // 2):
        back = out * 3 // 4  # which sharpens the bow
        canvas.line(stern + out * way, top + 1, bow - back * way, low + last - out - back, ink)
        canvas.line(stern, top + 1 + out, bow - (out + back) * way, low + last - back, ink)
