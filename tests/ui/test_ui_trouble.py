"""Crashes, Ctrl-C, and saved data that is not as it was left."""

import random

import pytest

from board_sim.chip import CtrlC
from pocketfleet.store.journal import HEADER, Journal
from pocketfleet.store.save import Save
from support.game import link_lineup, nearly_void, nearly_won, printed, resume, saved_match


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


def test_foreign_data_gives_one_message_and_a_fresh_start(switch_on):
    pilot = switch_on(b"another program's data".ljust(4096, b"\0"))
    pilot.await_text("No readable save")
    pilot.press("A")
    pilot.await_text("Pocket Fleet")
    assert pilot.selected("Play classic")
    pilot.handheld.power_cycle()
    pilot.start()


def test_damage_gives_a_message_and_the_last_good_state(switch_on):
    image = bytearray(nearly_won())
    image[len(image.rstrip(b"\xff")) - 4] ^= 1
    pilot = switch_on(bytes(image), size=8)
    pilot.await_text("damaged")
    pilot.press("A")
    pilot.choose("Continue")
    pilot.call("B5", "C5")
    assert printed(pilot)[-1] == "winner Mom"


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
    records = [(kind, bytearray(payload)) for kind, payload in Journal(image).records()]
    for _ in range(chance.randint(1, 3)):
        kind, payload = chance.choice([each for each in records if way < 3 or each[0] > 1])
        if way == 5:
            records.insert(chance.randrange(len(records)), (kind, payload[:]))
        elif payload:
            payload[chance.randrange(len(payload))] = chance.randrange(256 if kind > 1 else 0xF3)
    journal = Journal(bytearray(b"\xff" * len(image)))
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
    owner.await_text("[Again")
    linked = bytearray(link_lineup("family", "Mom", "Dad"))
    Save(linked).begin_match(b"\x00\x03Mom\x23Dad", b"seed", b"abcd\x01")
    images = [nearly_won(), nearly_void(), saved_match("grand salvo", ("Mom", "Admiral"))]
    images += [owner.handheld.nvm, bytes(linked)]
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
            if "Traceback" in pilot.handheld.console:
                assert pilot.sees("Discard"), f"image {number}\n{pilot.handheld.console}"
                pilot.agree()
                assert pilot.sees("New game") and not pilot.sees("Continue"), f"image {number}"
        else:
            pilot.choose("Records")
            assert "Traceback" not in pilot.handheld.console, f"image {number}"
        assert pilot.handheld.running and not proof.faults, f"image {number}"
        pilot.bench.close()
