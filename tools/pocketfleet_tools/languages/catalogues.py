"""The translators' files, and the translations in them that are fit for use."""

from __future__ import annotations

import gettext
import re
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from pocketfleet.catalogue import COUNTS
from pocketfleet_tools.errors import UserError

FOLDER = Path(__file__).parent
# Contexts. The last two keep a text off the handheld's drive, and free of its screen's limits.
NAME, PAGE, SHEET = "name", "page", "sheet"
SPOKEN = "web/backend/by_ear"  # the location of the texts that only the page's game has, to speak


def load(path: Path) -> Catalog:
    """One file, as it stands."""
    try:
        with path.open("rb") as file:
            return read_po(file, path.stem, abort_invalid=True)
    except (PoFileError, UnicodeError) as error:
        raise UserError(f"{path.name}: {error}") from None


@cache
def every_catalogue() -> dict[str, Catalog]:
    """By their codes."""
    return {path.stem: load(path) for path in sorted(FOLDER.glob("*.po"))}


def translations(catalogue: Catalog, context: str | None) -> dict[str, list[str]]:
    """The forms of each English text, but for fuzzy ones. Raises UserError for a faulty one."""
    found = {}
    for message in catalogue:
        english, forms = _forms(message.id)[0], _forms(message.string)
        if message.context == context and english and not message.fuzzy and all(forms):
            _check(f"{catalogue.locale}.po, {english!r}", message)
            found[english] = forms
    return found


def plural_forms(catalogue: Catalog) -> bytes:
    """Which form goes with each count, as far as they differ."""
    return bytes(map(gettext.c2py(catalogue.plural_expr), range(COUNTS)))


def _check(place: str, message: Message) -> None:
    english = _forms(message.id)[-1]
    for form in _forms(message.string):
        try:
            fields = _fields(form)
        except ValueError as error:
            raise UserError(f"{place}: {error}") from None
        if not fields <= _fields(english):
            raise UserError(f"{place}: there is no field {{{min(fields - _fields(english))}}}")
        if form.count("\n") != english.count("\n"):
            raise UserError(f"{place}: it needs as many lines as the English")
        if _tags(form) != _tags(english):
            raise UserError(f"{place}: it needs the same <tags> as the English, in their order")


def _fields(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def _tags(text: str) -> list[str]:
    return re.findall(r"</?\w+>", text)


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]
