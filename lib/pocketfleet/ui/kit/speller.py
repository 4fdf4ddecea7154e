"""A keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW
from pocketfleet.layout.keyboard import draw_keyboard, keys_in_a_row
from pocketfleet.rules.names import LONGEST_NAME, unaccented
from pocketfleet.ui.kit.screen import DOWN, A, B, Screen, step_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_EXTRA, _DONE = (
    len(_LETTERS),
    len(_LETTERS) + 1,
)  # keys: Accent in a name, and a step back in a code
_GROUP = 4  # letters of a code
_ACCENTED = "àáâäãåçèéêëìíîïñòóôöõøùúûü"
_TO_SMALL = 32  # from a capital to its small letter, with an accent or without


class Speller(Screen):
    """Closes with the word. B takes back a letter, and with none left closes with None."""

    takes_text = True

    def __init__(self, label: str, word: str = "", code_length: int = 0) -> None:
        """With a length it spells a code, which is all in capitals, and otherwise a name."""
        self.label, self.word, self.longest = label, word, code_length or LONGEST_NAME
        self.key, self.is_name, self.caret = 0, not code_length, len(word)

    def draw(self, canvas: Canvas) -> None:
        typed, has_room = "", len(self.word) < self.longest
        for at, letter in enumerate(self.word + " "):
            typed += " " if at and not (self.is_name or at % _GROUP) else ""
            typed += "_" + letter if at == self.caret and (has_room or letter != " ") else letter
        extra = ("\xe9", "Accent") if self.is_name else (LEFT_ARROW, "Step back")
        a_does = "Add" if self.key < _EXTRA else extra[1] if self.key == _EXTRA else "Done"
        works = has_room if self.key < _EXTRA else self.word
        keys = a_does if works else "", "Erase" if self.word else "Back"
        labels = list(_LETTERS) + [extra[0], "OK"]
        draw_keyboard(canvas, self.label, typed.strip(), labels, self.key, keys)

    def press(self, button: int, canvas: Canvas) -> None:
        self.stale = True
        if button == B and not self.word:
            self.close()
        elif button == B:
            self.take_letter("\b")
        elif button != A:
            step = step_of(button) * (keys_in_a_row() if button <= DOWN else 1)
            self.key = (self.key + step) % (_DONE + 1)
        elif self.key != _EXTRA:
            self.take_letter("\r" if self.key == _DONE else _LETTERS[self.key])
        elif not self.is_name:  # round to the end again, after the start
            self.caret = (self.caret - 1) % (len(self.word) + 1)
        elif self.word:
            self.word = self.word[:-1] + _next_accent(self.word[-1])

    def go_to(self, place: int) -> bool:
        self.key = place
        return True

    def take_letter(self, letter: str) -> None:
        """One that is typed, or a backspace or an enter. Any other character does nothing."""
        self.stale, word, caret = True, self.word, self.caret
        small = chr(ord(letter) | _TO_SMALL)
        if letter == "\r" and word:
            self.close(word)
        elif letter == "\b" and word:
            caret = max(1, caret)
            self.word, self.caret = word[: caret - 1] + word[caret:], caret - 1
        elif small in _LETTERS.lower() + _ACCENTED * self.is_name and len(word) < self.longest:
            letter = small if caret and self.is_name else chr(ord(small) - _TO_SMALL)
            self.word, self.caret = word[:caret] + letter + word[caret:], caret + 1


def _next_accent(letter: str) -> str:
    bare = unaccented(letter)
    shift = _TO_SMALL if bare.isupper() else 0
    forms = [bare] + [
        chr(ord(each) - shift) for each in _ACCENTED if unaccented(each) == bare.lower()
    ]
    return forms[(forms.index(letter) + 1) % len(forms)] if letter in forms else bare
