"""Every text that a player can read: those marked in the source, and those that are data."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from board_sim.game_files import package_folder
from pocketfleet import assets
from pocketfleet.parts import PARTS
from pocketfleet.rules.commentary import VERDICTS, ship_title
from pocketfleet.rules.rulesets import HOUSE_RULES, LENGTHS, RULE_SETS
from pocketfleet.store.roster import DEFAULT_NAME
from pocketfleet.variants.weapons.reach import WEAPON_NAMES
from pocketfleet_tools.languages.catalogues import NAME, PAGE, SHEET, SPOKEN
from pocketfleet_tools.languages.markup import extract_html

_TOOLS = Path(__file__).parents[1]
_PYTHON = {"say": None, "phrase": None, "say_count": (1, 2), "say_in": ((1, "c"), 2)}
_SCRIPT = {"say": None, "phrase": None, "sayCount": (1, 2)}
# A folder, its files, their extractor, the calls that mark a text, and its context.
_SOURCES: list[tuple[Path, str, Any, dict[str, Any], str | None]] = [
    (package_folder(), "**.py", "python", _PYTHON, None),
    (_TOOLS, "web/page/*.html", extract_html, {}, PAGE),
    (_TOOLS, "web/page/*.js", "javascript", _SCRIPT, PAGE),
    (_TOOLS, "manual/sheets.py", "python", _PYTHON, SHEET),
]


def template() -> Catalog:
    """With a note for the translator on where each is shown."""
    found = Catalog(project="Pocket Fleet", fuzzy=False)
    for folder, pattern, method, keywords, context in _SOURCES:
        for path, _, text, notes, own in _marked(folder, pattern, method, keywords):
            if text:
                found.add(text, locations=[(path, 0)], auto_comments=notes, context=own or context)
    for text, note in _data():
        found.add(text, auto_comments=[note])
    for name in (DEFAULT_NAME, *(part.title for part in PARTS if part.level)):
        found.add(name, context=NAME, auto_comments=["A name, of 9 letters at most."])
    for _, _, text, notes, _ in _marked(_TOOLS, SPOKEN + "/*.py", "python", _PYTHON):
        if text not in found:
            found.add(text, locations=[(SPOKEN, 0)], auto_comments=["Spoken, not shown.", *notes])
    return found


def _marked(folder: Path, pattern: str, method: Any, keywords: dict[str, Any]) -> Iterator[Any]:  # noqa: ANN401
    return extract_from_dir(
        folder,
        [(pattern, method)],
        {"**.js": {"jsx": False}},
        keywords,
        comment_tags=("Translators:",),
        strip_comment_tags=True,
    )


def _data() -> Iterator[tuple[str, str]]:
    for name in [row.name for row in RULE_SETS] + [name for name, _ in HOUSE_RULES]:
        yield name, "A rule set or a house rule."
    for part in PARTS:
        if part.note:
            yield part.note, "How well a computer plays." if part.level else "A topic of the help."
        if part.title and not part.level:
            yield part.title, "A row of the main menu."
    for medium in ("cable", "IR", "room"):
        yield medium, "What the link goes by."
    yield "Check the cable", "Advice when a link is lost, in one line."  # device/hardware.py
    for problem in ("unknown rule set", "unknown house rule", "a seat on paper"):
        yield problem, "Why this handheld cannot join a match. It follows a colon."
    yield "here", "Follows 'How to play', in a mission."
    for word in (*VERDICTS, *WEAPON_NAMES.values()):
        yield word, "An answer to a call, or a weapon."
        yield ship_title(word), "The same, by itself."
    for ship in LENGTHS:
        yield ship_title(ship), "A ship. It has 62 pixels."
    for (line,) in assets.table("help"):
        yield line.split(": ", 1)[1], "A page of help. [ and ] are the buttons A and B."
    for (line,) in assets.table("rules"):
        yield line.split(": ", 1)[1], "Under a rule set (three short lines) or a house rule (two)."
    for first, *others in assets.table("remarks"):
        for remark in (first.split(": ", 1)[1], *others):
            yield remark, f"A remark ({first.split(':')[0]}). It has two lines of 92 pixels."
    for name, _, how in assets.table("medals"):
        yield from ((name, "A medal."), (how, "How a medal is earned, in one line."))
    for _, rank in assets.table("ranks"):
        yield rank, "A rank in the campaign."
    for row in assets.table("missions"):
        yield from ((row[0], "A mission's name."), (row[8], "A mission's feat, in one line."))
        yield "\n".join(row[9:]), "A briefing, in two lines of 128 pixels."
