"""Listens in on the layout, so that what is drawn is also put into words.

Screens draw only through the layout's functions. Each of those may have a teller, which is called
after it with the same arguments, but with a `Script` in the canvas's place. So nothing can be said
that the screen is not showing, and the screens need no code for this.
"""

from __future__ import annotations

import os

from pocketfleet import layout
from pocketfleet.gfx import canvas
from pocketfleet_tools.web.backend.by_ear.script import Script

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    Teller: TypeAlias = Callable[..., None]

TELLERS: dict[str, Teller] = {}
SCRIPT = Script()


def tells(*names: str) -> Callable[[Teller], Teller]:
    """Make a function the teller for some of the layout's, such as "GridView.stamp"."""

    def register(teller: Teller) -> Teller:
        for name in names:
            TELLERS[name] = teller
        return teller

    return register


def listen() -> None:
    """Call it once, when the layout has been chosen and before any screen has imported from it."""
    files = os.listdir(layout.__path__)  # type: ignore[call-overload]
    names = [f"pocketfleet.layout.{file[: -len('.py')]}" for file in files if file[0] != "_"]
    for module in [__import__(name, None, None, ["*"]) for name in names] + [canvas]:
        for name, value in list(module.__dict__.items()):
            _tap(module, name, name)
            if getattr(value, "__module__", "") == module.__name__ and isinstance(value, type):
                for method in list(value.__dict__):
                    _tap(value, method, f"{name}.{method}")


def _tap(owner: object, attribute: str, name: str) -> None:
    if name not in TELLERS:
        return
    draw, tell = getattr(owner, attribute), TELLERS[name]

    def draw_and_tell(*arguments: object, **options: object) -> object:
        result = draw(*arguments, **options)
        SCRIPT.is_changed = True
        same = [SCRIPT if isinstance(each, canvas.Canvas) else each for each in arguments]
        tell(*same, **options)
        return result

    setattr(owner, attribute, draw_and_tell)
