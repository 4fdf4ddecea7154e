"""`pocketfleet words`: bring the translators' files up to date, and compile them for the game."""

from __future__ import annotations

import argparse
import io
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import write_po

from board_sim.game_files import package_folder
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.languages.catalogues import FOLDER, PAGE, SHEET, load, translations
from pocketfleet_tools.languages.compiling import compile_catalogue
from pocketfleet_tools.languages.extracting import template


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("--new", metavar="CODE", help="start a language, such as it or nl")


def read(path: Path, texts: Catalog) -> Catalog:
    """A translator's file, with today's texts."""
    catalogue = load(path)
    catalogue.update(texts, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def run(args: argparse.Namespace) -> int:
    """Say how much of each language is left to translate."""
    texts = template()
    if args.new:
        _start(args.new)
    for path in sorted(FOLDER.glob("*.po")):
        catalogue = read(path, texts)
        compiled = compile_catalogue(catalogue)
        for context in (PAGE, SHEET):  # which are compiled later, but are checked now
            translations(catalogue, context)
        _write(path, catalogue)
        (package_folder() / "assets/words" / f"{path.stem}.bin").write_bytes(compiled)
        print(f"{path}: {len(untranslated(catalogue))} of {len(catalogue)} left to translate")
    return 0


def untranslated(catalogue: Catalog) -> list[str]:
    """The English of those texts."""
    return [
        str(each.id)
        for each in catalogue
        if each.id and (each.fuzzy or not each.string or not all(each.string))
    ]


def _start(code: str) -> None:
    try:
        locale = Locale(code)
    except (UnknownLocaleError, ValueError):
        raise UserError(f"{code[:20]!r} is not a language's code, such as it or nl") from None
    path = FOLDER / f"{locale}.po"
    if path.exists() or code == "en":
        raise UserError(f"the game has {code} already")
    _write(path, Catalog(locale, project="Pocket Fleet", fuzzy=False))


def _write(path: Path, catalogue: Catalog) -> None:
    text = io.BytesIO()
    write_po(text, catalogue, width=100, include_lineno=False)
    path.write_bytes(text.getvalue())
