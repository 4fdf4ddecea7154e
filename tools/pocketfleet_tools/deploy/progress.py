"""The bar that shows while a board's slow flash is written."""

from __future__ import annotations

from typing import NoReturn

from tqdm import tqdm


def progress_bar(size: int) -> tqdm[NoReturn]:
    """A bar for so many bytes, shown only on a terminal and gone when it is closed."""
    return tqdm(desc="Writing", total=size, unit="B", unit_scale=True, leave=False, disable=None)
