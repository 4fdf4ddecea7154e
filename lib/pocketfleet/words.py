"""Everything that a player reads passes through here, to come out in the household's language.

In English that is the text itself. `pocketfleet words` finds these calls for the translators.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Language(Protocol):
        """What catalogue.py provides."""

        code: str
        name: str

        def find(self, text: str, count: int = -1) -> str: ...
        def close(self) -> None: ...


in_use: list[Language] = []  # empty for English, and otherwise just the one language


def say(text: str, **fields: object) -> str:
    """A whole phrase, with any named fields filled in."""
    if in_use and text:
        text = in_use[0].find(text) or text
    return text.format(**fields) if fields else text


def say_count(one: str, many: str, count: int, **fields: object) -> str:
    """A phrase whose form depends on its field `count`."""
    text = in_use[0].find(one, count) if in_use else ""
    return (text or (one if count == 1 else many)).format(count=count, **fields)


def say_in(context: str, text: str) -> str:
    """A word with several meanings, translated in the one that `context` names."""
    return (in_use[0].find(context + "\x04" + text) if in_use else "") or text


def say_name(name: str, level: int = 0) -> str:
    """A person's name as it is, and "Player" or that of a computer player translated."""
    stem = name.rstrip("123456")
    return say_in("name", stem) + name[len(stem) :] if level or stem == "Player" else name


def phrase(text: str) -> str:
    """Mark a text for the translators. It is for `say` to translate when it is shown."""
    return text
