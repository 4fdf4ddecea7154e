"""The records, a page for each."""

from __future__ import annotations

from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet.rules.setup import LEVELS, is_name
from pocketfleet.store.scores import Score, read_scores
from pocketfleet.ui.dialogs import Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App) -> Flow[None]:
    """Page through them."""
    scores = [
        score
        for score in read_scores(app.save).values()
        if is_name(score.name.encode()) and score.rule_set < len(RULE_SETS)
    ]
    scores.sort(key=lambda score: (score.name, score.rule_set, score.level))
    text = "\n\n".join(_page(score) for score in scores) or "None yet. Finish a match!"
    yield Pages("Records", text, "OK", "Back")


def _page(score: Score) -> str:
    against = LEVELS[score.level] if score.level else "people"
    page = f"{score.name}\n{RULE_SETS[score.rule_set][0]} vs {against}\n"
    page += f"Played {score.played}, won {score.won}"
    if score.best:
        page += f"\nBest win: {score.best} shots\nAverage win: {score.average:.1f}"
    return page
