"""Filling a seat: with a player, a new name, or a computer player."""

from __future__ import annotations

from pocketfleet.part import OWN_LEVEL
from pocketfleet.parts import PARTS, part_named
from pocketfleet.rules.setup import GUEST, Seat
from pocketfleet.store import household
from pocketfleet.store.roster import DEFAULT_NAME, MOST_PLAYERS, Roster
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.words import phrase, say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow, Screen

_READY_MADE = [phrase("Mom"), phrase("Dad")]


def edit_seat(
    roster: Roster, seats: list[Seat], index: int, fewest: int, computers: bool, paper: bool = False
) -> Flow[None]:
    """Change or remove a seat, or add one at the end. `computers` and `paper` allow those."""
    now = seats[index] if index < len(seats) else None
    taken = [seat.name for seat in seats if seat is not now and not seat.level]
    names = [name for name in names_on_offer(roster) if name not in taken]

    def seat_for(name: str | None, on_paper: bool) -> Flow[list[Seat] | None]:
        is_spelled, name = not name, name or (yield _speller())
        if not name:
            return None
        if name in taken:
            yield Pages(say("Name taken"), say("{name} has a seat already.", name=name))
            return None
        if now and not now.level and (name, on_paper) == (now.name, False):
            return [now]
        player = roster.named(name) or household.add_player(roster, name)
        if is_spelled and not player:
            text = say(
                "There are eight players already, so {name} is a guest, with no records or medals.",
                name=name,
            )
            yield Pages(say("A guest"), text)
        return [Seat(name, paper=on_paper, player=player.slot if player else GUEST)]

    def people(on_paper: bool) -> list[Row]:
        rows = [Row(say("New name"), seat_for, None, on_paper)]
        for name in names:
            guest = len(roster.players) == MOST_PLAYERS and not roster.named(name)
            label = say("{name} (guest)", name=say_name(name)) if guest else say_name(name)
            rows.append(Row(label, seat_for, name, on_paper))
        return rows

    # The ways to fill a seat go before the names, so that they are on the first page.
    players = [part for part in PARTS if part.level and computers]
    # Other handhelds would take a maker's own player for one of ours, and count the match.
    players = [part for part in players if paper or part.level != OWN_LEVEL]
    rows = []
    for part in players:
        name, skill = say_name(part.title, part.level), say(part.note)
        label = say("{name} (CPU, {skill})", name=name, skill=skill)
        rows.append(Row(label, [Seat(part.title, part.level)]))
    paper = paper and part_named("paper") is not None
    if paper and now and not now.level:
        label = say("Plays on the screen") if now.paper else say("Plays on paper")
        rows.append(Row(label, [Seat(now.name, paper=not now.paper, player=now.player)]))
    elif paper:
        rows.append(Row(say("Somebody on paper"), Menu(say("Who is on paper?"), people(True)).run))
    chosen = len(rows) + 1
    if now and now.level:
        chosen = [part.level for part in players].index(now.level)
    elif now and now.name in names:
        chosen += names.index(now.name)
    rows += people(False)
    # The first seat stays a person's, so the seat after it cannot move up into its place.
    if now and len(seats) > fewest and (index or not seats[1].level):
        rows.append(Row(say("Remove this seat"), []))
    replacement = yield from Menu(say("Seat {number}", number=index + 1), rows, chosen).run()
    if replacement is not None:
        seats[index : index + 1] = replacement


def names_on_offer(roster: Roster) -> list[str]:
    """The players, anybody else who has played here, and the ready-made names."""
    names = [player.name for player in roster.players] + household.guests(roster)
    ready_made = list(map(say, _READY_MADE)) + [DEFAULT_NAME]
    return names + [name for name in ready_made if name not in names]


def _speller() -> Screen:
    from pocketfleet.ui.kit.speller import Speller  # most names are on the list

    return Speller(say("Name:"))
