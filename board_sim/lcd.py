"""A colour LCD, such as an ST7789, with its panel and backlight: bytes in, a picture out."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from board_sim.boards import Panel
from board_sim.clock import Clock

SLEEP_OUT, INVERT, DISPLAY_OFF, DISPLAY_ON = 0x11, 0x21, 0x28, 0x29
COLUMNS, ROWS, WRITE = 0x2A, 0x2B, 0x2C
_LIGHT_GREEN = 144  # Green is most of what makes a colour light.
_MEMORY = 320  # The most rows and columns that a command can address.
_NOISE = 0xA5A5  # Memory is not blank at power-on.

Picture = NDArray[np.uint8]


def to_rgb(words: NDArray[np.uint16]) -> Picture:
    """Rows of RGB565 as rows of red, green and blue bytes."""
    return _every_colour().take(words, axis=0)


@cache
def _every_colour() -> Picture:
    words = np.arange(1 << 16)
    parts = ((words >> 11) * 255 // 31, (words >> 5 & 63) * 255 // 63, (words & 31) * 255 // 31)
    return np.column_stack(parts).astype(np.uint8)


def margins(panel: Panel) -> tuple[int, int]:
    """Where the game's picture should start, to be centred."""
    width, height, scale = panel.picture
    return (panel.width - scale * width) // 2, (panel.height - scale * height) // 2


def lit_pixels(words: NDArray[np.uint16], panel: Panel) -> bytes:
    """The game's own pixels, read from where they should be: 1 for a light colour, or else 0."""
    (width, height, scale), (left, top) = panel.picture, margins(panel)
    own = words[top : top + scale * height : scale, left : left + scale * width : scale]
    return bytes(((own >> 5 & 63) * 255 // 63 > _LIGHT_GREEN).tobytes())


class Lcd:
    """It takes 16-bit pixels in the one order that its board sets up; no other is modelled."""

    def __init__(self, panel: Panel, clock: Clock) -> None:
        self.panel = panel
        self._clock = clock
        self.changed_at_ms = 0.0
        self._picture: Picture | None = None
        self._pixels: bytes | None = None
        self.reset()

    def reset(self) -> None:
        """Lose everything, as without power."""
        self._memory = np.full((_MEMORY, _MEMORY), _NOISE, np.uint16)
        self._running = self._on = self._inverted = False
        self.brightness = float(self.panel.backlight is None)
        self._command = 0
        self._window = {COLUMNS: slice(0, 0), ROWS: slice(0, 0)}
        self._changed()

    @property
    def awake(self) -> bool:
        return self._running and self._on and self.brightness > 0

    def set_backlight(self, brightness: float) -> None:
        was_awake, self.brightness = self.awake, brightness
        if self.awake != was_awake:
            self._changed()

    def picture(self) -> Picture:
        """Red, green and blue for each pixel of the panel, as the player holds it."""
        if self._picture is None:
            self._picture = to_rgb(self._shown())
        return self._picture

    def pixels(self) -> bytes:
        """A byte for each of the game's pixels, row by row."""
        if self._pixels is None:
            self._pixels = lit_pixels(self._shown(), self.panel)
        return self._pixels

    def write_commands(self, data: bytes) -> None:
        for command in data:
            self._command = command
            if command in (SLEEP_OUT, INVERT, DISPLAY_OFF, DISPLAY_ON):
                self._running |= command == SLEEP_OUT
                self._inverted |= command == INVERT
                self._on = command == DISPLAY_ON or (self._on and command != DISPLAY_OFF)
                self._changed()

    def write_data(self, data: bytes) -> None:
        """Take all the bytes that follow a command."""
        if self._command in self._window:
            first, last = np.frombuffer(data, ">u2").tolist()
            self._window[self._command] = slice(first, last + 1)
        elif self._command == WRITE:
            window = self._memory[self._window[ROWS], self._window[COLUMNS]]
            words = np.frombuffer(data, ">u2").reshape(window.shape)
            differs = (window != words).any()
            window[:] = words
            if differs and self.awake:
                self._changed()

    def _shown(self) -> NDArray[np.uint16]:
        panel = self.panel
        turns = panel.rotation // 90
        height, width = (panel.height, panel.width)[:: -1 if turns % 2 else 1]
        words = np.rot90(self._memory[panel.row :, panel.column :][:height, :width], turns)
        if not self.awake:
            return np.zeros_like(words)
        return words if self._inverted == panel.inverts else ~words

    def _changed(self) -> None:
        self.changed_at_ms = self._clock.now_ms
        self._picture = self._pixels = None
