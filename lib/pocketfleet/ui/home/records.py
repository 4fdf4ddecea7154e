"""The league table, and each player's rivals, bests and medals."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.rules.setup import GUEST
from pocketfleet.store.roster import Roster
from pocketfleet.store.scores import Score, Scores
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.titles import title_of
from pocketfleet.words import say, say_count, say_in, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.roster import Player
    from pocketfleet.ui.kit.screen import Flow


def show_league(roster: Roster) -> Flow[None]:
    """Whoever has a record is in the table, a player or not."""
    scores, standings = Scores(roster), []
    for player in roster.players:
        if player.played or player.medals:
            standings.append((player.name, player.won, player.played, player.slot))
    for name in scores.guests():
        own = scores.of(GUEST, name)
        won, played = sum(each.won for each in own), sum(each.played for each in own)
        standings.append((name, won, played, GUEST))
    if not standings:
        yield Pages(say("Records"), say("None yet. Finish a match!"), say("OK"), say("Back"))
        return
    # By most wins, then by fewest matches, and then by name.
    standings.sort(key=lambda each: (-each[1], each[2], each[0]))
    rows = []
    for place, (name, won, played, slot) in enumerate(standings, 1):
        wins = say("{won} of {played}", won=won, played=played)
        rows.append(Row(f"{place}. {say_name(name)}", _show, roster, slot, name, value=wins))
    yield from League(say("League: matches won"), rows).run()


class League(Menu):
    """Its rows show numbers, but change none."""

    def a_does(self) -> str:
        return say("More")


def _show(roster: Roster, slot: int, name: str) -> Flow[None]:
    scores = Scores(roster).of(slot, name)
    scores.sort(key=lambda score: (score.rule_set, score.level))
    pages, player = [_page(score) for score in scores], roster.get(slot)
    unlisted = player.played - sum(score.played for score in scores) if player else 0
    if unlisted:
        text = say("Matches that are in the league, but had no room for a record: {number}")
        pages.append(text.format(number=unlisted))
    elif not pages:
        text = say("No matches on record.")
        if player and player.career:
            text += " " + say("Missions earn stars and medals, but no record.")
        pages.append(text)
    if player:
        pages += [_rivalry(roster, player), _medals(player)]
    yield Pages(say_name(name), "\n\n".join(pages), say("OK"), say("Back"))


def _page(score: Score) -> str:
    page = title_of(score)
    page += "\n" + say("Played {played}, won {won}", played=score.played, won=score.won)
    if score.best:
        page += "\n" + say_count("Best win: {count} shot", "Best win: {count} shots", score.best)
        average = f"{score.average():.1f}".replace(".", say_in("decimal point", "."))
        page += "\n" + say("Average win: {shots}", shots=average)
    return page


def _rivalry(roster: Roster, player: Player) -> str:
    lines = [
        say("Wins in a row: {streak}, best {best}", streak=player.streak, best=player.best_streak)
    ]
    for rival in roster.players:
        won, lost = player.wins[rival.slot], rival.wins[player.slot]
        if won or lost:
            name = say_name(rival.name)
            lines.append(say("vs {name}: {won} to {lost}", name=name, won=won, lost=lost))
    return "\n".join(lines)


def _medals(player: Player) -> str:
    medals = assets.table("medals")
    earned = [row for number, row in enumerate(medals) if player.medals >> number & 1]
    lines = [say("Medals: {earned} of {medals}", earned=len(earned), medals=len(medals))]
    lines += [f"* {say(row[0])}: {say(row[2])}" for row in earned]
    return "\n".join(lines + ["# " + say(row[2]) for row in medals if row not in earned])
