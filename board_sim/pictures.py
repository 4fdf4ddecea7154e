"""Screens as images and animations."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from board_sim.driver import size_of

_GIF_TICK_MS = 10
_SHORTEST_FRAME_MS = 20  # Browsers stretch anything shorter to 100 ms.
_LONGEST_FRAME_MS = 600_000  # The format counts ticks in 16 bits.
_BLACK_AND_WHITE = bytes([0] + [255] * 255)

Screen = bytes | Image.Image  # A handheld's `pixels`, or its `picture`.


def to_image(pixels: bytes, scale: int = 1) -> Image.Image:
    """A screen, as `Handheld.pixels` gives it, in white on black."""
    image = Image.frombytes("L", size_of(pixels), bytes(pixels).translate(_BLACK_AND_WHITE))
    return enlarged(image, scale)


def enlarged(screen: Screen, scale: int) -> Image.Image:
    """A screen with each pixel made a square."""
    if not isinstance(screen, Image.Image):
        return to_image(screen, scale)
    return screen.resize((screen.width * scale, screen.height * scale), Image.Resampling.NEAREST)


def save_gif(frames: Iterable[tuple[Screen, float]], path: Path | str, scale: int = 4) -> None:
    """Write a looping animation of (a screen, how many milliseconds it shows)."""
    screens: list[Screen] = []
    durations: list[float] = []
    for pixels, ms in frames:
        if screens and (pixels == screens[-1] or durations[-1] < _SHORTEST_FRAME_MS):
            screens[-1] = pixels
            durations[-1] += ms
        else:
            screens.append(pixels)
            durations.append(ms)
    if not screens:
        raise ValueError("an animation needs at least one frame")
    enlarged(screens[0], scale).save(
        path,
        "GIF",
        save_all=True,
        append_images=(enlarged(pixels, scale) for pixels in screens[1:]),
        duration=[_gif_duration(ms) for ms in durations],
        loop=0,
    )


def _gif_duration(ms: float) -> int:
    return min(max(round(ms / _GIF_TICK_MS) * _GIF_TICK_MS, _SHORTEST_FRAME_MS), _LONGEST_FRAME_MS)
