"""A pilot for an emulated handheld that speaks Russian. Tests still name its texts in English."""

from pocketfleet_tools.bench.chip.picos import ChipPilot
from pocketfleet_tools.languages.catalogues import every_catalogue, translations

RUSSIAN = translations(every_catalogue()["ru"], None)


def in_russian(text):
    words = text.lstrip("[]")
    return text.removesuffix(words) + RUSSIAN.get(words, [words])[0]


class RussianPilot(ChipPilot):
    def sees(self, text, strip="font"):
        return super().sees(in_russian(text), strip)

    def selected(self, text):
        return super().selected(in_russian(text))
