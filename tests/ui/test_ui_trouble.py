"""Crashes, Ctrl-C, and saved data that is not as it was left."""

import random

import pytest

from board_sim.chip import CtrlC
from board_sim.flash import Flash, PowerCut
from pocketfleet.rules.codec import decode_setup
from pocketfleet.store.journal import HEADER
from pocketfleet.store.keys import MATCH
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.reading import open_save
from pocketfleet.store.scanning import Scan
from pocketfleet.store.ticket import Ticket
from pocketfleet_tools.pilot import play_out
from support.game import link_lineup, nearly_void, nearly_won, printed, resume, saved_match
from support.saved_play import LONG_NAMES, household, scores_in


@pytest.fixture
def sabotage(on_load):
    """While this list has items, drawing the words "Your turn" takes one and raises it."""
    errors = []

    def enter(module):
        canvas = vars(module).get("Canvas")
        if canvas and canvas.__module__ == module.__name__:
            text = canvas.text

            def failing(self, words, *rest):
                if errors and words == "Your turn":
                    raise errors.pop()
                text(self, words, *rest)

            canvas.text = failing

    on_load.insert(0, enter)
    return errors


def test_a_crash_says_sorry_prints_its_traceback_and_resumes(switch_on, sabotage):
    sabotage.append(ZeroDivisionError("sabotage"))
    pilot = resume(switch_on(nearly_won(), size=8))
    pilot.await_text("Sorry!")
    assert pilot.sees("ZeroDivisionError")
    assert "Traceback" in pilot.handheld.console and "sabotage" in printed(pilot)[-1]
    pilot.press("A")
    pilot.call("C5")
    assert printed(pilot)[-1] == "winner Mom" and pilot.handheld.starts == 1


@pytest.mark.parametrize("discard", [False, True])
def test_a_crash_that_recurs_offers_to_discard_the_match(switch_on, sabotage, discard):
    sabotage.extend([MemoryError()] * 9)
    pilot = resume(switch_on(nearly_won()))
    for _ in range(2):
        pilot.await_text("Sorry!")
        pilot.press("A")
    assert pilot.sees("Discard")
    pilot.press(*["RIGHT"] * discard, "A")
    assert pilot.sees("New game") and pilot.sees("Continue") != discard


def test_ctrl_c_reaches_the_repl_in_silence(switch_on):
    pilot = resume(switch_on(nearly_won(), size=8))
    pilot.call("C5")
    assert pilot.handheld.tone_hz
    pilot.handheld.ctrl_c()
    pilot.bench.wait(200)
    assert not pilot.handheld.running and not pilot.handheld.tone_hz
    assert isinstance(pilot.handheld.crash, CtrlC)


@pytest.mark.parametrize("erase", [False, True])
def test_a_newer_save_is_overwritten_only_on_a_yes(switch_on, erase):
    newer = HEADER[:-1] + bytes((HEADER[-1] + 1,)) + nearly_won()[len(HEADER) :]
    pilot = switch_on(newer)
    pilot.await_text("Newer save")
    pilot.press(*["RIGHT"] * erase, "A")
    pilot.choose("Play classic", "Ready")
    pilot.call("A1")
    assert any(line.startswith("Player A1") for line in printed(pilot))
    assert (pilot.handheld.nvm == newer) != erase


def test_over_a_newer_save_a_match_lasts_until_switching_off_and_the_menu_says_so(switch_on):
    pilot = switch_on(b"PFJ\x04" + nearly_won()[len(HEADER) :])
    pilot.await_text("Newer save")
    pilot.press("A")
    pilot.choose("Play classic", "Ready")
    pilot.call("A1", "B2", "C3")
    pilot.await_turn()
    before = pilot.handheld.pixels()
    pilot.press("B")
    pilot.choose("Main menu")
    assert pilot.sees("not saving")
    pilot.choose("Continue")
    pilot.await_turn()
    assert pilot.handheld.pixels() == before


def test_memory_full_of_zeros_starts_like_a_blank_one(switch_on):
    pilot = switch_on(bytes(4096))
    pilot.start()
    pilot.choose("Play classic", "Ready")
    pilot.handheld.power_cycle()
    resume(pilot).await_turn()


@pytest.mark.parametrize(
    ("written", "words"),
    [(2, "Any players"), (400, "players, records"), (1300, "all: records.")],
)
def test_an_erase_that_was_cut_short_says_once_what_was_lost(switch_on, written, words):
    flash = Flash(household())
    flash.cut_after(4096 + written)
    with pytest.raises(PowerCut):
        open_save(flash).erase()
    pilot = switch_on(bytes(flash))
    pilot.await_text("The power went")
    assert pilot.sees(words)
    pilot.press("A")
    pilot.handheld.power_cycle()
    pilot.start()
    pilot.choose("Players")
    assert pilot.sees(LONG_NAMES[0]) == (written > 2)


def test_a_match_that_outgrows_the_journal_says_so_and_goes_on(switch_on):
    save = open_save(nvm := bytearray(nearly_won()))
    for key in range(0x60, 0x6F):  # as a later release's values might
        save.put({key: bytes(250)})
    save.erase()
    save.put({0x6F: bytes(save.journal.free() - 12)})
    pilot = resume(switch_on(bytes(nvm), size=8))
    for square in ("H8", "H7", "H6"):
        pilot.bench.until(lambda: pilot.aiming() or pilot.sees("outgrown"), 20000, 40)
        if pilot.aiming():
            pilot.call(square)
    pilot.await_text("outgrown")
    pilot.press("A")
    pilot.call("C5")
    play_out([pilot])
    assert printed(pilot)[-1] == "winner Mom"
    assert [each.won for each in scores_in(open_save(bytearray(pilot.handheld.nvm)))] == [1]


@pytest.mark.parametrize("erase", [False, True])
def test_foreign_data_is_erased_only_on_a_yes(switch_on, erase):
    foreign = b"another program's data".ljust(4096, b"\0")
    pilot = switch_on(foreign)
    pilot.await_text("No readable save")
    pilot.press(*["RIGHT"] * erase, "A")
    pilot.await_text("Pocket Fleet")
    assert pilot.sees("not saving") != erase
    pilot.choose("Play classic", "Ready")
    assert (pilot.handheld.nvm == foreign) != erase


def test_a_flipped_bit_early_in_the_save_is_mended_and_told(switch_on):
    image = bytearray(household())
    image[20] ^= 8
    pilot = switch_on(bytes(image))
    pilot.await_text("was damaged")
    pilot.press("A")
    pilot.await_text("Pocket Fleet")
    assert pilot.handheld.nvm == household()


@pytest.mark.parametrize("erase", [False, True])
def test_worse_damage_keeps_what_can_be_read_and_is_erased_only_on_a_yes(switch_on, erase):
    image = bytearray(nearly_won())
    end = len(image.rstrip(b"\xff"))
    image[end - 4 : end - 2] = b"\x01\x01"
    pilot = switch_on(bytes(image), size=8)
    pilot.await_text("Damaged save")
    pilot.press(*["RIGHT"] * erase, "A")
    pilot.choose("Continue")
    pilot.call("B5", "C5")
    assert printed(pilot)[-1] == "winner Mom"
    assert (pilot.handheld.nvm == image) != erase


def spoilt(chance, image):
    """Noise, flipped bytes, or nonsense under good checks, which only the game can refuse."""
    image, way = bytearray(image), chance.randrange(6)
    if way == 0:
        head = HEADER * chance.randrange(2)
        return (head + chance.randbytes(chance.choice((40, 4096))))[:4096].ljust(4096, b"\xff")
    if way == 1:
        for _ in range(chance.randint(1, 4)):
            image[chance.randrange(len(image.rstrip(b"\xff")) + 4)] = chance.randrange(256)
        return bytes(image)
    records = [(kind, bytearray(payload)) for kind, payload in Scan(image).records()]
    for _ in range(chance.randint(1, 3)):
        kind, payload = chance.choice([each for each in records if way < 3 or each[0] > 1])
        if way == 5:
            records.insert(chance.randrange(len(records)), (kind, payload[:]))
        elif payload:
            payload[chance.randrange(len(payload))] = chance.randrange(256)
    journal = open_save(bytearray(b"\xff" * len(image))).journal
    for kind, payload in records:
        journal.append(kind, bytes(payload))
    return bytes(journal.memory)


def reach_menu(pilot):
    for _ in range(8):
        pilot.settle()
        if pilot.sees("New game"):
            return True
        pilot.press("A")
    return False


def test_any_image_reaches_the_menu_and_continues_without_a_boot_loop(switch_on, proof, request):
    owner = resume(switch_on(nearly_won(), size=8))
    owner.call("C5")
    play_out([owner])
    linked = bytearray(link_lineup("family", "Mom", "Dad"))
    begin_match(open_save(linked), decode_setup(b"\x00\x03Mom\x23Dad"), b"seed", Ticket(b"abcd", 1))
    images = [nearly_won(), nearly_void(), saved_match("grand salvo", ("Mom", "Admiral"))]
    images += [owner.handheld.nvm, bytes(linked), household()]
    for number in range(request.config.getoption("images")):
        chance = random.Random(number)
        pilot = switch_on(spoilt(chance, chance.choice(images)))
        pilot.bench.until(lambda p=pilot: p.sees("["), 5000, 100)
        assert reach_menu(pilot), f"image {number}\n{pilot.handheld.console}"
        assert "Traceback" not in pilot.handheld.console, f"image {number}"
        if pilot.selected("Continue"):
            pilot.press("A")
            pilot.bench.wait(300)
            for _ in range(2):
                if pilot.sees("Sorry!"):
                    pilot.press("A")
                    pilot.bench.wait(300)
            if pilot.handheld.console.count("Traceback") > 1:
                assert pilot.sees("Discard"), f"image {number}\n{pilot.handheld.console}"
                pilot.agree()
                assert pilot.sees("New game") and not pilot.sees("Continue"), f"image {number}"
        else:
            pilot.choose("Records")
            assert "Traceback" not in pilot.handheld.console, f"image {number}"
        assert pilot.handheld.running and not proof.faults, f"image {number}"
        pilot.bench.close()


def test_a_saved_match_that_cannot_be_read_can_be_replaced(switch_on):
    nvm = bytearray(saved_match("quick weapons", ("Mom", "Cadet")))
    save = open_save(nvm)
    setup = bytearray(save.get(MATCH))
    setup[3] |= 0x80  # a house rule that is unknown here
    save.put({MATCH: bytes(setup)})
    pilot = switch_on(bytes(nvm))
    pilot.start()
    pilot.choose("Play ")
    pilot.agree()
    pilot.await_text("Shuffle")
