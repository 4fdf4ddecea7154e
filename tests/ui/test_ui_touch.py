"""Playing by finger alone, in both layouts. A tap goes where the words or the squares are seen."""

import pytest

from board_sim import pointer
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import squares_in
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet_tools.pilot.screen_text import find
from support import campaign
from support.game import QUICK, nearly_won, printed, resume, saved_match
from support.saved_play import keep_lineup, setup_of

# Each board, with the middle of A1 and the pitch on a grid of eight.
GRIDS = {"raspberry_pi_pico": (7, 7, 7), "tinycircuits_thumby_color": (14, 23, 12)}


class Hand:
    def __init__(self, pilot, board):
        self.pilot, self.grid = pilot, GRIDS[board]

    def stroke(self, *places):
        handheld = self.pilot.handheld
        handheld.point(pointer.DOWN, *places[0])
        for place in places[1:]:
            handheld.point(pointer.MOVED, *place)
        handheld.point(pointer.UP, *places[-1])
        self.pilot.settle()

    def tap(self, *texts):
        for text in texts:
            self.pilot.await_text(text)
            pixels = self.pilot.handheld.pixels()
            x, y = find(pixels, text) or find(pixels, text, inverted=True)
            self.stroke((x + 3, y + 3))

    def at(self, square):
        left, top, pitch = self.grid
        return left + square % 16 * pitch, top + square // 16 * pitch

    def type(self, text):
        for letter in text:
            self.pilot.handheld.point(pointer.TYPED, ord(letter), 0)
            self.pilot.settle()


@pytest.fixture(params=GRIDS)
def hand_on(request, switch_on):
    return lambda nvm=None: Hand(switch_on(nvm, size=8, board=request.param), request.param)


def test_a_square_is_fired_at_only_by_a_second_tap_on_it(hand_on):
    hand = hand_on(nearly_won())
    hand.tap("[Start", "Continue")
    pilot = hand.pilot
    pilot.await_turn()
    column, row = pilot.square()
    for square in (16 * row + column, 0x77, 0x42):  # the cursor's own square needs two as well
        hand.stroke(hand.at(square))
        assert pilot.square() == (square % 16, square // 16) and not printed(pilot)
    hand.stroke(hand.at(0x42), hand.at(0x43))  # a finger that slides off
    assert not printed(pilot)
    hand.stroke(hand.at(0x42))
    assert printed(pilot)[-1] == "winner Mom"


def test_captions_rows_and_answers(hand_on):
    hand = hand_on(saved_match("quick", ("Mom", "Cadet"), [QUICK] * 2, "A7 H8"))
    resume(hand.pilot).await_turn()
    hand.tap("]Menu")
    if not hand.pilot.sees("Resign"):
        hand.tap("~")  # the arrow to the next page
    hand.tap("Resign", "No", "]Menu", "Hint", "]Back", "]Menu", "Sound")
    assert hand.pilot.sees("off") and not printed(hand.pilot)


def test_a_ship_is_dragged_and_turned(hand_on):
    hand = hand_on()
    pilot = hand.pilot
    pilot.start()
    pilot.choose("New game")
    pilot.set_up("custom 8x8 3")
    hand.tap("Start")
    pilot.await_text("Ready")
    pilot.choose("By hand")
    pilot.press("A")

    def ship():
        save = campaign.saved(pilot)
        return list(squares_in(Fleet(read_setup(save).rules, SavedMatch(save).draft(0)).masks[0]))

    assert ship() == [0x00, 0x01, 0x02]
    hand.stroke(hand.at(0x01), hand.at(0x22), hand.at(0x44))
    assert ship() == [0x43, 0x44, 0x45]
    hand.stroke(hand.at(0x44))
    assert ship() == [0x34, 0x44, 0x54]
    hand.stroke(hand.at(0x34), hand.at(0x77), (300, 300))
    assert ship() == [0x57, 0x67, 0x77] and pilot.selected("Ready")


def test_a_name_is_typed(hand_on):
    hand = hand_on()
    hand.pilot.start()
    hand.pilot.choose("Players")
    assert not hand.pilot.handheld.wants_text
    hand.tap("Enter your name")
    assert hand.pilot.handheld.wants_text
    hand.type("zO7 x\b\xcb\u0416\r")
    assert Roster(campaign.saved(hand.pilot)).players[0].name == "Zo\xeb"
    assert not hand.pilot.handheld.wants_text


def test_the_russian_letter_with_two_dots_is_typed(hand_on):
    hand = hand_on()
    hand.pilot.start()
    hand.pilot.choose("Players", "Enter your name")
    hand.type("zo\u0451\r")
    assert Roster(campaign.saved(hand.pilot)).players[0].name == "Zo\xeb"


def test_a_tap_that_ends_sleep_does_nothing(hand_on):
    hand = hand_on()
    hand.pilot.start()
    x, y = find(hand.pilot.handheld.pixels(), "New game")
    hand.pilot.bench.wait(125_000)
    hand.stroke((x, y + 3))
    assert hand.pilot.sees("Pocket Fleet")


def test_taps_on_a_whole_volley_clear_a_mark_and_only_the_key_fires(hand_on):
    hand = hand_on(saved_match("quick salvo", ("Mom", "Cadet"), [QUICK] * 2))
    hand.tap("[Start", "Continue")
    hand.pilot.await_turn()
    for square in (0x07, 0x17, 0x27, 0x37, 0x55, 0x17, 0x47):
        hand.stroke(hand.at(square))
        hand.stroke(hand.at(square))
    assert not printed(hand.pilot)
    hand.tap("[Fire")
    assert [line[4:6] for line in printed(hand.pilot)[:4]] == ["H1", "H3", "H4", "H5"]


def test_a_finger_that_keeps_tapping_one_square_wastes_no_shot(hand_on):
    for square in (0x76, 0x66, 0x56):  # one of which lies under the question's yes
        hand = hand_on(saved_match("quick", ("Mom", "Cadet"), [QUICK] * 2))
        hand.tap("[Start", "Continue")
        hand.pilot.await_turn()
        for _ in range(25):
            for kind in (pointer.DOWN, pointer.UP):
                hand.pilot.handheld.point(kind, *hand.at(square))
            hand.pilot.bench.wait(300)
        assert sum(line.startswith("Mom") for line in printed(hand.pilot)) == 1


def test_only_the_caption_fires_and_all_of_a_long_one_counts(switch_on):
    board = "tinycircuits_thumby_color"
    hand = Hand(switch_on(nearly_won(("Mom", "Dad")), size=8, board=board), board)
    hand.tap("[Start", "Continue")
    hand.pilot.await_turn()
    hand.stroke((55, 122))  # on "Turn 12"
    assert not printed(hand.pilot)
    hand.tap("]Menu", "My fleet", "Mom")
    hand.pilot.bench.wait(500)
    hand.stroke((find(hand.pilot.handheld.pixels(), "my fleet")[0] + 33, 122))
    assert hand.pilot.sees("Hide")


def test_a_custom_fleet_is_made_smaller_as_well_as_larger(hand_on):
    hand = hand_on()
    hand.tap("[Start", "New game", "Rules")
    hand.pilot.press("LEFT")
    hand.tap("[Edit", "Grid")
    assert hand.pilot.sees("8x8")
    is_colour = hand.pilot.handheld.picture().height > 64
    hand.stroke((95, 4) if is_colour else (103, 4))
    assert hand.pilot.sees("7x7")


def test_a_held_ship_comes_to_a_tap_and_is_not_turned_by_leaving_the_grid(hand_on):
    setup, nvm = setup_of("quick", "Mom", "Cadet"), bytearray(b"\xff" * 4096)
    keep_lineup(open_save(nvm), setup.rules, setup.seats)
    hand = hand_on(bytes(nvm))
    hand.tap("[Start", "Play quick")
    hand.pilot.await_text("[OK")
    hand.pilot.press("DOWN", "DOWN", "A")
    hand.stroke(hand.at(0x00), (hand.at(0x00)[0], -3))
    hand.stroke(hand.at(0x42))
    hand.tap("[Drop")
    assert SavedMatch(campaign.saved(hand.pilot)).draft(0) == bytes((0x42, 0))


@pytest.mark.parametrize(("language", "name"), [("ru", "Маша"), ("en", "Vfif")])
def test_a_letter_that_the_keyboard_lacks_goes_by_its_keys_place(switch_on, language, name):
    pilot = switch_on(settings={"LANGUAGE": language})
    pilot.bench.wait(1500)
    pilot.press("A", "LEFT", "A")
    for letter, place in zip("маша\r", "vfif\0", strict=True):
        pilot.handheld.point(pointer.TYPED, ord(letter), ord(place))
        pilot.settle()
    assert Roster(campaign.saved(pilot)).players[0].name == name
