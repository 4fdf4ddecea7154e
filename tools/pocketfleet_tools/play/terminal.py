"""The handhelds in a terminal, drawn with block or Braille characters."""

from __future__ import annotations

import io
import sys
import textwrap
import time
from collections import deque
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

import numpy as np
from blessed import Terminal
from blessed.keyboard import Keystroke

from board_sim.driver import size_of
from pocketfleet_tools.play.controls import BUTTON_KEYS, Controls
from pocketfleet_tools.play.tabletop import Tabletop
from pocketfleet_tools.printable import printable

FRAME_SECONDS = 1 / 30
KEPT_LINES = 200
# A terminal tells only the letter. These are a Russian keyboard's, in the places of the Latin.
_BY_PLACE = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


class Lettering(NamedTuple):
    """How a cell's pixels pick a character: each lit one adds its weight to the index."""

    weights: tuple[tuple[int, ...], ...]
    characters: str

    def cells(self, pixels: bytes) -> tuple[int, int]:
        """The columns and the rows that a screen takes."""
        width, height = size_of(pixels)
        return width // len(self.weights[0]), height // len(self.weights)


BLOCKS = Lettering(((1,), (2,)), " ▀▄█")
BRAILLE = Lettering(
    ((1, 8), (2, 16), (4, 32), (64, 128)), " " + "".join(map(chr, range(0x2801, 0x2900)))
)


def screen_lines(pixels: bytes, lettering: Lettering) -> list[str]:
    weights = np.array(lettering.weights)
    columns, rows = lettering.cells(pixels)
    cells = np.frombuffer(pixels, np.uint8).reshape(rows, weights.shape[0], columns, -1)
    indices = np.einsum("rdca,da->rc", cells, weights)
    return ["".join(lettering.characters[index] for index in row) for row in indices.tolist()]


def compose(term: Terminal, controls: Controls, console: Sequence[str]) -> list[str]:
    """All that the terminal shows: as many handhelds as fit, the keys, and the console."""
    width, height, count = term.width, term.height, controls.table.plan.count
    keys = ["arrows move", "A/Enter A", "B/Esc B"]
    keys += [f"{command.key.title()} {command.label}" for command in controls.commands()]
    # Non-breaking spaces keep each key with its label.
    legend = textwrap.wrap("   ".join(key.replace(" ", "\xa0") for key in keys), max(width - 1, 1))
    footer = [*legend, printable(controls.status())[: width - 1]]
    pixels = controls.table.handhelds[0].pixels()  # they are all the same board
    columns, rows = BLOCKS.cells(pixels)
    roomy = width >= count * (columns + 2) and height >= rows + 2 + len(footer)
    lettering = BLOCKS if roomy else BRAILLE
    columns, rows = lettering.cells(pixels)
    across = min(count, width // (columns + 2))
    down = (height - len(footer)) // (rows + 2)
    if across < 1 or down < 1:
        return ["The terminal is too small."[:width], "Enlarge it; Q quits."[:width]][:height]
    first = controls.selected - controls.selected % (across * down)
    shown = range(first, min(count, first + across * down))
    lines: list[str] = []
    for start in range(0, len(shown), across):
        boxes = [_box(term, controls, index, lettering) for index in shown[start : start + across]]
        lines += map("".join, zip(*boxes, strict=True))
    lines += footer
    room = height - len(lines)
    return lines + [line[: width - 1] for line in (list(console)[-room:] if room else [])]


def _box(term: Terminal, controls: Controls, index: int, lettering: Lettering) -> list[str]:
    handheld = controls.table.handhelds[index]
    screen = screen_lines(handheld.pixels(), lettering)
    columns = len(screen[0])
    several = controls.table.plan.count > 1
    frame = "╔═╗║╚╝" if several and index == controls.selected else "╭─╮│╰╯"
    top_left, edge, top_right, side, bottom_left, bottom_right = tuple(frame)
    words = ["Pocket Fleet", str(index + 1) if several else "", controls.remark(index)]
    title = f"{edge} {' '.join(filter(None, words))} ".ljust(columns - 6, edge)
    lamp = "○"
    if peak := max(handheld.led):
        lamp = term.color_rgb(*(255 * part // peak for part in handheld.led))("●")
    note = "♪" if handheld.tone_hz else " "
    return [
        f"{top_left}{title} {note} {lamp} {edge}{top_right}",
        *(f"{side}{line}{side}" for line in screen),
        f"{bottom_left}{edge * columns}{bottom_right}",
    ]


def key_name(key: Keystroke) -> str:
    if key.is_sequence and key.name:
        return key.name.removeprefix("KEY_").lower()
    return "space" if key == " " else key.lower().translate(_BY_PLACE)


def play(table: Tabletop) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    if sys.stdin.isatty() and sys.stdout.isatty():
        _play_live(Terminal(), table)
        return
    for line in table.new_lines():
        print(line)
    for handheld in table.handhelds:
        print(*screen_lines(handheld.pixels(), BLOCKS), sep="\n")
    print("pocketfleet: no terminal to play in, so this is only a still", file=sys.stderr)


def _play_live(term: Terminal, table: Tabletop) -> None:
    console: deque[str] = deque(maxlen=KEPT_LINES)
    controls = Controls(table)
    shown: object = None
    then = time.monotonic()
    with closing(controls), term.fullscreen(), term.cbreak(), term.hidden_cursor():
        while not controls.done:
            if key := term.inkey(timeout=FRAME_SECONDS, esc_delay=FRAME_SECONDS):
                name = key_name(key)
                # A terminal does not say when a key is let go.
                if name in BUTTON_KEYS:
                    table.tap(controls.selected, BUTTON_KEYS[name])
                else:
                    controls.obey(name)
            now = time.monotonic()
            controls.advance(1000 * (now - then))
            then = now
            console += table.new_lines()
            lines = compose(term, controls, console)
            if (lines, term.width, term.height) != shown:
                shown = (lines, term.width, term.height)
                _draw(term, lines)
    for line in console:
        print(line)


def _draw(term: Terminal, lines: list[str]) -> None:
    # Clearing first, as clearing after a line that fills the width would eat its last character.
    rows = (
        term.move_xy(0, y) + term.clear_eol + (lines[y] if y < len(lines) else "")
        for y in range(term.height)
    )
    print("".join(rows), end="", flush=True)
