"""Tellers for the campaign's chart and briefings."""

from __future__ import annotations

from pocketfleet.gfx.targets import DOWN
from pocketfleet.words import say
from pocketfleet_tools.web.backend.by_ear import pages
from pocketfleet_tools.web.backend.by_ear.listening import tells
from pocketfleet_tools.web.backend.by_ear.wording import key, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet_tools.web.backend.by_ear.script import Script

    Goals = list[tuple[str, bool]]


@tells("draw_captain")
def captain(script: Script, rank: str, name: str, stars: int) -> None:
    script.title = say("Chart")
    script.text = sentences((f"{rank} {name}", say("Stars in all: {stars}", stars=stars)))


@tells("draw_islands")
def islands(
    script: Script, stars: list[int], chosen: int, furthest: int, under_way: int, title: str
) -> None:
    state = say("Under way") if chosen == under_way else ""
    script.chosen = sentences((title, say("Stars: {stars}", stars=stars[chosen]), state))
    script.background = say("Missions open: {open} of {total}", open=furthest + 1, total=len(stars))
    if furthest:
        pages.sideways(script, say("another mission"))


@tells("draw_chart_keys")
def chart_keys(script: Script, a_does: str, b_does: str, down_does: str) -> None:
    pages.keys(script, a_does, b_does)
    script.other_keys = sentences((key(DOWN, down_does), script.other_keys))


@tells("draw_briefing")
def briefing(script: Script, name: str, fog: str, lines: list[str], goals: Goals) -> None:
    script.title, script.text = name, sentences([" ".join(lines), fog] + _goals(goals))


@tells("draw_debrief")
def debrief(script: Script, name: str, news: list[str], goals: Goals) -> None:
    script.title, script.text = name, sentences(news + _goals(goals))


def _goals(goals: Goals) -> list[str]:
    return [
        say("Star won: {goal}", goal=goal) if is_held else say("Star to win: {goal}", goal=goal)
        for goal, is_held in goals
    ]
