"""The page for a screen reader, for its own voice, and for those who want less motion."""

import ast
import re

import pytest

from board_sim.game_files import package_folder
from pocketfleet_tools.web import site
from pocketfleet_tools.web.runtime import package_files
from support.browser import SEEDED
from support.game import link_lineup
from support.listener import Listener

pytestmark = pytest.mark.browser
AXE = ("axe-core", "4.14.1", "e6b0ce02b84d892e2e33e403485e7f3d6c29e2be6df65daf44d89ba564139745")
A_SHIP = r"from [A-L]\d+ to [A-L]\d+"
VOICE = """
globalThis.spoken = [];
speechSynthesis.speak = ({ text, lang }) => spoken.push([lang, text]);
"""
# What the layout draws that has no words, or whose words its teller has from elsewhere.
PICTURES = """draw_busy draw_low_battery draw_signal draw_splash draw_fireworks draw_sea draw_shell
draw_victim draw_burst draw_going_down draw_paused_grid draw_stepper"""


def listener(bench, script=""):
    ear = Listener(bench.open_tab(SEEDED + script))
    assert ear.screen() == "Pocket Fleet. A: Start."
    ear.press("Enter")
    return ear


def set_up(ear, rules, opponent="", house_rule=""):
    """From the main menu, as far as the first screen of the match."""
    ear.choose("New game")
    ear.choose("Rules")
    while not ear.screen().startswith(rules):
        ear.press("ArrowRight")
    ear.press("Enter")
    if house_rule:
        ear.choose("House rules")
        assert f"{house_rule}: on" in ear.choose(house_rule)
        ear.press("Escape")
    if opponent:
        ear.choose("Seat 2")
        ear.choose(opponent)
    ear.choose("Start")


def begin(ear, rules, **choices):
    set_up(ear, rules, **choices)
    ear.until("Hide your ships")
    ear.choose("Ready")
    ear.until("A: (Fire|Mark)")


def test_every_drawing_that_a_screen_asks_for_has_a_teller():
    told = set()
    for path in (site.BACKEND / "by_ear").glob("*.py"):
        for names in re.findall(r"^@tells\((.*)\)", path.read_text(), re.MULTILINE):
            told |= set(re.findall(r"[\w.]+", names))
    asked = {
        alias.name
        for path in package_folder().rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("pocketfleet.layout")
        for alias in node.names
        if "layout" not in path.parent.name and alias.name.startswith("draw_")
    }
    assert asked - told == set(PICTURES.split())
    for folder in ("layout", "colour_layout"):
        source = "".join(path.read_text() for path in (package_folder() / folder).glob("*.py"))
        defined = set(re.findall(r"(?:def|class) (\w+)", source)) | {"Canvas", "clear"}
        assert {part for name in told for part in name.split(".")} <= defined


def test_a_match_is_won_and_reviewed_by_ear(bench):
    ear = listener(bench)
    set_up(ear, "quick")
    assert len(re.findall(A_SHIP, ear.press("s"))) == 4
    ear.press("ArrowDown")
    assert len(re.findall(A_SHIP, ear.press("Enter"))) == 4  # shuffled
    assert re.search(f"Move, 4 of 5. Battleship {A_SHIP}", ear.press("ArrowRight"))
    ear.choose("Ready")
    assert ear.until("A: Fire").endswith("Your turn. D4: not called. A: Fire. B: Menu.")
    assert ear.press("ArrowRight") == "E4: not called."
    assert ear.press("r") == "Row 4. Nothing is known."
    assert ear.fight(8).startswith("Player won.")
    assert sum("SUNK!" in news for news in ear.heard) == 4
    ear.wait(800)
    ear.press("ArrowDown")
    assert re.search(r"Accuracy: \d+%\. Luck", ear.until("Accuracy"))
    assert re.search(r"Called: \w+ had \d+%\. Better: \w+ had \d+%", ear.press("Enter"))


def test_a_mission_is_won_by_ear_on_the_oled(new_bench):
    ear = listener(new_bench("?screen=oled"))
    assert "1. Duck Pond. Stars: 0. A: Sail" in ear.choose("Campaign")
    assert "Arrows aim, and A fires." in ear.press("Enter")
    ear.press("Enter")
    ear.choose("Ready")
    ear.until("A: Fire")
    assert "Star won: Win" in ear.fight(6)
    ear.wait(800)
    assert re.search(r"Stars in all: [123]\. 2\. ", ear.press("Enter"))


def test_a_volley_is_marked_and_each_answer_told(bench):
    ear = listener(bench, VOICE)
    begin(ear, "salvo")
    assert ear.press("v", "Enter").startswith("E5: marked. 4 to mark.")
    assert ear.press("r") == "Row 5. E5: marked. Nothing else."
    assert "Volley ready" in ear.press(*["Enter"] * 4)
    ear.press("Enter")
    heard = ear.until("Your turn. 5 to mark")
    standing = ear.press("s")
    assert "Ships afloat for Cadet: 5. Carrier 5, Battleship 4" in standing
    answers = re.findall(r"(?:Player|Cadet) (\w+: \w+)", standing)
    assert len(answers) == 10 and ear.aim(4, 4) == answers[0] + "."
    assert all(answer + "." in heard for answer in answers)
    assert any("hit" in answer for answer in answers[5:])
    assert not re.search("Carrier|Battleship|Cruiser|Submarine|Destroyer", heard)


def test_a_weapon_tells_its_reach_and_a_sonar_its_count(bench):
    ear = listener(bench)
    begin(ear, "quick", house_rule="weapons")
    ear.press("Escape")
    assert "Covers C3, D3, E3, C4, D4, E4, C5, D5, E5." in ear.choose("Sonar")
    ear.press("Enter")
    (found,) = re.findall(r"(\d) ship squares", ear.until("Your turn"))
    assert f"sonar {found}" in ear.screen()
    assert "Weapons of Player: strike, torpedo." in ear.press("s")
    ear.press("Escape")
    ear.choose("Torpedo")
    assert "Covers D4, C4, B4, A4." in ear.press("Enter", "ArrowLeft")
    assert "Torpedo" in ear.press("Enter")


def test_the_family_sheet_tells_who_has_answered(bench):
    ear = listener(bench)
    begin(ear, "family")
    ear.press("Enter")
    ear.until("Your turn. E5: (miss|hit Cadet)")
    standing = ear.press("s")
    assert standing.startswith("Still in: Player, Cadet.")
    letter, number = re.search(r"Cadet ([A-J])(\d+):", standing).groups()
    assert "Cadet has not answered here" in ear.aim(ord(letter) - ord("A"), int(number) - 1)
    ear.press("Escape")
    ear.choose("Sheet")
    assert "only Cadet" in ear.choose("Cadet")


def test_a_covered_fleet_is_never_told_and_no_fleet_is_spoken_unasked(bench):
    ear = listener(bench, VOICE)
    assert ear.tab.page.evaluate("spoken") == []
    ear.press("v")
    set_up(ear, "quick", "Dad")
    ear.wait(800)
    for name in ("Player", "Dad"):
        assert ear.screen().startswith(f"Pass to {name}, Others, look away!")
        assert not re.search(A_SHIP, ear.everything())
        assert ear.press("s") == "This screen has no ships."
        ear.press("Enter")
        assert re.search(A_SHIP, ear.press("ArrowRight"))
        ear.choose("Ready")
        ear.wait(800)
    ear.until("A: Fire")
    ear.press("Escape")
    assert not re.search(A_SHIP, ear.press("s") + ear.everything())
    spoken = " ".join(text for _, text in ear.tab.page.evaluate("spoken"))
    assert "Pass to Dad" in spoken and "Move, 4 of 5" in spoken and not re.search(A_SHIP, spoken)


def test_the_lobby_is_told(bench):
    bench.store({1: link_lineup("quick", "Mom")})
    host = listener(bench)
    guest = listener(bench)
    host.choose("Link handhelds")
    host.choose("Host a match")
    host.choose("Open the lobby")
    guest.choose("Link handhelds")
    assert "Join Mom: quick, 1 of 3" in guest.until("Join Mom")
    guest.press("Enter")
    guest.tab.page.keyboard.type("Ann\n")
    assert "You're in!" in guest.until("You're in!")
    assert "Ann" in host.until("A: Start")


def test_the_voice_speaks_the_games_language_and_is_remembered(new_bench):
    tab = new_bench(locale="ru-RU").open_tab(VOICE)
    Listener(tab).press("v")
    tab.power_cycle()
    news = Listener(tab).press("Enter")
    assert "1 из 9" in news and tab.page.evaluate("spoken")[-1] == ["ru", news]


@pytest.mark.parametrize(("motion", "is_still"), [("reduce", True), ("no-preference", False)])
def test_a_shot_holds_still_for_whoever_asks(new_bench, motion, is_still):
    ear = listener(new_bench(reduced_motion=motion))
    ear.press("Enter")
    ear.choose("Ready")
    assert "is first!" in ear.until("A: Fire")
    ear.press("Enter")
    before = ear.tab.pixels()
    ear.wait(240)
    assert ear.screen().startswith("Fire!") and (ear.tab.pixels() == before) == is_still


def test_axe_finds_nothing_serious_and_the_focus_shows(bench):
    page = listener(bench).tab.page
    page.evaluate(package_files("axe", *AXE, {"axe": "package/axe.min.js"})["axe"].decode())
    check = """async () => {
        const clock = setInterval(() => probe.run(10), 1); // axe has timers too
        const { violations, passes } = await axe.run();
        clearInterval(clock);
        return [passes.length, violations.map(({ id, nodes }) => [id, nodes[0].html])];
    }"""
    looks = """() => [document.activeElement.id, getComputedStyle(document.activeElement.matches(
        "#handheld") ? document.querySelector(".bezel") : document.activeElement).outlineStyle]"""
    assert page.evaluate(looks) == ["handheld", "solid"]
    page.keyboard.press("Tab")
    assert page.evaluate(looks) == ["power", "auto"]
    for dialog in ("", "help", "invitation", "choice"):
        page.evaluate("id => document.getElementById(id)?.showModal()", dialog)
        passes, violations = page.evaluate(check)
        assert passes > 10 and violations == []
        page.evaluate("id => document.getElementById(id)?.close()", dialog)
