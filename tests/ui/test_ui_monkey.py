"""Random presses, from many starting points. `--presses` says how many."""

import ast
import random
import re
from functools import cache, partial
from itertools import count, cycle

import pytest

from board_sim import pointer
from board_sim.game_files import package_folder
from pocketfleet.catalogue import Catalogue, codes
from pocketfleet.store.keys import MISSION
from pocketfleet.store.reading import open_save
from pocketfleet_tools.pilot import play_out
from support.campaign import career, with_careers
from support.game import (
    QUICK,
    WIDE,
    WIDEST,
    link_lineup,
    link_up,
    nearly_void,
    nearly_won,
    open_lobby,
    resign,
    resume,
    saved_match,
    step_until,
)
from support.made_up import MadeUp
from support.proofreader import speak

BUTTONS = ["UP", "DOWN", "DOWN", "LEFT", "RIGHT", "A", "A", "A", "B"]
PAUSES_MS = [20, 40, 40, 100, 100, 100, 500]
PRESSES_EACH = 120
# People's names, career codes and versions.
NO_WORDS = re.compile(
    r"[WM][wm]+|Mom|(?i:pocket fleet)|CircuitPython|Link \d, save|[A-Z ]+_|[A-Z]{4}( [A-Z]{1,4})+$"
)
LANGUAGES = [None, *map(Catalogue, codes()[1:])]  # each round goes through them all


@cache
def screen_classes():
    """The names of Screen and all that descends from it."""
    trees = [ast.parse(path.read_bytes()) for path in package_folder().rglob("*.py")]
    classes = [n for tree in trees for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    lineage, names = [(c.name, set(map(ast.unparse, c.bases))) for c in classes], {"Screen"}
    for _ in classes:
        names |= {name for name, bases in lineage if names & bases}
    return names


def from_menu(*labels, presses=""):
    def begin(table, seed):
        (pilot,) = table(None, seed=seed)
        pilot.start()
        pilot.choose(*labels)
        pilot.press(*presses.split())
        return [pilot]

    return begin


def from_match(image, size=10, call=None, menu=(), watch_ms=0):
    def begin(table, seed):
        pilot = resume(table(image, seed=seed, size=size)[0])
        if call:
            pilot.call(call)
            pilot.bench.wait(watch_ms)
        if menu:
            pilot.await_turn()
            pilot.press("B")
            pilot.choose(*menu)
        return [pilot]

    return begin


def from_link(rules, stage, *parties):
    def begin(table, seed):
        images = [link_lineup(rules, *names) for names in parties]
        has_infrared = table.keywords["board"] == "raspberry_pi_pico"
        pilots = table(*images, seed=seed, link="ir" if has_infrared and seed % 2 else "cable")
        stage(pilots)
        return pilots

    return begin


def await_rematch(pilots):
    link_up(pilots)
    guest = pilots[1]
    resign(guest)
    play_out(pilots)
    guest.bench.wait(1000)
    guest.press("A")


def await_a_fleet(pilots):
    link_up(pilots)
    pilots[1].handheld.set_power(False)
    resign(pilots[0])
    step_until(pilots[:1], lambda: pilots[0].sees("Checking"))
    pilots[1].handheld.set_power(True)


def last_turn_of_a_mission():
    nvm = bytearray(with_careers(career(7, 7), nvm=nearly_won()))
    open_save(nvm).put({MISSION: bytes((2, 0))})
    return bytes(nvm)


def league(table, seed):
    pilot = resume(table(nearly_won(), seed=seed, size=8)[0])
    pilot.call("C5")
    pilot.await_result()
    pilot.bench.wait(800)
    pilot.press("B")
    pilot.choose("Records")
    return [pilot]


def reviewed(table, seed):
    pilot = resume(table(nearly_won(), seed=seed, size=8)[0])
    pilot.call("C5")
    pilot.await_result()
    pilot.bench.wait(800)
    pilot.press("DOWN")
    pilot.await_text("Accuracy")
    while not pilot.sees("Better"):
        pilot.press("A")
    return [pilot]


def echo(table, seed):
    image = saved_match("quick weapons", (WIDEST[0], "Captain"), [QUICK] * 2)
    (pilot,) = from_match(image, 8, menu=["Sonar"])(table, seed)
    pilot.press("A")
    pilot.bench.wait(1500)
    return [pilot]


def end_on_paper(table, seed):
    pilot = resume(table(saved_match("quick", ("Mom on paper", "Cadet")), seed=seed, size=8)[0])
    resign(pilot)
    step_until([pilot], lambda: pilot.sees("The match is over"))
    return [pilot]


def starts():
    return [
        from_menu(),
        league,
        from_menu("New game", "Seat 1", "New name"),
        from_menu("New game", "Rules", presses="LEFT A"),
        from_menu("New game", "House rules"),
        from_menu("Campaign", presses="A"),
        from_menu("Players", "Player"),
        from_menu("Link handhelds", "Players here"),
        from_menu("Settings"),
        from_menu("How to play"),
        from_menu("Self-test", presses="UP DOWN LEFT RIGHT A B A A A"),
        from_match(nearly_won(), 8, call="C5", watch_ms=20_000),
        from_match(last_turn_of_a_mission(), 8, call="C5", watch_ms=30_000),
        from_match(
            saved_match("quick weapons", (WIDEST[0], "Captain"), [QUICK] * 2, "A7 H8"),
            8,
            menu=["Strike"],
        ),
        from_match(
            saved_match("quick", ("Mom", "Cadet"), [QUICK] * 2, "A7 H8"),
            8,
            call="B7",
            watch_ms=4000,
        ),
        from_match(
            saved_match("quick", (WIDEST[0] + " on paper", "Admiral")),
            8,
            menu=["Fix a slip", "Change an"],
        ),
        from_match(
            saved_match("grand named-hits", (WIDEST[0], WIDEST[1] + " on paper")), 12, call="K12"
        ),
        end_on_paper,
        echo,
        from_match(saved_match("quick shoot-again", ("Mom", "Cadet"), [QUICK] * 2), 8, call="A1"),
        from_match(nearly_won(WIDE[:2]), 8, menu=["Calls"]),
        from_match(nearly_void(WIDEST), call="D1", watch_ms=1000),
        from_match(saved_match("family diagonal", WIDE[:4]), menu=["Sheet"]),
        from_match(saved_match("grand salvo unnamed", (WIDE[0], "Admiral")), 12, menu=["Hint"]),
        from_link("grand diagonal no-touch unnamed salvo", open_lobby, WIDE[:1], WIDE[1:2]),
        from_link("family diagonal", open_lobby, (*WIDE[:2], "Cadet"), WIDE[2:5]),
        from_link("salvo", link_up, WIDE[:1], WIDE[1:2]),
        from_link("quick", await_rematch, WIDE[:1], WIDE[1:2]),
        from_link("russian", await_a_fleet, WIDE[:1], WIDE[1:2]),
        reviewed,
    ]


def fumble(pilots, chance):
    """One press, and now and then a mishap."""
    pilot, luck = chance.choice(pilots), chance.random()
    if luck < 0.003:
        pilot.handheld.power_cycle()
    elif luck < 0.013:
        pilot.bench.connect(chance.choice(("none", "cable", "ir")), chance.choice((0, 0.02)))
    elif luck < 0.02:
        pilot.bench.wait(6000)
    elif luck < 0.3:
        return poke(pilot.handheld, chance)
    hold_ms = 600 if luck > 0.99 else 20
    pilot.handheld.press(chance.choice(BUTTONS), hold_ms, chance.choice(PAUSES_MS))


def poke(handheld, chance):
    """A tap, a double tap, a drag or a typed character."""
    width, height = handheld.picture().size
    here, there = ((chance.randrange(width), chance.randrange(-4, height + 4)) for _ in range(2))
    tap = [(pointer.DOWN, *here), (pointer.UP, *here)]
    drag = [(pointer.DOWN, *here), (pointer.MOVED, *there), (pointer.UP, *there)]
    typed = [(pointer.TYPED, ord(chance.choice("aQ\xe9\xd1 7\b\r\u0416")), 0)]
    for event in chance.choice((tap, tap, 2 * tap, drag, typed)):
        handheld.point(*event)
    handheld.bench.wait(chance.choice(PAUSES_MS))


def finds_the_main_menu(pilot):
    """By B, by "Main menu", and by agreeing to leave."""
    for _ in range(150):
        speak(pilot, None)
        if pilot.sees("Link handhelds") or pilot.sees("Self-test"):
            return True
        if pilot.sees("Leave?") or (pilot.sees("Keep me on") and pilot.selected("No")):
            pilot.agree()
        elif pilot.selected("Main menu"):
            pilot.press("A")
        elif pilot.sees("Resume"):
            pilot.press("UP")
        else:
            pilot.press("B")
            pilot.bench.wait(200)
    return False


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "pimoroni_picosystem", "hack_club_sprig"])
def test_a_monkey_reaches_every_screen_and_meets_no_exception_or_dead_end(
    table, proof, request, board
):
    left, table = request.config.getoption("presses"), partial(table, board=board)
    left = max(left, PRESSES_EACH * len(starts()))
    code = request.config.getoption("speak")
    languages = [Catalogue(code)] if code else LANGUAGES
    for seed, start in zip(count(), cycle(starts())):
        if left <= 0:
            break
        pilots, chance = start(table, seed), random.Random(seed)
        pilots[0].handheld.battery_volts = chance.choice((4.0, 4.0, 3.0))
        for press in range(PRESSES_EACH):
            language = languages[(seed + press * len(languages) // PRESSES_EACH) % len(languages)]
            proof.is_strict = language is not None
            for pilot in pilots:
                speak(pilot, language)
            fumble(pilots, chance)
        left -= PRESSES_EACH
        for pilot in pilots:
            free = finds_the_main_menu(pilot)
            console = pilot.handheld.console
            assert "Traceback" not in console, f"round {seed}\n{console[-2500:]}"
            assert free, f"round {seed} is a dead end"
        pilots[0].bench.close()
    assert not proof.faults
    assert sorted(screen_classes() - proof.screens) == []


def test_a_made_up_language_finds_no_text_that_bypasses_say(table, proof, on_load):
    """Screens give both layouts the same words, so the quicker one does."""
    language = MadeUp()
    on_load.append(language.enter)
    for seed, start in enumerate(starts()):
        language.is_longer = False
        pilots, chance = start(partial(table, board="raspberry_pi_pico"), seed), random.Random(seed)
        language.is_longer = True
        for _ in range(20):
            chance.choice(pilots).handheld.press(chance.choice(BUTTONS), 20, 100)
        console = "".join(pilot.handheld.console for pilot in pilots)
        assert "Traceback" not in console, f"round {seed}\n{console[-2500:]}"
        pilots[0].bench.close()
    proof.faults.clear()  # real translations are worded to fit, and this one is not
    english = {
        text for text in proof.texts if re.search("[a-z]{2}|[A-Z]{3}", NO_WORDS.sub("", text))
    }
    assert len(proof.texts) > 500
    assert not english, "\n".join(sorted(english))
