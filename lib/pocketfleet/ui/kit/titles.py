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
    is_known = score.rule_set < len(RULE_SETS)
    rules = say(RULE_SETS[score.rule_set].name) if is_known else say("other rules")
    computer = computer_at(score.level)
    if computer:
        return say("{rules} vs {name}", rules=rules, name=say_name(computer.title, computer.level))
    text = phrase("{rules} vs a computer") if score.level else phrase("{rules} vs people")
    return say(text, rules=rules)
