"""Somebody who plays by looking at the screen and pressing buttons, for tests and benchmarks."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from board_sim.driver import HEIGHT, Handheld, size_of
from pocketfleet.rules.names import unaccented
from pocketfleet.rules.wording import rules_named
from pocketfleet_tools.pilot.screen_text import find, is_at

_STILL_MS = 70  # shorter than a frame of any animation, longer than drawing a screen
_MOVING_MS, _BUSY_MS = 400, 15000  # the longest waits for an animation, and for loading
_LETTERS = "ABCDEFGHIJKL"


class Pilot:
    """In texts, `[` and `]` stand for the A and B buttons, as they do in the font."""

    def __init__(self, handheld: Handheld, size: int = 10) -> None:
        self.handheld, self.bench, self.size = handheld, handheld.bench, size

    def sees(self, text: str, strip: str = "font") -> bool:
        """Whether a text is on the screen, highlighted or not."""
        pixels = self.handheld.pixels()
        return any(find(pixels, text, strip, inverted) for inverted in (False, True))

    def selected(self, text: str) -> bool:
        """Whether a text is highlighted."""
        return find(self.handheld.pixels(), text, inverted=True) is not None

    def await_text(self, text: str, limit_ms: float = 15000) -> None:
        """Wait until a text is on a still screen."""
        self.bench.until(lambda: self.sees(text) and not self.sees("Loading"), limit_ms, 20)
        self.settle()

    def settle(self) -> None:
        """Wait until the screen has been still for a moment, and is not loading."""
        handheld, bench = self.handheld, self.bench
        deadline = bench.now_ms + _BUSY_MS
        start = bench.now_ms
        while bench.now_ms < deadline:
            if self.busy():
                start = bench.now_ms
            still = bench.now_ms - max(start, handheld.changed_at_ms) >= _STILL_MS
            if still or bench.now_ms - start >= _MOVING_MS:
                return
            bench.wait(20)

    def busy(self) -> bool:
        """Whether the handheld has asked us to wait."""
        return self.sees("Loading") or self.sees("Saving")

    def press(self, *buttons: str) -> None:
        """Press buttons, letting the screen settle after each."""
        for button in buttons:
            self.handheld.press(button, 25, 0)
            self.settle()

    def choose(self, *labels: str) -> None:
        """Pick a row from each of several menus in turn."""
        for label in labels:
            self.highlight(label)
            self.press("A")

    def highlight(self, label: str, arrow: str = "DOWN") -> None:
        """Move through a menu to a row."""
        for _ in range(20):
            if self.selected(label):
                return
            self.press(arrow)
        raise LookupError(f"no row says {label!r}\n{self.handheld.console[-1000:]}")

    def start(self) -> None:
        """Go from power-on to the main menu."""
        self.await_text("[Start")
        self.press("A")
        self.await_text("Pocket Fleet")

    def set_up(self, rules: str, seats: Sequence[str] = ()) -> None:
        """On the set-up screen, choose rules such as "grand salvo", and seats from the first on.

        A seat such as "Dad on paper" plays on paper.
        """
        wanted, (name, *words) = rules_named(rules.split()), rules.split()
        self.size = wanted.size
        if not self.sees("none"):  # taking up another rule set switches the house rules off
            self.choose("Rules")
            self.highlight("grand" if self.selected("quick") else "quick", "RIGHT")
            self.press("A")
        self.choose("Rules")
        self.highlight(name, "RIGHT")
        self.press("A")
        if name == "custom":
            self._build(wanted.size, list(wanted.lengths))
        if switches := [word for word in words if word[0].isalpha()]:
            self.choose("House rules", *switches)
            self.press("B")
        for number, seat in enumerate(seats, 1):
            try:
                self.choose(f"Seat {number}")
            except LookupError:
                self.choose("Add a seat")
            self.pick_name(seat.split()[0])
            self.highlight(f"Seat {number}")
            if self.selected(", paper") != seat.endswith("on paper"):
                self.choose(f"Seat {number}", "Plays on")

    def _build(self, size: int, lengths: list[int]) -> None:
        """Go by way of the largest grid and the least fleet, so as never to be too crowded."""

        def turn_to(label: str, value: object, arrow: str) -> None:
            self.highlight(label)
            while not self.selected(str(value)) and not self.sees("That will not do"):
                self.press(arrow)

        def count_to(length: int, wanted: int) -> None:
            self.highlight(f"{length} long")
            _, y = find(self.handheld.pixels(), f"{length} long", inverted=True) or (0, 0)
            now = next(n for n in range(11) if self._ends_row(str(n), y))
            self.press(*["RIGHT"] * (wanted - now), *["LEFT"] * (now - wanted))

        turn_to("Grid", "12x12", "RIGHT")
        count_to(lengths[0], 1)
        for length in sorted(range(1, 7), key=lambda length: length in lengths):
            count_to(length, lengths.count(length))
        turn_to("Grid", f"{size}x{size}", "LEFT")
        self.choose("Done")

    def _ends_row(self, text: str, y: int) -> bool:
        pixels = self.handheld.pixels()
        width, _ = size_of(pixels)
        return any(
            is_at(pixels, " " + text, "font", x, y, True) for x in range(width - 16, width - 6)
        )

    def pick_name(self, name: str) -> None:
        """Pick a name or a level from the list, spelling a name that is not there."""
        try:
            self.choose(name)
        except LookupError:
            self.choose("New name")
            self.spell(name)

    def spell(self, word: str) -> None:
        """Type a name or a code on the keyboard, and end it."""
        key = 0

        def strike(wanted: int) -> None:
            nonlocal key
            down, across = divmod((wanted - key) % 28, 7)
            self.press(*["DOWN"] * down, *["RIGHT"] * across, "A")
            key = wanted

        for count, letter in enumerate(word, 1):
            strike(ord(unaccented(letter).upper()) - ord("A"))
            for _ in range(8):
                if letter.isascii() or self.sees(word[:count]):
                    break
                strike(26)
        strike(27)

    def square(self) -> tuple[int, int] | None:
        """The column and row that the cursor's label names."""
        pixels = self.handheld.pixels()
        width, height = size_of(pixels)
        places = [("large", 66, 10), ("large", 66, 0), ("font", 66, 0)]
        if height > HEIGHT:
            places = [(strip, x, 16) for strip in ("large", "font") for x in range(93, width - 9)]
        for strip, left, top in places:
            for column, letter in enumerate(_LETTERS):
                if is_at(pixels, letter, strip, left, top):
                    for row in reversed(range(self.size)):
                        if is_at(pixels, f"{letter}{row + 1}", strip, left, top):
                            return column, row
        return None

    def aiming(self) -> bool:
        """Whether it is our turn to call."""
        return any(self.sees(keys) for keys in ("[Fire", "[Mark", "[Clear"))

    def await_turn(self, limit_ms: float = 60000) -> None:
        """Watch, pressing nothing, until it is our turn to call."""
        self.bench.until(self.aiming, limit_ms, 20)
        self.settle()

    def way_to(self, name: str) -> list[str]:
        """The fewest arrows that take the cursor to a square such as "D5"."""
        here = self.square()
        if here is None:
            raise LookupError("the screen names no square")
        there, arrows = (_LETTERS.index(name[0]), int(name[1:]) - 1), []
        for axis, (forth, back) in enumerate((("RIGHT", "LEFT"), ("DOWN", "UP"))):
            ahead = (there[axis] - here[axis]) % self.size
            arrows += [forth] * ahead if 2 * ahead <= self.size else [back] * (self.size - ahead)
        return arrows

    def call(self, *names: str) -> None:
        """Wait for our turn, and press A on each of these squares."""
        for name in names:
            self.await_turn()
            self.press(*self.way_to(name), "A")

    def agree(self) -> None:
        """Say yes to a question, which starts on no."""
        self.press("RIGHT", "A")

    def finished(self) -> bool:
        """Whether the result is showing."""
        return self.sees("[Again") or self.sees("[Chart")

    def await_result(self) -> None:
        """Skip the last shot, the celebration and any medals."""
        play_out([self], 120_000)

    def step(self) -> bool:
        """Do the next plain thing towards the end of a match, and say whether there was one.

        It calls the squares in reading order, which is a poor way to play and makes long matches.
        """
        if self.sees("Loading"):
            return False
        # A wasted call, or a press that landed on a screen which had only just come up.
        if self.sees("Call it") or self.sees("Resume") or self._asked_to_give_up():
            self.press("B")
            self.settle()  # in a small heap, "Loading" can be slow to show
            if self.sees("[Mark"):
                self._move_on()
        elif self.selected("Ready") or any(map(self.sees, ("]Undo", "[Show", "[Mark"))):
            self.press("A")
        elif self.aiming():
            self._move_on()
            if self.aiming():
                self.press("A")
        elif any(map(self.sees, ("[Skip", "[Go", "]Fleets", "Records are full"))):
            self.press("B")
        elif any(map(self.sees, ("Resigned", "Dropped", "Player out", "Not verified"))):
            self.press("A")
        else:
            return False
        return True

    def _move_on(self) -> None:
        square = self.square()
        if square is not None and square[0] == self.size - 1:
            self.press("DOWN")
        self.press("RIGHT")

    def _asked_to_give_up(self) -> bool:
        return self.selected("No") and (self.sees("Drop") or self.sees("Give up"))


def play_out(
    pilots: Sequence[Pilot], limit_ms: float = 3_600_000, between: Callable[[], None] | None = None
) -> None:
    """Play until every handheld shows its result. `between` is called after each round of steps."""
    bench = pilots[0].bench
    deadline = bench.now_ms + limit_ms
    while not all(pilot.finished() for pilot in pilots):
        crashed = any("Traceback" in pilot.handheld.console for pilot in pilots)
        if crashed or bench.now_ms > deadline:
            consoles = "\n".join(pilot.handheld.console[-1500:] for pilot in pilots)
            raise RuntimeError(f"the match {'crashed' if crashed else 'did not end'}\n{consoles}")
        if not any([pilot.step() for pilot in pilots]):
            bench.wait(40)
        if between:
            between()
