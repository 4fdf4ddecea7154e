"""A keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.layout.keyboard import draw_keyboard, keys_in_a_row
from pocketfleet.rules.names import LONGEST_NAME, unaccented
from pocketfleet.ui.kit.screen import DOWN, A, B, Screen, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ\xe9"
_ACCENT, _DONE = len(_KEYS) - 1, len(_KEYS)
_ACCENTED = "àáâäãåçèéêëìíîïñòóôöõøùúûü"
_TO_SMALL = 32  # from a capital to its small letter, with an accent or without


class Speller(Screen):
    """Closes with the word. B takes back a letter, and with none left closes with None."""

    def __init__(self, label: str, word: str = "", code_length: int = 0) -> None:
        """With a length it spells a code, which is all in capitals, and otherwise a name."""
        self.label, self.word, self.longest = label, word, code_length or LONGEST_NAME
        self.key, self.is_name = 0, not code_length

    def draw(self, canvas: Canvas) -> None:
        typed = self.label + (self.word + "_")[: self.longest]
        a_does = "Add" if self.key < _ACCENT else "Accent" if self.key == _ACCENT else "Done"
        works = len(self.word) < self.longest if self.key < _ACCENT else self.word
        keys = a_does if works else "", "Erase" if self.word else "Back"
        draw_keyboard(canvas, typed, list(_KEYS) + ["OK"], self.key, keys)

    def press(self, button: int, canvas: Canvas) -> None:
        self.stale = True
        if button == B:
            if not self.word:
                self.close()
            self.word = self.word[:-1]
        elif button != A:
            step = step_of(button) * (keys_in_a_row() if button <= DOWN else 1)
            self.key = (self.key + step) % (_DONE + 1)
        elif self.key < _ACCENT:
            letter = _KEYS[self.key].lower() if self.word and self.is_name else _KEYS[self.key]
            self.word = (self.word + letter)[: self.longest]
        elif self.word and self.key == _DONE:
            self.close(self.word)
        elif self.word and self.is_name:
            self.word = self.word[:-1] + _next_accent(self.word[-1])


def _next_accent(letter: str) -> str:
    bare = unaccented(letter)
    shift = _TO_SMALL if bare.isupper() else 0
    forms = [bare] + [
        chr(ord(each) - shift) for each in _ACCENTED if unaccented(each) == bare.lower()
    ]
    return forms[(forms.index(letter) + 1) % len(forms)] if letter in forms else bare
