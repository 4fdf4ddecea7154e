"""The league table, and each player's rivals, bests and medals."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.store.roster import Roster
from pocketfleet.store.scores import Score, read_scores
from pocketfleet.ui.dialogs import Pages
from pocketfleet.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.roster import Player
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App) -> Flow[None]:
    """Whoever has a record is in the table, a player or not."""
    roster, scores = Roster(app.save), list(read_scores(app.save).values())
    standings = []
    decorated = {player.name for player in roster.players if player.medals}
    for name in decorated | {score.name for score in scores}:
        own = [score for score in scores if score.name == name]
        won, played = sum(each.won for each in own), sum(each.played for each in own)
        standings.append((name, won, played, own))
    if not standings:
        yield Pages("Records", "None yet. Finish a match!", "OK", "Back")
        return
    standings.sort(key=lambda each: (-each[1], each[2], each[0]))
    rows = [
        Row(f"{place + 1}. {name}", _show, roster, name, own, value=f"{won} of {played}")
        for place, (name, won, played, own) in enumerate(standings)
    ]
    yield from League("League: matches won", rows).run()


class League(Menu):
    """Its rows show numbers, but change none."""

    def a_does(self) -> str:
        return "More"


def _show(roster: Roster, name: str, scores: list[Score]) -> Flow[None]:
    scores.sort(key=lambda score: (score.rule_set, score.level))
    pages = [_page(score) for score in scores] or ["Missions earn stars and medals, but no record."]
    player = roster.named(name)
    if player:
        pages += [_rivalry(roster, player), _medals(player)]
    yield Pages(name, "\n\n".join(pages), "OK", "Back")


def _page(score: Score) -> str:
    page = f"{score.title()}\nPlayed {score.played}, won {score.won}"
    if score.best:
        page += f"\nBest win: {score.best} shots\nAverage win: {score.average:.1f}"
    return page


def _rivalry(roster: Roster, player: Player) -> str:
    lines = [f"Wins in a row: {player.streak}, best {player.best_streak}"]
    for rival in roster.players:
        won, lost = player.wins[rival.slot], rival.wins[player.slot]
        lines += [f"vs {rival.name}: {won} to {lost}"] if won or lost else []
    return "\n".join(lines)


def _medals(player: Player) -> str:
    medals = assets.table("medals")
    earned = [row for number, row in enumerate(medals) if player.medals >> number & 1]
    lines = [f"Medals: {len(earned)} of {len(medals)}"]
    lines += [f"* {row[0]}: {row[2]}" for row in earned]
    return "\n".join(lines + ["# " + row[2] for row in medals if row not in earned])
