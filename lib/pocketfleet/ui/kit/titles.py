"""What a record is called."""

from __future__ import annotations

from pocketfleet.parts import computer_at
from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet.words import phrase, say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.scores import Score


def title_of(score: Score) -> str:
    """Such as "classic vs Cadet"."""
    rules = (
        say(RULE_SETS[score.rule_set].name)
        if score.rule_set < len(RULE_SETS)
        else say("other rules")
    )
    computer = computer_at(score.level)
    if computer:
        return say("{rules} vs {name}", rules=rules, name=say_name(computer.title, computer.level))
    return say(
        phrase("{rules} vs a computer") if score.level else phrase("{rules} vs people"), rules=rules
    )
