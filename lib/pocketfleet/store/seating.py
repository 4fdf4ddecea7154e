"""Who sits where: in the line-ups, and in the saved match."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.store.lineups import Lineup, seat_for
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.together import Together

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.setup import Seat
    from pocketfleet.store.roster import Player, Roster


def hand_to(roster: Roster, player: Player) -> None:
    """Put a player in the first seat. If they had another, the two change places."""
    with Together(roster.save):
        for lineup in lineups_of(roster):
            seats = lineup.seats
            theirs = [at for at, seat in enumerate(seats) if seat.player == player.slot]
            if theirs:
                seats[0], seats[theirs[0]] = seats[theirs[0]], seats[0]
            else:
                seats[0] = seat_for(player)
            lineup.keep()
        roster.keep()


def has_seat_in_match(roster: Roster, player: Player) -> bool:
    """Whether a player sits at this handheld in the match that can be continued."""
    return player.slot in [seat.player for seat in people_in_match(roster)[0]]


def people_in_match(roster: Roster) -> tuple[list[Seat], list[Seat]]:
    """Those at this handheld in the match to continue, and the other seats, by today's names."""
    seats, handheld = seats_in_match(roster), SavedMatch(roster.save).handheld()
    for seat in seats:
        seat.name = (roster.get(seat.player) or seat).name
    here = [seat for seat in seats if seat.handheld == handheld and not seat.level]
    return here, [seat for seat in seats if seat not in here]


def lineups_of(roster: Roster) -> list[Lineup]:
    """The line-up for a match here, and the open one once that has been saved."""
    return [Lineup(roster)] + [each for each in [Lineup(roster, True)] if each.is_saved()]


def seats_in_match(roster: Roster) -> list[Seat]:
    """The seats of the match to continue; none if there is no match, or it cannot be read."""
    try:
        return read_setup(roster.save).seats if roster.save.has_match() else []
    except RuleError:
        return []
