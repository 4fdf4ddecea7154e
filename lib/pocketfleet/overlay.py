"""Code that is loaded for one job and then given back, since every loaded line costs heap."""

from __future__ import annotations

import gc
import os
import sys

# Once opened, the link's port stays open, so its code would only be loaded twice.
_PINNED = ("pocketfleet.link.wire", "pocketfleet.play.port")

_loaded: list[str] = []  # the modules that could be dropped, outermost overlay first
_ROOMY_BYTES = 48 * 1024  # enough to load any one part of the game, with room to spare


# CircuitPython keeps the path of every module that it has compiled, so make them short.
os.chdir(__file__[: __file__.rindex("/")])
sys.modules["pocketfleet"].__path__ = "."  # type: ignore[assignment]


def free_bytes() -> int:
    """How much heap is not in use."""
    gc.collect()
    return int(gc.mem_free())  # type: ignore[attr-defined]


# In a smaller heap, code that is kept early on takes room that a linked match needs later.
_LARGE_HEAP = free_bytes() > 144 * 1024


def roomy(besides: int = 0) -> bool:
    """Whether code may as well stay loaded, to save the wait when it is next needed."""
    return _LARGE_HEAP and free_bytes() > _ROOMY_BYTES + besides


def tidy() -> None:
    """In a small heap, collect now, so that what is kept next fills a gap and splits no space."""
    if not _LARGE_HEAP:
        gc.collect()


def loaded(module: str) -> bool:
    """Whether one of the game's modules, such as "ui.pause", is in the heap."""
    return "pocketfleet." + module in sys.modules


def load(*modules: str) -> None:
    """Import the game's modules in this order, each into a freshly tidied heap."""
    for module in modules:
        if not loaded(module):
            gc.collect()
            __import__("pocketfleet." + module)
    tidy()


class Overlay:
    """On leaving the `with` block, the game's modules that were imported inside it are dropped."""

    def __enter__(self) -> Overlay:
        self.keep()
        return self

    def keep(self) -> None:
        """Leave what is loaded by now to the overlay outside this one."""
        self._count = _note_loaded()

    def __exit__(self, *_: object) -> None:
        if _note_loaded() == self._count:
            return
        while len(_loaded) > self._count:
            name = _loaded.pop()
            room, module = name.rsplit(".", 1)
            del sys.modules[name]
            if hasattr(sys.modules[room], module):
                delattr(sys.modules[room], module)
        tidy()


def _note_loaded() -> int:
    for name in sys.modules:
        in_a_room = name.startswith("pocketfleet.") and name.count(".") == 2
        if in_a_room and name not in _loaded and name not in _PINNED:
            _loaded.append(name)
    return len(_loaded)
