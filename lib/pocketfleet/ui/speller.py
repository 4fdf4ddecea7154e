"""A keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.rules.setup import LONGEST_FULL_NAME, unaccented
from pocketfleet.ui.screen import DOWN, LEFT, UP, A, B, Screen, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ\xe9"
_COLUMNS = 7
_ACCENT, _DONE = len(_KEYS) - 1, len(_KEYS)
_ACCENTED = "àáâäãåçèéêëìíîïñòóôöõøùúûü"
_TO_SMALL = 32  # from a capital to its small letter, with an accent or without


class Speller(Screen):
    """Closes with the word. B takes back a letter, and with none left closes with None."""

    def __init__(self, label: str, word: str = "", longest: int = LONGEST_FULL_NAME) -> None:
        """A word that may be longer than a name is a code, and is all in capitals."""
        self.label, self.word, self.longest = label, word, longest
        self.key = 0

    def draw(self, canvas: Canvas) -> None:
        shown = self.label + (self.word + "_")[: self.longest]
        draw_heading(canvas, shown[-20:])
        for key, label in enumerate(list(_KEYS) + ["OK"]):
            x, y = 1 + key % _COLUMNS * 18, 12 + key // _COLUMNS * 11
            canvas.centre(label, x + 9, y + 1)
            if key == self.key:
                canvas.invert(x, y, 17, 10)
        a_does = "Add" if self.key < _ACCENT else "Accent" if self.key == _ACCENT else "Done"
        works = len(self.word) < self.longest if self.key < _ACCENT else self.word
        draw_keys(canvas, a_does if works else "", "Erase" if self.word else "Back")

    def press(self, button: int, canvas: Canvas) -> None:
        self.stale, is_name = True, self.longest == LONGEST_FULL_NAME
        if button == B:
            if not self.word:
                self.close()
            self.word = self.word[:-1]
        elif button != A:
            step = _COLUMNS if button <= DOWN else 1
            self.key = (self.key + (-step if button in (UP, LEFT) else step)) % (_DONE + 1)
        elif self.key < _ACCENT:
            letter = _KEYS[self.key]
            self.word = (self.word + (letter.lower() if self.word and is_name else letter))[
                : self.longest
            ]
        elif self.word and self.key == _DONE:
            self.close(self.word)
        elif self.word and is_name:
            self.word = self.word[:-1] + _next_accent(self.word[-1])


def _next_accent(letter: str) -> str:
    bare = unaccented(letter)
    shift = _TO_SMALL if bare.isupper() else 0
    forms = [bare] + [
        chr(ord(each) - shift) for each in _ACCENTED if unaccented(each) == bare.lower()
    ]
    return forms[(forms.index(letter) + 1) % len(forms)] if letter in forms else bare
