"""The game's one trick for the heap: code is dropped once the stage that imported it has ended.

A Pico cannot hold the whole game at once. Dropping a module only forgets it, and the collector
frees it once nothing uses it, so an object that outlives its stage still works.
"""

from __future__ import annotations

import gc
import sys


class Stage:
    """On leaving its `with` block, each module of the game that was first imported in it goes."""

    _innermost: Stage | None = None

    def __enter__(self) -> None:
        # Stages nest deeply, so each lists only the modules that those round it do not.
        self._outer, Stage._innermost = Stage._innermost, self
        self._kept: tuple[str, ...] = ()
        self._kept = tuple(self._newcomers())
        gc.collect()  # so that new code fills the gaps that old code has left

    def _newcomers(self) -> list[str]:
        # A short list, since this may be on the way out of a MemoryError.
        names = []
        for name in sys.modules:
            stage: Stage | None = self
            while stage is not None and name not in stage._kept:
                stage = stage._outer
            if stage is None:
                names.append(name)
        return names

    def __exit__(self, *_: object) -> None:
        Stage._innermost = self._outer
        for name in self._newcomers():
            if name.startswith("pocketfleet."):
                del sys.modules[name]
                package, module = name.rsplit(".", 1)
                if hasattr(sys.modules.get(package), module):
                    delattr(sys.modules[package], module)
