"""The game's one trick for the heap: a stage's code is loaded on the way in, and dropped after.

A Pico cannot hold the whole game at once. Dropping a module only forgets it, and the collector
frees it once nothing uses it, so an object that outlives its stage still works.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> Any:  # noqa: ANN401
    """Import a module by its full name."""
    return __import__(name, None, None, ["*"])


class Stage:
    """Inside its `with` block, it stands for one of the game's modules, such as "ui.home.menu".

    On leaving, every module of the game that was first imported inside the block is dropped.
    """

    def __init__(self, name: str) -> None:
        self._name = "pocketfleet." + name

    def __enter__(self) -> Any:  # noqa: ANN401
        gc.collect()  # so that new code fills the gaps that old code has left
        self._kept = list(sys.modules)
        try:
            load(self._name)
        except BaseException:
            self.__exit__()
            raise
        return self  # and not the module, which the name after `as` would keep alive

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(sys.modules[self._name], name)

    def __exit__(self, *_: object) -> None:
        # A short list, since this may be on the way out of a MemoryError.
        for name in [name for name in sys.modules if name not in self._kept]:
            if name.startswith("pocketfleet."):
                del sys.modules[name]
                package, module = name.rsplit(".", 1)
                if hasattr(sys.modules.get(package), module):
                    delattr(sys.modules[package], module)
