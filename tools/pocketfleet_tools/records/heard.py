"""What a heard answer means, and whether a fleet bears it out."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.commentary import VERDICTS, ship_in
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import sinking_of
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.waters import Waters
from pocketfleet_tools.records.heading import Player
from pocketfleet_tools.records.notation import is_called, quoted
from pocketfleet_tools.records.turns import Answer


def words_of(answer: Answer) -> str:
    """Such as "sunk cruiser"."""
    return f"{VERDICTS[answer.verdict]} {answer.ship[:40]}".strip()


def by_seat(answers: list[Answer], opponents: list[int], names: list[str]) -> dict[int, Answer]:
    """Each opponent's answer, of those heard for one square; whoever is left out said "miss"."""
    heard: dict[int, Answer] = {}
    for answer in answers:
        if answer.seat is None and len(opponents) > 1 and answer.verdict != events.MISS:
            raise RuleError(f"say whose answer it was, as in 'hit {names[opponents[0]]}'")
        seat = opponents[0] if answer.seat is None else answer.seat
        if seat not in opponents:
            raise RuleError(f"{names[seat]} does not answer this call")
        # "Hit, sunk" is one answer.
        if seat in heard and (heard[seat].verdict, answer.verdict) != (events.HIT, events.SUNK):
            raise RuleError(f"{names[seat]} has two answers for one square")
        heard[seat] = answer
    return {seat: heard.get(seat, Answer(events.MISS)) for seat in opponents}


def ships_meant(answer: Answer, player: Player, rules: Rules) -> list[int]:
    """The ships that an answer may name, in the rule set's words or in the player's own."""
    if answer.verdict == events.MISS:
        raise RuleError(f"{quoted(answer.ship)} is not a square or an answer")
    labels = player.labels or rules.ships
    called = list(enumerate(zip(rules.ships, labels, strict=True)))
    meant = [ship for ship, both in called if answer.ship in both]
    meant = meant or [ship for ship, (name, _) in called if is_called(name, answer.ship)]
    if not meant:
        known = ", ".join(dict.fromkeys(rules.ships))
        raise RuleError(f"{player.name} has no ship called {quoted(answer.ship)}, only {known}")
    return meant


def agrees(answer: Answer, player: Player, square: int, waters: Waters) -> bool:
    """Whether a known fleet gives this answer, as far as the answer goes."""
    assert player.fleet
    meant = ships_meant(answer, player, waters.rules) if answer.ship else []
    if answer.verdict != events.verdict_of(player.fleet.answer(square, waters)):
        return False
    return not meant or any(player.fleet.masks[ship] >> square & 1 for ship in meant)


def code_of(answer: Answer, player: Player, square: int, waters: Waters, verbatim: bool) -> int:
    """The answer as the match takes it. Verbatim, it may say more or less than the rules allow."""
    rules, sunk = waters.rules, answer.verdict == events.SUNK
    needs_name = rules.named if sunk else rules.named_hits and answer.verdict == events.HIT
    if not answer.ship:
        if needs_name and not verbatim:
            example = f"{VERDICTS[answer.verdict]} {rules.ships[-1]}"
            raise RuleError(f"these rules name the ship, as in '{example}'")
        return answer.verdict
    meant = ships_meant(answer, player, rules)
    kind = rules.kind_of(min(meant, key=lambda ship: rules.ships[ship] != answer.ship))
    if not sunk:
        return events.NAMED_HIT + kind if needs_name else events.HIT
    if rules.decoys and not verbatim:
        return events.HIT if kind else events.SUNK
    if not needs_name:
        return events.NAMED + kind if verbatim and (kind or not rules.decoys) else events.SUNK
    before = waters.answer_at(square)  # which a square called again repeats
    repeated = (
        events.verdict_of(before) == events.SUNK and ship_in(before, rules) == rules.ships[kind]
    )
    return before if repeated else next_sinking(kind, waters)


def next_sinking(kind: int, waters: Waters) -> int:
    """The answer for one more of a kind going down; with none of them left, an impossible one."""
    answer, rules = sinking_of(kind, waters), waters.rules
    return answer if ship_in(answer, rules) == rules.ships[kind] else events.NAMED + kind
