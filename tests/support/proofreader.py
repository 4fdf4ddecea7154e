"""A proofreader that sits inside the running game and checks every text of every frame."""

import re
from functools import cache
from types import SimpleNamespace

from board_sim.driver import HEIGHT, WIDTH
from pocketfleet.catalogue import Catalogue, codes
from pocketfleet.gfx.canvas import B_KEY, LEFT_ARROW
from pocketfleet.gfx.palette import HAZE, PALETTE, WHITE

_GOING_BACK = {
    Catalogue(code).find(word) for code in codes()[1:] for word in ("Back", "Undo", "Leave")
}


@cache
def _area(x, y, width, height):
    """A rectangle's bits, in a bitmap read as one number."""
    left, right = max(x, 0), min(x + width, WIDTH)
    row = (1 << max(0, right - left)) - 1 << WIDTH - right
    return sum(row << WIDTH * (HEIGHT - 1 - n) for n in range(max(y, 0), min(y + height, HEIGHT)))


def _bits(canvas):
    return int.from_bytes(memoryview(canvas.bitmap), "big")


class Proofreader:
    """Keeps the screens opened, the texts drawn, and as `faults` those that cannot be read."""

    def __init__(self):
        self.is_strict = False  # whether a word that is cut or left out is a fault
        self.faults, self.texts, self.screens = set(), set(), set()

    def enter(self, module):
        """Called for each module that the game loads, since its classes may be in any."""
        for name, watch in (
            ("Canvas", self._watch_canvas),
            ("ColourCanvas", self._watch_colour),
            ("Screen", self._watch_screens),
        ):
            found = vars(module).get(name)
            if found and found.__module__ == module.__name__:
                watch(found)

        if module.__name__ == "pocketfleet.gfx.canvas":
            module.Strip.wrap = self._keeping_words(module.Strip.wrap)
        if module.__name__ == "pocketfleet.layout.page" and hasattr(module, "fit"):
            module.fit = self._keeping_words(module.fit)
        if module.__name__ == "pocketfleet.layout.page":
            module.draw_keys = self._keeping_captions(module.draw_keys)

    def _keeping_captions(self, draw_keys):
        def checked(canvas, a_does, b_does, *left):
            self.texts.discard(B_KEY + LEFT_ARROW)
            draw_keys(canvas, a_does, b_does, *left)
            if self.is_strict and B_KEY + LEFT_ARROW in self.texts and b_does not in _GOING_BACK:
                self.faults.add(f"{b_does!r} has no room beside {a_does!r}")

        return checked

    def _keeping_words(self, shape):
        def checked(on, text, most):
            shaped = shape(on, text, most)
            kept = shaped if isinstance(shaped, str) else " ".join(shaped)
            if (
                self.is_strict
                and kept.split() != text.split()
                and not re.search("Ww|Mm|Wm|Mw", text)
            ):
                self.faults.add(f"{text!r} is cut short")  # but for the widest names there are
            return shaped

        return checked

    def _watch_screens(self, screen_class):
        def new(kind, *_, **__):
            self.screens.update(each.__name__ for each in kind.__mro__)
            return object.__new__(kind)

        screen_class.__new__ = new

    def _watch_canvas(self, canvas_class):
        text, changed, frame = canvas_class.text, canvas_class.changed, []

        def checked_text(canvas, words, x, y, *strip):
            font = strip[0] if strip and strip[0] else canvas.font
            if not words or font.first != ord(" ") or canvas.display.is_colour:
                return text(canvas, words, x, y, *strip)
            self.texts.add(words)
            if _lacks(font, words):
                self.faults.add(f"{words!r} has a character that the font lacks")
            width, height = font.width(words), font.height
            if x < 0 or y < 0 or x + width > WIDTH or y + height > HEIGHT:
                self.faults.add(f"{words!r} at {x},{y} is clipped")
            height -= height == 8  # tails may reach into the line below
            before = _bits(canvas)
            text(canvas, words, x, y, *strip)
            after, area = _bits(canvas), _area(x, y, width, height)
            if after != before and before & _area(x - 1, y, width + 2, height):
                beside = [each[0] for each in frame[:3]]
                self.faults.add(f"{words!r} at {x},{y} runs into something, with {beside}")
            frame.append((words, area, after & area))

        def checked_changed(canvas):
            bits = _bits(canvas) if frame else 0
            for words, area, ink in frame:
                # It may have been highlighted, or struck out with one line.
                spoilt = min((bits & area) ^ ink, (bits & area) ^ ink ^ area, key=int.bit_count)
                if spoilt and spoilt.bit_length() - (spoilt & -spoilt).bit_length() >= WIDTH // 2:
                    self.faults.add(f"{words!r} is drawn over")
            frame.clear()
            changed(canvas)

        canvas_class.text, canvas_class.changed = checked_text, checked_changed

    def _watch_colour(self, canvas_class):
        """Here a text may be covered whole, but has to stand out from what is behind it."""
        written = []

        def check(canvas, words, x, y, ink, font):
            if not words or font.first != ord(" "):  # a sprite
                return
            self.texts.add(words)
            if _lacks(font, words):
                self.faults.add(f"{words!r} has a character that the font lacks")
            right, end = x + font.width(words), y + font.height - (font.height == 8)
            if y < 0 or right > canvas.width or y + font.height > canvas.height:
                self.faults.add(f"{words!r} at {x},{y} is clipped")
            for other, box in written:
                if other != words and _overlap(box, (x - 1, y, right + 1, end)):
                    self.faults.add(f"{words!r} at {x},{y} runs into {other!r}")
            behind = set(canvas.bitmap._values(y, end - y)[:, x:right].flat) - {ink}
            if any(_is_light(each) == _is_light(ink) for each in behind) and ink != HAZE:
                self.faults.add(f"{words!r} at {x},{y} does not stand out")
            written.append((words, (x, y, right, end)))

        def text(canvas, words, x, y, strip=None):
            check(canvas, words, x, y, WHITE, strip or canvas.font)
            plain["text"](canvas, words, x, y, strip)

        def paint(canvas, words, x, y, ink, strip, *rows):
            check(canvas, words, x, y, ink, strip)
            plain["paint"](canvas, words, x, y, ink, strip, *rows)

        def fill(canvas, x, y, width, height, ink=1):
            area = x, y, x + width, y + height
            written[:] = [each for each in written if not _overlap(each[1], area)]
            plain["fill"](canvas, x, y, width, height, ink)

        def clear(canvas):
            written.clear()
            plain["clear"](canvas)

        watchers = (text, paint, fill, clear)
        plain = {each.__name__: getattr(canvas_class, each.__name__) for each in watchers}
        for watcher in watchers:
            setattr(canvas_class, watcher.__name__, watcher)


def speak(pilot, catalogue):
    """Change language in the middle of anything, which Settings cannot do."""
    words = pilot.handheld.modules.get("pocketfleet.words")
    if words:
        words.in_use[:] = (
            [
                SimpleNamespace(
                    find=catalogue.find, name=catalogue.name, code=catalogue.code, close=int
                )
            ]
            if catalogue
            else []
        )


def _overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _is_light(ink):
    return PALETTE[ink] >> 8 & 0xFF > 144


def _lacks(font, words):
    return any(left == right for _, left, right in map(font.glyph, words))
