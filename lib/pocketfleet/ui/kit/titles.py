"""What a record is called."""

from __future__ import annotations

from pocketfleet.parts import computer_at
from pocketfleet.rules.rulesets import RULE_SETS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.scores import Score


def title_of(score: Score) -> str:
    """Such as "classic vs Cadet"."""
    rules = RULE_SETS[score.rule_set].name if score.rule_set < len(RULE_SETS) else "other rules"
    computer = computer_at(score.level)
    return f"{rules} vs {computer.title if computer else 'a computer' if score.level else 'people'}"
