"""What the page and the PC's commands are told about an image."""

import random
from pathlib import Path

import pytest

from pocketfleet.store.journal import HEADER
from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import SOUND, Settings
from pocketfleet.store.summary import IMAGE_BYTES, Summary
from support.game import nearly_won

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("name", "owner", "contents"),
    [
        ("release/saves/classic", "Mom", "Mom (5 played); Mom vs Admiral to continue"),
        ("release/saves/linked-host", "Mom", "Mom vs Dad to continue"),
        ("release/saves/linked-guest", "Dad", "Dad vs Mom to continue"),
        ("store/version-2", "Charlotte", "Charlotte vs Zoë to continue"),
    ],
)
def test_a_released_save_is_named_for_whoever_would_carry_on(name, owner, contents):
    summary = Summary((TESTS / f"{name}.nvm").read_bytes())
    assert (summary.is_save, summary.fault, summary.owner) == (True, "", owner)
    assert summary.is_worth_keeping and summary.contents.endswith(contents)


@pytest.mark.parametrize("byte", [b"\xff", b"\0"])
def test_a_blank_is_no_save_and_has_nothing_to_lose(byte):
    summary = Summary(byte * IMAGE_BYTES)
    assert (summary.is_blank, summary.is_save, summary.is_worth_keeping) == (True, False, False)


def test_settings_alone_are_a_save_with_nothing_to_lose():
    Settings(open_save(nvm := bytearray(b"\xff" * IMAGE_BYTES))).step(SOUND)
    summary = Summary(bytes(nvm))
    assert (summary.is_save, summary.fault, summary.is_worth_keeping) == (True, "", False)


def test_a_newer_save_cannot_be_read_and_so_is_worth_keeping():
    summary = Summary(HEADER[:-1] + bytes((HEADER[-1] + 1,)) + nearly_won()[len(HEADER) :])
    assert (summary.is_save, summary.is_newer, summary.is_worth_keeping) == (True, True, True)


def test_noise_never_passes_for_a_sound_save():
    chance = random.Random(1)
    for start in [b"", b"\xff", HEADER[:1], HEADER] * 25:
        assert Summary(start + chance.randbytes(IMAGE_BYTES - len(start))).fault
