"""Filling a seat: with a player, a new name, or a computer player."""

from __future__ import annotations

from pocketfleet.rules.setup import ADMIRAL, CADET, CAPTAIN, LEVELS, Seat
from pocketfleet.store.roster import MOST_PLAYERS, Roster
from pocketfleet.ui.dialogs import Pages
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.speller import Speller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save
    from pocketfleet.ui.screen import Flow

_SKILLS = ((CADET, "easy"), (CAPTAIN, "good"), (ADMIRAL, "hard"))
_READY_MADE = ("Mom", "Dad")


def edit_seat(
    save: Save, seats: list[Seat], index: int, fewest: int, computers: bool, paper: bool = False
) -> Flow[None]:
    """Change or remove a seat, or add one at the end. `computers` and `paper` allow those."""
    roster, now = Roster(save), seats[index] if index < len(seats) else None
    taken = [seat.name for seat in seats if seat is not now]
    on_paper = bool(now and now.paper)

    def seat_for(name: str | None) -> Flow[list[Seat] | None]:
        name = yield from enrol(roster, name)
        return [Seat(name, paper=on_paper)] if name else None

    # The computer players and "New name" go first, so that they are on the first page.
    rows = [Row(f"{LEVELS[n]} (CPU, {skill})", [Seat(LEVELS[n], n)]) for n, skill in _SKILLS]
    rows = (rows if computers else []) + [Row("New name", seat_for, None)]
    menu = Menu(f"Seat {index + 1}", rows, len(rows))
    rows += [Row(name, seat_for, name) for name in names_on_offer(roster) if name not in taken]
    for number, row in enumerate(rows):
        if now and row.label.split()[0] == now.name:
            menu.row = number
    if paper and now and not now.level:
        label = "Plays on the screen" if on_paper else "Plays on paper"
        rows.insert(0, Row(label, [Seat(now.name, paper=not on_paper)]))
        menu.row += 1
    # The first seat stays a person's, so the seat after it cannot move up into its place.
    if now and len(seats) > fewest and (index or not seats[1].level):
        rows.append(Row("Remove this seat", []))
    replacement = yield from menu.run()
    if replacement is not None:
        seats[index : index + 1] = replacement


def names_on_offer(roster: Roster) -> list[str]:
    """The players, and while there is room the two that every family has."""
    names = [player.name for player in roster.players]
    return (names + [name for name in _READY_MADE if name not in names])[:MOST_PLAYERS]


def enrol(roster: Roster, name: str | None) -> Flow[str | None]:
    """Make sure that there is a player of this name; with none, ask for one."""
    if not name and len(roster.players) == MOST_PLAYERS:
        yield Pages("No room", "There are eight players already. Remove one under Players.")
        return None
    name = name or (yield Speller("Name: "))
    if name and not roster.named(name):
        roster.enrol(name)
        roster.save.put(roster.values())
    return name
