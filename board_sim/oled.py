"""An SSD1306 or SH1106 with its panel: bytes from the bus in, pixels out."""

from __future__ import annotations

import numpy as np

from board_sim.clock import Clock
from board_sim.driver import HEIGHT, WIDTH

PAGES = HEIGHT // 8
_DARK = bytes(WIDTH * HEIGHT)
_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306_ARGUMENTS = _ARGUMENTS | {0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}


class Oled:
    """The SSD1306 fills a window of its memory; the wider SH1106 only ever one page."""

    def __init__(self, controller: str | None, clock: Clock) -> None:
        self._clock = clock
        self._is_ssd1306 = controller == "ssd1306"
        self._arguments = _SSD1306_ARGUMENTS if self._is_ssd1306 else _ARGUMENTS
        self._columns = WIDTH if self._is_ssd1306 else WIDTH + 4
        self.changed_at_ms = 0.0
        self.bytes_received = 0
        self.awake = False
        self._picture: bytes | None = None
        self.reset()

    def reset(self) -> None:
        """Lose everything, as without power."""
        if self.awake:
            self._changed()
        self.awake = False
        self.contrast = 0x7F
        self._memory = bytearray(self._columns * PAGES)
        self._inverted = self._wraps = False
        self._mirror_x = self._mirror_y = True  # Modules are mounted to need both remaps.
        self._left, self._right, self._top, self._bottom = 0, self._columns - 1, 0, PAGES - 1
        self._column = self._page = 0
        self._pending: list[int] = []

    @property
    def brightness(self) -> float:
        return self.contrast / 255

    def pixels(self) -> bytes:
        """A byte for each pixel, row by row."""
        if not self.awake:
            return _DARK
        if self._picture is None:
            pages = np.frombuffer(bytes(self._memory), np.uint8).reshape(PAGES, self._columns)
            margin = (self._columns - WIDTH) // 2
            rows = np.unpackbits(pages[:, margin : margin + WIDTH], axis=0, bitorder="little")
            rows = rows[:: -1 if self._mirror_y else 1, :: -1 if self._mirror_x else 1]
            self._picture = (rows ^ np.uint8(self._inverted)).tobytes()
        return self._picture

    def write_i2c(self, message: bytes) -> None:
        """Take one I2C write, in which control bytes tell commands from data."""
        at = 0
        while at < len(message):
            control = message[at]
            end = at + 2 if control & 0x80 else len(message)
            (self.write_data if control & 0x40 else self.write_commands)(message[at + 1 : end])
            at = end

    def write_commands(self, data: bytes) -> None:
        """Take command bytes; a command's arguments may follow in a later write."""
        self.bytes_received += len(data)
        for byte in data:
            self._pending.append(byte)
            if len(self._pending) > self._arguments.get(self._pending[0], 0):
                self._obey(*self._pending)
                self._pending.clear()

    def write_data(self, data: bytes) -> None:
        """Take bytes for the display memory, each a column of eight pixels."""
        self.bytes_received += len(data)
        while data:
            room = max(1, self._right + 1 - self._column)
            run, data = data[:room], data[room:]
            if self._column >= self._columns:
                return
            at = self._page * self._columns + self._column
            if self._memory[at : at + len(run)] != run:
                self._memory[at : at + len(run)] = run
                self._picture = None
                if self.awake:
                    self._changed()
            self._column += len(run)
            if self._column > self._right and self._is_ssd1306:
                self._column = self._left
                if self._wraps:
                    self._page = self._top if self._page >= self._bottom else self._page + 1

    def _obey(self, code: int, first: int = 0, second: int = 0) -> None:
        if code == 0x21 and self._is_ssd1306:
            self._column = self._left = first % WIDTH
            self._right = second % WIDTH
        elif code == 0x22 and self._is_ssd1306:
            self._page = self._top = first % PAGES
            self._bottom = second % PAGES
        elif code == 0x20:
            self._wraps = first & 3 == 0
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif code & 0xF8 == 0xB0:
            self._page = code % PAGES
        elif code == 0x81:
            self.contrast = first
        else:
            self._set_mode(code)

    def _set_mode(self, code: int) -> None:
        before = self.pixels()
        if code & 0xFE == 0xAE:
            self.awake = bool(code & 1)
        elif code & 0xFE == 0xA6:
            self._inverted = bool(code & 1)
        elif code & 0xFE == 0xA0:
            self._mirror_x = not code & 1
        elif code & 0xF0 == 0xC0:
            self._mirror_y = not code & 8
        self._picture = None
        if self.pixels() != before:
            self._changed()

    def _changed(self) -> None:
        self.changed_at_ms = self._clock.now_ms
        self._picture = None
