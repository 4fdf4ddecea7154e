"""A keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW
from pocketfleet.layout.keyboard import draw_keyboard, keys_in_a_row
from pocketfleet.rules.names import LONGEST_NAME, capital, unaccented
from pocketfleet.ui.kit.screen import DOWN, A, B, Screen, step_of
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_GROUP = 4  # letters of a code
_ACCENTED = "àáâäãåçèéêëìíîïñòóôöõøùúûü"
_TO_SMALL = 32  # from a capital to its small letter, with an accent or without
_YO = "\u0401\u0451"  # Cyrillic's E with two dots; a name has the Latin letter of that shape


class Speller(Screen):
    """Closes with the word. B takes back a letter, and with none left closes with None."""

    takes_text = True

    def __init__(self, label: str, word: str = "", code_length: int = 0) -> None:
        """With a length it spells a code, which is all in capitals, and otherwise a name."""
        self.label, self.word, self.longest = label, word, code_length or LONGEST_NAME
        self.key, self.is_name, self.caret = 0, not code_length, len(word)
        # Translators: the letters on the keyboard for names, 34 at most.
        self.alphabet = say("ABCDEFGHIJKLMNOPQRSTUVWXYZ") if self.is_name else _LATIN
        self.letters = self.alphabet

    def draw(self, canvas: Canvas) -> None:
        typed, has_room = "", len(self.word) < self.longest
        for at, letter in enumerate(self.word + " "):
            typed += " " if at and not (self.is_name or at % _GROUP) else ""
            typed += "_" + letter if at == self.caret and (has_room or letter != " ") else letter
        extra = ("\xe9", say("Accent")) if self.is_name else (LEFT_ARROW, say("Step back"))
        if self._switches():
            extra = "@", say("Alphabet")
        beyond = self.key - len(self.letters)  # 0 on the extra key, and 1 on OK
        a_does = say("Add") if beyond < 0 else say("Done") if beyond else extra[1]
        works = has_room if beyond < 0 else self.word or (self._switches() and not beyond)
        keys = a_does if works else "", say("Erase") if self.word else say("Back")
        labels = list(self.letters) + [extra[0], "OK"]
        draw_keyboard(canvas, self.label, typed.strip(), labels, self.key, keys)

    def press(self, button: int, canvas: Canvas) -> None:
        self.stale = True
        if button == B and not self.word:
            self.close()
        elif button == B:
            self.take_letter("\b")
        elif button != A:
            keys = len(self.letters) + 2
            stride = keys_in_a_row(keys) if button <= DOWN else 1
            self.key = (self.key + step_of(button) * stride) % keys
        elif self.key != len(self.letters):
            self.take_letter((self.letters + " \r")[self.key])
        elif self._switches():
            self.letters = self.alphabet if self.letters == _LATIN else _LATIN
            self.key = len(self.letters)
        elif not self.is_name:  # round to the end again, after the start
            self.caret = (self.caret - 1) % (len(self.word) + 1)
        elif self.word:
            self.word = self.word[:-1] + _next_accent(self.word[-1])

    def go_to(self, place: int) -> bool:
        self.key = place
        return True

    def take_letter(self, letter: str, stand_in: str = "\0") -> None:
        """One that is typed, or a backspace or an enter. For any other, a stand-in may serve."""
        self.stale, word, caret = True, self.word, self.caret
        large = "\xcb" if letter in _YO else capital(letter)
        small = chr(ord(large) + _TO_SMALL)
        if letter == "\r" and word:
            self.close(word)
        elif letter == "\b" and word:
            caret = max(1, caret)
            self.word, self.caret = word[: caret - 1] + word[caret:], caret - 1
        elif len(word) < self.longest and (
            large in _LATIN + self.alphabet or small in _ACCENTED * self.is_name
        ):
            letter = small if caret and self.is_name else large
            self.word, self.caret = word[:caret] + letter + word[caret:], caret + 1
        elif stand_in != "\0":
            self.take_letter(stand_in)

    def _switches(self) -> bool:
        """Whether the extra key changes the alphabet, as it does before a name's first letter."""
        return self.alphabet != _LATIN and not self.word


def _next_accent(letter: str) -> str:
    if letter > "\xff":
        return {"\u0415": "\xcb", "\u0435": "\xeb"}.get(letter, letter)  # Cyrillic's one accent
    bare = unaccented(letter)
    shift = _TO_SMALL if bare.isupper() else 0
    forms = [bare]
    forms += [chr(ord(each) - shift) for each in _ACCENTED if unaccented(each) == bare.lower()]
    return forms[(forms.index(letter) + 1) % len(forms)] if letter in forms else bare
