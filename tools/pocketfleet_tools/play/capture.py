"""Screenshots and recordings."""

from __future__ import annotations

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PIL import Image

from board_sim.driver import WIDTH
from board_sim.pictures import enlarged, save_gif
from pocketfleet_tools import png
from pocketfleet_tools.errors import UserError

SCALE = 4
GAP = 2 * SCALE
GAP_GREY = "#5a5a5a"


def unused_name(suffix: str) -> Path:
    """`pocketfleet-1.png` in the working folder, or the next such name that is free."""
    names = (Path(f"pocketfleet-{number}{suffix}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _scale(screen: Image.Image) -> int:
    return round(SCALE * WIDTH / screen.width)


def save_screenshot(screens: Sequence[Image.Image], path: Path) -> None:
    """Write screens of one size side by side as a PNG."""
    width, height = (length * _scale(screens[0]) for length in screens[0].size)
    sheet = Image.new(screens[0].mode, ((width + GAP) * len(screens) - GAP, height), GAP_GREY)
    for index, screen in enumerate(screens):
        sheet.paste(enlarged(screen, _scale(screen)), (index * (width + GAP), 0))
    png.save(sheet, path)


class Recording:
    """An animation in the making. A still screen takes no more room."""

    def __init__(self, screen: Image.Image) -> None:
        self._frames = [(screen, 0.0)]

    def add(self, screen: Image.Image, ms: float) -> None:
        if screen == self._frames[-1][0]:
            ms += self._frames.pop()[1]
        self._frames.append((screen, ms))

    def save(self, path: Path) -> None:
        try:
            save_gif(self._frames, path, _scale(self._frames[0][0]))
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from error
