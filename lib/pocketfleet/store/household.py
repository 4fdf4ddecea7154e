"""Changes that reach across players, records, line-ups and the match. Each is saved whole."""

from __future__ import annotations

from pocketfleet.rules.setup import GUEST
from pocketfleet.store.keys import LAST_CUSTOM, LAST_OPEN_SETUP, LAST_SETUP, SETTINGS, WHO
from pocketfleet.store.lineups import Lineup, first_computer, seat_for
from pocketfleet.store.notes import forget_notes
from pocketfleet.store.roster import DEFAULT_NAME, MOST_PLAYERS, Player, Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scores import Scores
from pocketfleet.store.seating import hand_to, has_seat_in_match, lineups_of, seats_in_match
from pocketfleet.store.together import Together
from pocketfleet.store.who import who_is_in


def add_player(roster: Roster, name: str) -> Player | None:
    """A new player, who takes over the records and seats of a guest of that name; None if full."""
    free = [slot for slot in range(MOST_PLAYERS) if not roster.get(slot)]
    if not free:
        return None
    lineups, scores, player = lineups_of(roster), Scores(roster), Player(free[0], name)
    player.is_unnamed = name == DEFAULT_NAME
    for score in scores.of(GUEST, name):
        score.player = player.slot
        player.played, player.won = player.played + score.played, player.won + score.won
    roster.players.append(player)
    roster.players.sort(key=lambda each: each.slot)
    with Together(roster.save):
        for lineup in lineups:
            for seat in lineup.seats + lineup.waiting:
                if not seat.level and (seat.player, seat.name) == (GUEST, name):
                    seat.player = player.slot
            lineup.keep()
        forget_notes(roster.save, player.slot)
        scores.keep()
        roster.keep()
    return player


def remove_player(roster: Roster, player: Player) -> None:
    """Forget a player, who must not be the only one, and all that is theirs."""
    save, lineups, scores = roster.save, lineups_of(roster), Scores(roster)
    seats = seats_in_match(roster)
    with Together(save):
        if has_seat_in_match(roster, player):
            SavedMatch(save).close()
        for seat in seats:  # one at another handheld plays on as a guest
            if seat.player == player.slot:
                seat.player = GUEST
                save.put({WHO: who_is_in(seats)})
        roster.players.remove(player)
        for other in roster.players:
            other.wins[player.slot] = 0
        scores.numbered = {n: s for n, s in scores.numbered.items() if s.player != player.slot}
        for lineup in lineups:
            _unseat(lineup, player, roster.players[0])
        forget_notes(save, player.slot)
        scores.keep()
        roster.keep()


def retire_unnamed(roster: Roster) -> None:
    """Remove the player that the handheld came with, if it has no seat and nothing to its name."""
    seats = [seat for lineup in lineups_of(roster) for seat in lineup.seats + lineup.waiting]
    seats += seats_in_match(roster)
    for player in roster.players[:] if len(roster.players) > 1 else ():
        has_things = player.played or player.medals or player.career
        is_seated = player.slot in [seat.player for seat in seats]
        if player.is_unnamed and not (has_things or is_seated):
            remove_player(roster, player)


def guests(roster: Roster) -> list[str]:
    """The names of those who have a record or a seat, but are not players."""
    seats = [seat for lineup in lineups_of(roster) for seat in lineup.seats + lineup.waiting]
    seated = [seat.name for seat in seats if not seat.level and seat.player == GUEST]
    return sorted({name for name in Scores(roster).guests() + seated if not roster.named(name)})


def reset_records(roster: Roster) -> None:
    """Clear the league, with the running score of any rematches. Medals and careers stay."""
    scores = Scores(roster)
    scores.numbered = {}
    for player in roster.players:
        player.played = player.won = player.streak = player.best_streak = 0
        player.wins = bytearray(MOST_PLAYERS)
    with Together(roster.save):
        SavedMatch(roster.save).keep_series([])
        scores.keep()
        roster.keep()


def reset_settings(roster: Roster) -> None:
    """Forget the preferences and the line-ups. The same player keeps the handheld."""
    holder = roster.get(Lineup(roster).seats[0].player)
    with Together(roster.save):
        roster.save.put({key: b"" for key in (SETTINGS, LAST_SETUP, LAST_OPEN_SETUP, LAST_CUSTOM)})
        hand_to(roster, holder or roster.players[0])


def _unseat(lineup: Lineup, gone: Player, stand_in: Player) -> None:
    """The others move up. A person stays in the first seat, and has somebody to play."""
    seats = [seat for seat in lineup.seats + lineup.waiting if seat.player != gone.slot]
    people = [seat for seat in seats if not seat.level]
    first = people[0] if people else seat_for(stand_in)
    lineup.seat([first] + [seat for seat in seats if seat is not first])
    if len(lineup.seats) + lineup.is_open < 2:
        lineup.seats.append(first_computer())
    lineup.keep()
