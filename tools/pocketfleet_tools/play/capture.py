"""Screenshots and recordings."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from PIL import Image

from board_sim.driver import HEIGHT, WIDTH
from board_sim.pictures import save_gif, to_image
from pocketfleet_tools.errors import UserError

SCALE = 4
GAP = 2 * SCALE
GAP_GREY = 90


def unused_name(suffix: str) -> Path:
    """`pocketfleet-1.png` in the working folder, or the next such name that is free."""
    names = (Path(f"pocketfleet-{number}{suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def save_screenshot(screens: Sequence[bytes], path: Path) -> None:
    """Write screens side by side as a PNG."""
    pitch = WIDTH * SCALE + GAP
    sheet = Image.new("L", (pitch * len(screens) - GAP, HEIGHT * SCALE), GAP_GREY)
    for index, pixels in enumerate(screens):
        sheet.paste(to_image(pixels, SCALE), (index * pitch, 0))
    try:
        sheet.save(path, "PNG")
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error


class Recording:
    """An animation in the making. A still screen takes no more room."""

    def __init__(self, pixels: bytes) -> None:
        self._frames = [(pixels, 0.0)]

    def add(self, pixels: bytes, ms: float) -> None:
        if pixels == self._frames[-1][0]:
            ms += self._frames.pop()[1]
        self._frames.append((pixels, ms))

    def save(self, path: Path) -> None:
        try:
            save_gif(self._frames, path, SCALE)
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from error
