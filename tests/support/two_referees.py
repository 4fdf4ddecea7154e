"""Random matches, played before the game's referee and the plain one at once."""

import random

import pytest

from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.chart import chart_for
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.placing import random_fleet
from pocketfleet.variants.weapons.reach import SONAR, STRIKE, TORPEDO
from pocketfleet_tools.records.from_nvm import closing_line
from pocketfleet_tools.records.notation import parse_rules
from support.plain_referee import RUNS, Referee, cells_of, ships_from

NAMES = [f"P{seat}" for seat in range(6)]
WEAPONS = {("sonar", None): SONAR, ("strike", None): STRIKE}
WEAPONS |= {("torpedo", way): TORPEDO + n for n, way in enumerate(RUNS)}


def dice(*throws):
    digits = sum((throw - 1) * 6**place for place, throw in enumerate(throws))
    return bytes((events.DICE,)) + digits.to_bytes(events.DICE_BYTES, "little")


def begun(words, seats=2, first=0):
    match = new_match(parse_rules(words), seats)
    match.apply(dice(*[1] * first, 6))
    return match


def play_both(rules, seed, repeats=0.1, resigning=0.0):
    """Play at random, hold the two referees to each other at every turn, and give the plain one."""
    rng, words = random.Random(seed), rules.words
    seats = rng.randint(2, rules.most_players)
    fleets = [random_fleet(rules, Chance(rng.randbytes(4))) for _ in range(seats)]
    plain = Referee(words, [ships_from(words, f.spots) for f in fleets], rng.randrange(seats))
    match, lines = begun(" ".join(words), seats, plain.caller), []
    orders = [rng.sample(sorted(cells_of(words)), rules.size**2) for _ in fleets]

    def apply(event):
        lines.extend(filter(None, [match.line_for(event, NAMES)]))
        match.apply(event)

    while not plain.ending:
        assert match.calls_due == plain.volley_size()
        if rng.random() < resigning:
            seat = rng.choice(plain.playing)
            plain.resign(seat)
            apply(bytes((events.RESIGN | seat,)))
        elif rules.variant == "weapons" and rng.random() < 0.2:
            (weapon, way), cell = rng.choice(list(WEAPONS)), rng.choice(orders[0])
            event = bytes((WEAPONS[weapon, way], cell[0] * 16 + cell[1]))
            if plain.may_fire(weapon, cell, way):
                plain.fire(weapon, cell, way)
                apply(event)
            else:
                with pytest.raises(RuleError):
                    match.apply(event)
        else:
            order, called = orders[plain.caller], plain.called[plain.caller]
            if rng.random() >= repeats:
                order = [cell for cell in order if cell not in called] or order
            cells = order[: plain.volley_size()]
            plain.turn(cells)
            for row, column in cells:
                apply(bytes((events.CALL, row * 16 + column)))
        original, match = match, new_match(match.rules, len(match.waters))
        original.copy_to(match)  # so that a field which it forgets is caught
        while match.awaits_answers():
            apply(match.pack([match.true_answer(n, fleets[n]) for n in match.opponents()]))
        assert (lines, closing_line(match, NAMES)) == (plain.lines, plain.closing_line())
        if (rules.no_touch or rules.variant == "weapons") and rng.random() < 0.1:
            assert_water_is_proven(match, plain, fleets[0])
    assert (match.playing, match.calls, match.liars) == (plain.playing, plain.calls, [])
    return plain


def assert_water_is_proven(match, plain, fleet):
    """It is never a ship, and is what the rules list, and more only where a sonar counted ships."""
    water = chart_for({}, match, 0).water()
    assert not water & fleet.squares()
    cells = {divmod(square, 16) for square in squares_in(water)}
    assert cells >= plain.water(0)
    assert cells == plain.water(0) or any(found for _, found in plain.sounded[0])
