"""Filling a seat: with a name from the list, a new name, or a computer player."""

from __future__ import annotations

from pocketfleet.rules.setup import ADMIRAL, CADET, CAPTAIN, LEVELS, LONGEST_NAME, Seat
from pocketfleet.store.lineup import keep_name, known_names
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.screen import DOWN, LEFT, UP, A, B, Screen, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.store.save import Save
    from pocketfleet.ui.screen import Flow

_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_COLUMNS = 9
_DONE = len(_KEYS)
_SKILLS = ((CADET, "easy"), (CAPTAIN, "good"), (ADMIRAL, "hard"))


def edit_seat(
    save: Save, seats: list[Seat], index: int, fewest: int, computers: bool
) -> Flow[None]:
    """Change or remove a seat, or add one at the end."""
    taken = [seat.name for n, seat in enumerate(seats) if n != index]
    # The computer players and "New name" go first, so that they are on the first page.
    rows = [Row(f"{LEVELS[n]} (CPU, {skill})", [Seat(LEVELS[n], n)]) for n, skill in _SKILLS]
    rows = (rows if computers else []) + [Row("New name", _spell, save)]
    menu = Menu(f"Seat {index + 1}", rows, len(rows))
    rows += [Row(name, [Seat(name)]) for name in known_names(save) if name not in taken]
    for number, row in enumerate(rows):
        if index < len(seats) and row.label.split()[0] == seats[index].name:
            menu.row = number
    # The first seat stays a person's, so the seat after it cannot move up into its place.
    if index < len(seats) > fewest and (index or not seats[1].level):
        rows.append(Row("Remove this seat", []))
    replacement = yield from menu.run()
    if replacement is not None:
        seats[index : index + 1] = replacement


def _spell(save: Save) -> Flow[list[Seat] | None]:
    name = yield Speller()
    if not name:
        return None
    keep_name(save, name)
    return [Seat(name)]


class Speller(Screen):
    """A keyboard. B takes back a letter, and with none left closes with None."""

    def __init__(self) -> None:
        self.name = ""
        self.key = 0

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Name: " + (self.name + "_")[:LONGEST_NAME])
        for key, label in enumerate(list(_KEYS) + ["OK"]):
            x, y = 1 + key % _COLUMNS * 14, 14 + key // _COLUMNS * 13
            canvas.centre(label, x + 7, y + 2)
            if key == self.key:
                canvas.invert(x, y, 13, 11)
        a_does = "Add" if self.key != _DONE else "Done" if self.name else ""
        draw_keys(canvas, a_does, "Erase" if self.name else "Back")

    def press(self, button: int, canvas: Canvas) -> None:
        self.stale = True
        if button == B:
            if not self.name:
                self.close()
            self.name = self.name[:-1]
        elif button != A:
            step = _COLUMNS if button <= DOWN else 1
            self.key = (self.key + (-step if button in (UP, LEFT) else step)) % (_DONE + 1)
        elif self.key == _DONE:
            if self.name:
                self.close(self.name)
        elif len(self.name) < LONGEST_NAME:
            self.name += _KEYS[self.key].lower() if self.name else _KEYS[self.key]
            if len(self.name) == LONGEST_NAME:
                self.key = _DONE
