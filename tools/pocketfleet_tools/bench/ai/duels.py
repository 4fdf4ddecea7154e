"""Whole matches between computer players, who take turns as they do on the handheld."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pocketfleet.ai.admiral.player import Admiral
from pocketfleet.ai.computer import Computer
from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import Match
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.wording import rules_named
from pocketfleet.variants.weapons.tactics import Gunner
from pocketfleet_tools.bench.ai.seeds import chances
from pocketfleet_tools.opponents import finish

ARMED = rules_named(["classic", "weapons"])
RIVALS = ("at random", "never")  # how the other admiral uses its weapons


def play_match(
    match: Match, players: Sequence[Computer], fleets: Sequence[Fleet], dice: Chance
) -> Iterator[bytes]:
    """Play to the end. Each event is yielded just before the match takes it in."""
    due = bytes((events.DICE,)) + dice.draw(events.DICE_BYTES)
    while True:
        for event in events.events_in(due):
            yield event
            match.apply(event)
        if match.over:
            return
        if match.awaits_answers():
            due = match.pack([match.true_answer(n, fleets[n]) for n in match.opponents()])
        else:
            due = finish(players[match.caller].turn(match))


def beats(seed: int, rival: str, number: int) -> bool:
    """Whether the armed admiral wins one numbered match against one of `RIVALS`."""
    ours, theirs, table = chances(seed, number, 3)
    other: Computer = Admiral(ARMED, theirs)
    if rival == "at random":
        other.is_careless = True
        other = Gunner(other)
    players = [Gunner(Admiral(ARMED, ours)), other]
    match = new_match(ARMED, 2)
    list(play_match(match, players, [random_fleet(ARMED, table) for _ in players], table))
    return match.winner == 0
