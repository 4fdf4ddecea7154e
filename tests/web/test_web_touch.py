"""The game played on its screen, by finger or mouse, and with names and codes typed."""

import re

import pytest
from playwright.sync_api import expect

from board_sim.pointer import DOWN, MOVED, UP
from pocketfleet.gfx.palette import PALETTE, SWELL
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW, squares_in
from pocketfleet.rules.placing import fault
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.variants.missions.mission import career_from
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.pilot.screen_text import find
from support.browser import PHONE, SEEDED, started
from support.game import nearly_won
from support.listener import Listener

pytestmark = pytest.mark.browser


class Finger(Pilot):
    """A pilot who taps what the screen shows, and never a button of the case."""

    def press(self, *buttons):
        for button in buttons:
            self.tap_text({"A": "[", "B": "]"}[button])

    def choose(self, *labels):
        for label in labels:
            self.await_text(label)
            self.tap_text(label)

    def tap_text(self, text):
        pixels = self.handheld.pixels()
        x, y = find(pixels, text) or find(pixels, text, inverted=True)
        self.stroke((x + 3, y + 3))

    def stroke(self, first, *rest):
        """Down at the first pixel, through the rest, and up."""
        self.handheld.point(DOWN, *first)
        for pixel in rest:
            self.handheld.point(MOVED, *pixel)
        self.handheld.point(UP, *(first, *rest)[-1])
        self.settle()

    def on_grid(self, *squares):
        """A stroke through some squares of the grid, which is found by the colour of its water."""
        left, top, right, _ = self.handheld.page.evaluate(f"probe.extent({PALETTE[SWELL]})")
        pitch = (right - left) / self.save_rules().size
        places = [divmod(square, ROW) for square in squares]
        self.stroke(*[(left + (x + 0.4) * pitch, top + (y + 0.4) * pitch) for y, x in places])

    def save(self):
        return open_save(bytearray(self.handheld.nvm))

    def save_rules(self):
        return read_setup(self.save()).rules

    def fleet(self, seat):
        rules, saved = self.save_rules(), SavedMatch(self.save())
        return Fleet(rules, saved.fleet(seat)[-2 * len(rules.ships) :] or saved.draft(seat))

    def shots(self):
        return sum(line.startswith("Player ") for line in self.handheld.console.splitlines())

    def skip_until(self, has_come):
        deadline = self.bench.now_ms + 60_000
        while not has_come():
            assert self.bench.now_ms < deadline, self.handheld.console[-1000:]
            if self.sees("[Skip") or not self.step():
                self.bench.wait(160)
        self.settle()

    def sink_them(self):
        """Each shot takes two taps. Where to put them is looked up in the save."""
        self.skip_until(self.aiming)
        for square in squares_in(self.fleet(1).squares()):
            self.skip_until(self.aiming)
            shots = self.shots()
            self.on_grid(square)
            assert self.aiming() and self.shots() == shots
            self.on_grid(square)
            self.bench.until(lambda: self.shots() == shots + 1, 5000)  # noqa: B023
        self.skip_until(self.finished)
        assert "winner Player" in self.handheld.console


def touching(bench):
    finger = Finger(bench.open_tab(SEEDED))
    finger.start()
    return finger


def free_move(fleet):
    """A ship, and a square that its first can be dragged to and where it can then be turned."""
    for ship in reversed(range(len(fleet.masks))):
        for square in squares_in(fleet.rules.grid & ~fleet.squares()):
            if max(divmod(square, ROW)) + fleet.rules.lengths[ship] > fleet.rules.size:
                continue
            trials = [Fleet(fleet.rules, bytes(fleet.spots)) for _ in fleet.rules.headings]
            for trial, heading in zip(trials, fleet.rules.headings, strict=True):
                trial.put(ship, square, heading)
            if not any(map(fault, trials)):
                return ship, square
    raise AssertionError("the fleet is too crowded")


def test_a_match_by_touch_alone(new_bench):
    finger = touching(new_bench(**PHONE))
    finger.choose("Play classic")
    finger.await_text("Ready")
    finger.press("B")
    finger.choose("No", "[OK")
    finger.sink_them()
    assert finger.handheld.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_a_mission_by_touch_alone_with_a_ship_dragged_and_turned(new_bench):
    finger = touching(new_bench(**PHONE))
    finger.choose("Campaign", "[Sail", "[Begin")
    finger.await_text("Ready")
    finger.stroke((118, 41))  # the tool that shuffles, which has the fleet saved
    dealt = finger.fleet(0)
    ship, square = free_move(dealt)
    first = dealt.spots[2 * ship]
    finger.on_grid(first, square)
    assert finger.fleet(0).spots[2 * ship : 2 * ship + 2] == bytes((square, dealt.heading(ship)))
    finger.on_grid(square)
    assert finger.fleet(0).heading(ship) != dealt.heading(ship)
    finger.press("A")
    finger.sink_them()
    assert Roster(finger.save()).players[0].career & 1


def test_the_mouse_aims_and_then_fires_on_the_oled_too(new_bench):
    bench = new_bench("?screen=oled")
    bench.store({1: nearly_won()})
    finger = touching(bench)
    finger.choose("Continue")
    finger.size = 8
    finger.await_turn()
    finger.stroke((18, 34))
    assert finger.square() == (2, 4) and "winner" not in finger.handheld.console
    finger.stroke((18, 34))
    bench.until(lambda: "winner Mom" in finger.handheld.console, 10000)


def names(pilot):
    return [player.name for player in Roster(open_save(bytearray(pilot.handheld.nvm))).players]


def test_a_name_and_a_code_are_typed_and_work_no_switch(bench):
    pilot = started(bench.open_tab())
    page = pilot.handheld.page
    pilot.choose("Players", "Enter your name")
    pilot.press("LEFT", "LEFT", "LEFT", "A")  # Enter, which after an arrow is still A: Z
    page.keyboard.type("oxx")
    page.keyboard.press("Backspace")
    page.keyboard.press("Escape")  # which is still B, and so erases too
    page.keyboard.type("ë")
    page.dispatch_event("body", "keydown", {"key": "ь", "code": "KeyM"})
    page.keyboard.press("Enter")
    pilot.settle()
    assert names(pilot) == ["Zoëm"]

    pilot.press("B")
    pilot.choose("Campaign")
    pilot.await_text("[Sail")
    pilot.press("DOWN", "A")
    page.keyboard.type("MPQV OI")
    switches = [switch.is_checked() for switch in page.get_by_role("switch").all()]
    assert switches == [True, True, False]  # Power, Sound and Speak aloud, as they were
    page.keyboard.press("Enter")
    pilot.await_text("Code accepted")
    assert Roster(open_save(bytearray(pilot.handheld.nvm))).players[0].career == career_from(
        "MPQVOI"
    )
    page.keyboard.press("m")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()


def test_a_phones_own_keyboard_is_offered_only_while_spelling(new_bench):
    finger = touching(new_bench(**PHONE))
    page = finger.handheld.page
    offer, field = page.get_by_role("button", name="Type"), page.get_by_role("textbox")
    expect(offer).to_be_hidden()
    finger.choose("Players", "Enter your name")
    offer.tap()
    expect(field).to_be_focused()
    devtools = page.context.new_cdp_session(page)
    for guess in ("a", "am", "ann"):  # as Android tells of a word, with no keys
        ends = {"selectionStart": len(guess), "selectionEnd": len(guess)}
        devtools.send("Input.imeSetComposition", {"text": guess, **ends})
    devtools.send("Input.insertText", {"text": "anna"})
    finger.choose("OK")
    assert names(finger) == ["Anna"]
    expect(offer).to_be_hidden()
    expect(field).to_be_hidden()


def test_letters_that_come_with_no_key_keep_their_order(new_bench):
    finger = touching(new_bench(**PHONE))
    page = finger.handheld.page
    finger.choose("Players", "Enter your name")
    page.get_by_role("button", name="Type").tap()
    for letter in "olga":  # as from handwriting or dictation
        page.keyboard.insert_text(letter)
        finger.settle()
    finger.choose("OK")
    assert names(finger) == ["Olga"]


def test_in_russian_a_name_is_typed_in_cyrillic_and_a_code_by_the_keys_places(new_bench):
    tab = new_bench(locale="ru").open_tab()
    listener, devtools = Listener(tab), tab.page.context.new_cdp_session(tab.page)

    def strike(letters, places):
        for letter, place in zip(letters, places, strict=True):
            key = {"key": letter, "code": f"Key{place}"}
            devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": letter, **key})
            devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
        listener.wait(160)

    def choose(label):
        for _ in range(10):
            if not re.search(rf"{label}[^.;]*, \d+ из", listener.screen()):
                listener.press("ArrowDown")
        listener.press("Enter")

    listener.press("Enter")
    choose("Игроки")
    choose("имя")
    strike("Маша", "VFIF")
    listener.press("Enter")
    assert names(Pilot(tab)) == ["Маша"]
    listener.press("Escape")
    choose("Поход")
    listener.press("ArrowDown")
    listener.press("Enter")
    strike("ьзйм", "MPQV")
    assert "MPQV" in listener.screen()
