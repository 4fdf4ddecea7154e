"""A made-up language. It has every text, longer and in other letters, so any English stands out."""

import re
import string
from functools import cache

from babel.messages import Catalog

from pocketfleet_tools.languages.extracting import template

_KEPT = r"({\w+}|</?\w+>)"
_LETTERS = "абцдефгхийклмнопчрстувшжыз"
_TO_CYRILLIC = str.maketrans(string.ascii_letters, _LETTERS + _LETTERS.upper())
_TO_LATIN = str.maketrans(_LETTERS + _LETTERS.upper(), string.ascii_letters)


def made_up(text, is_longer=True):
    """A Cyrillic letter for each Latin one. Longer, it has each word's last vowel doubled."""
    parts = re.split(_KEPT, text)
    for at in range(0, len(parts), 2):
        words = (
            re.sub(r"([aeiou])(?=[^aeiou\s]*\b)", r"\1\1", parts[at]) if is_longer else parts[at]
        )
        parts[at] = words.translate(_TO_CYRILLIC)
    return "".join(parts)


@cache
def made_up_catalogue():
    catalogue = Catalog("de")  # for its two plural forms
    for each in template():
        if each.id:
            forms = tuple(map(made_up, each.id)) if each.pluralizable else made_up(each.id)
            catalogue.add(each.id, forms, auto_comments=each.auto_comments, context=each.context)
    return catalogue


class MadeUp:
    """The language on a handheld, from power-on.

    Its letters are drawn as the Latin ones. So until `is_longer` is set the screens look English,
    and a pilot can find its way.
    """

    code, name = "de", made_up("Made up")  # Settings needs a code that the handheld has

    def __init__(self):
        self.is_longer, self._english, self._short = False, {}, set()
        for each in made_up_catalogue():
            one, many = each.id if each.pluralizable else (each.id, each.id)
            self._english[f"{each.context}\x04{one}" if each.context else one] = one, many
            # The game refuses a mission whose words are too wide.
            if re.search("mission|briefing", " ".join(each.auto_comments)):
                self._short.add(one)

    def find(self, text, count=-1):
        one, many = self._english.get(text, ("", ""))
        return made_up(one if count == 1 else many, self.is_longer and one not in self._short)

    def enter(self, module):
        """Called for each module that the game loads."""
        if module.__name__ == "pocketfleet.words":
            module.in_use.append(self)
        elif module.__name__ == "pocketfleet.catalogue":
            module.speak = lambda _: None  # or Settings would change it
        elif module.__name__ == "pocketfleet.gfx.alphabets":
            beyond = module.glyph_beyond

            def as_latin(strip, letter):
                latin = letter.translate(_TO_LATIN)
                return beyond(strip, letter) if latin == letter else strip.glyph(latin)

            module.glyph_beyond = as_latin
