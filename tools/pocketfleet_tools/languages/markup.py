"""Babel's extractor for the page's HTML. It finds what `web/page/markup.js` translates."""

from __future__ import annotations

from collections.abc import Iterator
from typing import IO

from bs4 import BeautifulSoup, Tag


def extract_html(
    file: IO[bytes], *_: object, **__: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    """Each element with `data-say`, whose value is a note for the translator, and every label."""
    for element in BeautifulSoup(file.read(), "html.parser").select("*"):
        line = element.sourceline or 0
        if element.has_attr("data-say"):
            notes = [str(element["data-say"])] if element["data-say"] else []
            notes += ["Keep the <tags>, in their order."] if element.find() else []
            yield line, None, _text(element), notes
        if element.has_attr("aria-label"):
            yield line, None, str(element["aria-label"]), ["For a screen reader."]
        if element.get("name") == "description":
            yield line, None, str(element["content"]), ["For a search engine."]


def _text(element: Tag) -> str:
    parts = (
        f"<{each.name}>{each.text}</{each.name}>" if isinstance(each, Tag) else str(each)
        for each in element.children
    )
    return " ".join("".join(parts).split())
