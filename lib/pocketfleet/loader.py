"""The game's one trick for the heap: code is dropped once the stage that imported it has ended.

A Pico cannot hold the whole game at once. Dropping a module only forgets it, and the collector
frees it once nothing uses it, so an object that outlives its stage still works.
"""

from __future__ import annotations

import gc
import sys


class Stage:
    """On leaving its `with` block, each module of the game that was first imported in it goes."""

    def __enter__(self) -> None:
        gc.collect()  # so that new code fills the gaps that old code has left
        self._kept = tuple(sys.modules)

    def __exit__(self, *_: object) -> None:
        # A short list, since this may be on the way out of a MemoryError.
        for name in [name for name in sys.modules if name not in self._kept]:
            if name.startswith("pocketfleet."):
                del sys.modules[name]
                package, module = name.rsplit(".", 1)
                if hasattr(sys.modules.get(package), module):
                    delattr(sys.modules[package], module)
