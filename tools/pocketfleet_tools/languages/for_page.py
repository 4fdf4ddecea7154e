"""A gettext catalogue, as the file that the page's `say.js` reads."""

from __future__ import annotations

import json
import zlib

from babel.messages import Catalog

from pocketfleet_tools.languages.catalogues import NAME, PAGE, plural_forms, translations


def page_words(catalogue: Catalog) -> bytes:
    """Deflated JSON. Raises UserError for a translation that would fail."""
    table = {
        "texts": translations(catalogue, PAGE),
        "names": {english: forms[0] for english, forms in translations(catalogue, NAME).items()},
        "forms": "".join(map(str, plural_forms(catalogue))),
    }
    return zlib.compress(json.dumps(table, ensure_ascii=False, separators=(",", ":")).encode(), 9)
