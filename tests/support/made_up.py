"""A made-up language. It has every text, longer and in other letters, so any English stands out."""

import re
from functools import cache

from babel.messages import Catalog

from pocketfleet_tools.languages.extracting import template

_KEPT = r"({\w+}|</?\w+>)"
_CYRILLIC = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "абцдефгхийклмнопчрстувшжызАБЦДЕФГХИЙКЛМНОПЧРСТУВШЖЫЗ",
)


def made_up(text):
    """In Cyrillic, which no English is, and with each word's last vowel doubled."""
    parts = re.split(_KEPT, text)
    for at in range(0, len(parts), 2):
        parts[at] = re.sub(r"([aeiou])(?=[^aeiou\s]*\b)", r"\1\1", parts[at]).translate(_CYRILLIC)
    return "".join(parts)


@cache
def made_up_catalogue():
    catalogue = Catalog("de")  # for its two plural forms
    for each in template():
        if each.id:
            string = tuple(map(made_up, each.id)) if each.pluralizable else made_up(each.id)
            catalogue.add(each.id, string, context=each.context)
    return catalogue
