"""Tile grids in 16-bit colour: the bytes that Blinka would give a pixel at a time, much sooner."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from board_sim.firmware.blinka import Area, displayio


def render_tiles(core: Any, area: Any) -> bytes | None:  # noqa: ANN401
    """An area of the panel, or None unless all there is to show is plain, opaque tile grids."""
    group = core.current_group
    if group is None or group.hidden or not all(map(_is_plain, group)):
        return None
    words = np.zeros((area.height(), area.width()), ">u2")
    for grid in group:
        place, both = grid._current_area, Area()
        if area.compute_overlap(place, both):
            drawn = _draw(grid).repeat(group.scale, 0).repeat(group.scale, 1)
            drawn = np.rot90(drawn, -core.rotation // 90)
            words[_within(both, area)] = drawn[_within(both, place)]
    return words.tobytes()


def _is_plain(layer: Any) -> bool:  # noqa: ANN401
    if not isinstance(layer, displayio.TileGrid) or layer.hidden or layer.transpose_xy:
        return False
    palette = layer.pixel_shader
    return (
        isinstance(palette, displayio.Palette)
        and not any(map(palette.is_transparent, range(len(palette))))
        and (layer.height, layer.tile_height) == (1, layer.bitmap.height)
    )


def _draw(grid: Any) -> NDArray[np.uint16]:  # noqa: ANN401
    """One row of tiles, each as high as the bitmap."""
    tiles = np.array(grid._tiles, int)
    columns = (tiles[:, None] * grid.tile_width + np.arange(grid.tile_width)).ravel()
    colours = [rgb >> 8 & 0xF800 | rgb >> 5 & 0x7E0 | rgb >> 3 & 0x1F for rgb in grid.pixel_shader]
    words: NDArray[np.uint16] = np.array(colours, np.uint16)[grid.bitmap._values()[:, columns]]
    return words[:: -1 if grid.flip_y else 1, :: -1 if grid.flip_x else 1]


def _within(inner: Any, outer: Any) -> tuple[slice, slice]:  # noqa: ANN401
    rows = slice(inner.y1 - outer.y1, inner.y2 - outer.y1)
    return rows, slice(inner.x1 - outer.x1, inner.x2 - outer.x1)
