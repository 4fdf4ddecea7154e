"""The picture of `replay --review`."""

from pocketfleet.rules.rulesets import make_rules
from pocketfleet_tools.records.reviewing import Report, plot


def test_names_with_accents_or_in_cyrillic_are_drawn():
    letters = "üéßЖя中"  # the last is drawn as a missing letter's box
    pictures = {plot([Report(name, [], [], [])], make_rules()).tobytes() for name in letters}
    assert len(pictures) == len(letters)
