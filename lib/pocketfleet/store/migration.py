"""Turning the values of formats 1 and 2 into today's, in memory. The first change saves them.

Those formats knew people by name, kept no totals, and had a running average.
"""

from __future__ import annotations

import struct

from pocketfleet.rules.codec import decode_lineup, decode_seats
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.names import is_full_name, name_from, plain_name
from pocketfleet.rules.setup import GUEST, Seat
from pocketfleet.store.keys import (
    CAREER,
    FLAGS,
    HEARD,
    LAST_OPEN_SETUP,
    LAST_SETUP,
    MATCH,
    PLAYER,
    SCORES,
    WHO,
)
from pocketfleet.store.roster import DEFAULT_NAME, MOST_PLAYERS, Player, Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scores import MOST_SCORES, Score, Scores
from pocketfleet.store.who import who_is_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save

_NAMES = 0x01  # format 1's key for the names last spelled
_PEOPLE = 0x84  # format 2's, for the full names of those at this handheld
_DISPUTED = 16  # a flag that is now worked out afresh
_PLAYER_LAYOUT, _WINS_AT, _NAME_AT = "<BHBB", 5, 13  # beginner, medals, streak, best streak
_SCORE_LAYOUT, _OWNER_AT = "<BHHBH", 8  # rule set << 2 | level, played, won, best, average


def migrate(save: Save) -> None:
    """Replace a save's values. Keys that neither format knew are kept as they are."""
    old, save.held = dict(save.values), {}
    for key in list(range(SCORES, CAREER)) + [_NAMES, _PEOPLE]:
        save.values.pop(key, None)
    roster = Roster(save)
    roster.players = _players(old)
    scores = Scores(roster)
    scores.numbered = _scores(old, roster)
    here = _people_here(save, old)
    if not roster.players:
        _enrol(roster, _earlier_names(old, scores) + [seat.name for seat in here])
    for player in roster.players:
        player.is_unnamed = player.name == DEFAULT_NAME
        player.career = int.from_bytes(old.get(CAREER + player.slot, b"")[:12], "little")
    for score in scores.numbered.values():
        _credit(roster, score)
    for key in (LAST_SETUP, LAST_OPEN_SETUP):
        seats = _seats(old.get(key, b""))
        _identify(roster, seats)
        save.put({key: bytes((len(seats),)) + who_is_in(seats) + old[key] if seats else b""})
    if MATCH in old:
        _migrate_match(save, roster, here)
    roster.keep()
    scores.keep()
    save.values.update(save.held)
    save.values, save.held = {key: value for key, value in save.values.items() if value}, None


def _players(old: dict[int, bytes]) -> list[Player]:
    players = []
    for slot in range(MOST_PLAYERS):
        value = old.get(PLAYER + slot, b"")
        if is_full_name(value[_NAME_AT:]):
            player = Player(slot, name_from(value[_NAME_AT:]))
            numbers = struct.unpack_from(_PLAYER_LAYOUT, value)
            flags, player.medals, player.streak, player.best_streak = numbers
            player.is_beginner, player.wins = bool(flags & 1), bytearray(value[_WINS_AT:_NAME_AT])
            players.append(player)
    return players


def _scores(old: dict[int, bytes], roster: Roster) -> dict[int, Score]:
    """Every one goes by a name for now. Its average was taken over all its wins."""
    scores = {}
    for number in range(MOST_SCORES):
        value = old.get(SCORES + number, b"")
        owner = value[_OWNER_AT:]
        player = roster.get(owner[0]) if len(owner) == 1 else None
        if player or is_full_name(owner):
            kind, played, won, best, average = struct.unpack_from(_SCORE_LAYOUT, value)
            name = player.name if player else name_from(owner)
            score = scores[number] = Score(GUEST, name, kind >> 2 & 15, kind & 3)
            score.played, score.won, score.best = played, won, best
            score.timed, score.shot_parts = (won, won * average) if best else (0, 0)
    return scores


def _earlier_names(old: dict[int, bytes], scores: Scores) -> list[str]:
    """Whoever had the handheld, the names last spelled, those with most matches, and the rest."""
    try:
        spelled = decode_seats(old.get(_NAMES, b""))
    except RuleError:
        spelled = []
    seats = _seats(old.get(LAST_SETUP, b"")) or [Seat(DEFAULT_NAME)]
    seats += _seats(old.get(LAST_OPEN_SETUP, b""))
    busiest = sorted((-score.played, score.name) for score in scores.numbered.values())
    names = [seat.name for seat in seats[:1] + spelled] + [name for _, name in busiest]
    return names + [seat.name for seat in seats if not seat.level]


def _enrol(roster: Roster, names: list[str]) -> None:
    for name in names:
        if len(roster.players) < MOST_PLAYERS and not roster.named(name):
            roster.players.append(Player(len(roster.players), name))


def _credit(roster: Roster, score: Score) -> None:
    player = roster.named(score.name)
    if player:
        score.player = player.slot
        player.played = min(0xFFFF, player.played + score.played)
        player.won = min(0xFFFF, player.won + score.won)


def _seats(lineup: bytes) -> list[Seat]:
    try:
        return decode_lineup(lineup)[1]
    except RuleError:
        return []


def _identify(roster: Roster, seats: list[Seat]) -> None:
    for seat in seats:
        player = None if seat.level else roster.named(seat.name)
        seat.player = player.slot if player else GUEST


def _people_here(save: Save, old: dict[int, bytes]) -> list[Seat]:
    """Those at this handheld in the match, by the names that it was to count under."""
    handheld = SavedMatch(save).handheld()
    seats = [seat for seat in _seats(old.get(MATCH, b"")) if seat.handheld == handheld]
    people = [seat for seat in seats if not seat.level] if save.has_match() else []
    try:
        renamed = decode_seats(old.get(_PEOPLE, b""), 2)
    except RuleError:
        return people
    return renamed if len(renamed) == len(people) else people


def _migrate_match(save: Save, roster: Roster, here: list[Seat]) -> None:
    match, seats = SavedMatch(save), _seats(save.get(MATCH))
    _enrol(roster, [seat.name for seat in here])  # as counting the match would have done
    _identify(roster, here)
    for seat in seats:
        alike = [each for each in roster.players if seat.name in (each.name, plain_name(each.name))]
        if seat.handheld == match.handheld():
            seat.player = here.pop(0).player if here and not seat.level else GUEST
        elif len(alike) == 1:
            seat.player = alike[0].slot
    flags = save.flags() & ~_DISPUTED | (HEARD if match.ticket() else 0)
    save.put({WHO: who_is_in(seats), FLAGS: bytes((flags,)) if flags else b""})
