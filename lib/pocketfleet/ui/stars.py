"""A mission's three stars, as its briefing and its result show them."""

from __future__ import annotations

from pocketfleet.play.campaign import FEAT, PAR, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.campaign import Mission

STAR, NO_STAR = "*#"  # in the font
GOALS_LEFT = 10
CHECK_MISSIONS = "Check missions.txt"


def draw_stars(canvas: Canvas, mission: Mission, earned: int) -> None:
    """Three lines, above the footer."""
    goals = ((WON, "Win"), (PAR, f"Win in {mission.par} turns"), (FEAT, mission.feat_words))
    for row, (star, words) in enumerate(goals):
        canvas.text(STAR if earned & star else NO_STAR, 0, 30 + 8 * row)
        canvas.text(words, GOALS_LEFT, 30 + 8 * row)
