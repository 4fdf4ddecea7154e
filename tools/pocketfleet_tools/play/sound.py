"""The piezos, through the PC's speakers if it has any."""

from __future__ import annotations

import os
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import pygame

from board_sim.handheld import SimHandheld

STDERR = 2
SAMPLE_RATE = 44_100
LOUDNESS = 2500  # Of 32767: a square wave is piercing.
CYCLES_PER_LOOP = 50  # Enough that rounding the loop to whole samples leaves it in tune.


def audible_pitch(handheld: SimHandheld, frame_ms: float) -> int:
    """The pitch to play for this frame; a click that began and ended inside it still counts."""
    if handheld.tone_hz or len(handheld.tone_log) < 2:
        return handheld.tone_hz
    began_ms, hertz = handheld.tone_log[-2]
    return hertz if began_ms > handheld.bench.now_ms - frame_ms else 0


class Speakers:
    """One mixer channel for each handheld."""

    def __init__(self) -> None:
        self._playing: dict[int, int] = {}
        self._wave = cache(square_wave)
        try:
            with _quiet_stderr():
                pygame.mixer.init(SAMPLE_RATE, -16, 1, buffer=512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            self.present = False
        else:
            self.present = True

    def play(self, pitches: Sequence[int]) -> None:
        for index, hertz in enumerate(pitches):
            if self.present and hertz != self._playing.get(index, 0):
                self._playing[index] = hertz
                channel = pygame.mixer.Channel(index)
                if 0 < hertz < SAMPLE_RATE // 2:
                    channel.play(self._wave(hertz), loops=-1)
                else:
                    channel.stop()


def square_wave(hertz: int) -> pygame.mixer.Sound:
    cycles = min(CYCLES_PER_LOOP, hertz)
    length = round(cycles * SAMPLE_RATE / hertz)
    samples = (LOUDNESS if 2 * cycles * at // length % 2 else -LOUDNESS for at in range(length))
    return pygame.mixer.Sound(buffer=array("h", samples))


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA's C library prints eight lines of complaint where there is no sound card."""
    original = os.dup(STDERR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), STDERR)
            yield
    finally:
        os.dup2(original, STDERR)
        os.close(original)
