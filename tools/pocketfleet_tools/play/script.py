"""Scripts of presses, such as `A DOWN*2 500ms 2:A`."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from board_sim.bench import SimBench
from board_sim.driver import BUTTONS
from pocketfleet_tools.errors import UserError

_PRESS = re.compile(rf"(?:(\d):)?({'|'.join(BUTTONS)})(?:\*(\d{{1,3}}))?")
_PAUSE = re.compile(r"(\d{1,6}(?:\.\d+)?)(MS|S)")
MOST_STEPS = 100_000  # A match takes a few thousand.
STILL_MS = 200
LONGEST_SETTLING_MS = 4000  # Some screens never stop moving, and some stay dark.


class Press(NamedTuple):
    handheld: int
    button: str


Step = Press | float  # A number is a pause in milliseconds.


def parse_script(text: str, handhelds: int) -> list[Step]:
    steps: list[Step] = []
    for word in re.sub(r"#[^\r\n]*|,", " ", text).split():
        if press := _PRESS.fullmatch(word.upper()):
            number = int(press[1] or 1)
            if not 1 <= number <= handhelds:
                raise UserError(f"{word!r} in the script: there is no handheld {number}")
            steps += [Press(number - 1, press[2])] * int(press[3] or 1)
        elif pause := _PAUSE.fullmatch(word.upper()):
            steps.append(float(pause[1]) * (1 if pause[2] == "MS" else 1000))
        else:
            raise UserError(
                f"{word[:40]!r} in the script is not a button ({' '.join(BUTTONS)}), "
                "a repeat (DOWN*3), another handheld's button (2:A) or a pause (500ms, 2s)"
            )
        if len(steps) > MOST_STEPS:
            raise UserError(f"the script has more than {MOST_STEPS:,} presses and pauses")
    return steps


def perform(bench: SimBench, steps: list[Step], after_each: Callable[[], None]) -> None:
    """Start the handhelds and go through a script, waiting for the screens as a person would."""
    _settle(bench)
    for step in steps:
        if isinstance(step, Press):
            bench.handhelds[step.handheld].press(step.button)
            _settle(bench)
        else:
            bench.wait(step)
        after_each()


def _settle(bench: SimBench) -> None:
    began_ms = bench.now_ms

    def is_still() -> bool:
        changed_ms = max(began_ms, *(handheld.changed_at_ms for handheld in bench.handhelds))
        return bench.now_ms - changed_ms >= STILL_MS and all(
            not handheld.running or (handheld.idle and 1 in handheld.pixels())
            for handheld in bench.handhelds
        )

    with suppress(TimeoutError):
        bench.until(is_still, LONGEST_SETTLING_MS)
