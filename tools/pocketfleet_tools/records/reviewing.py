"""`replay --review`: the handheld's review of each player, in words and as a picture."""

from __future__ import annotations

from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from pocketfleet.ai.admiral.appraisal import Appraisal, Slip, appraise
from pocketfleet.ai.admiral.notebook import note
from pocketfleet.ai.admiral.noticing import noticed
from pocketfleet.ai.admiral.par import calls_to_sink
from pocketfleet.ai.admiral.verdict import slip_lines, summary
from pocketfleet.rules.grid import ROW, squares_in
from pocketfleet.rules.ruleset import Rules
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.referee import Referee

_CELL, _MARGIN, _LINE, _SLIPS = 24, 28, 20, 3
_INK, _GRID, _HIT, _CALLED, _BETTER = "#1c2430", "#c3c9d1", "#b3261e", "#d9730d", "#1c2430"
_LIKELY, _FAIRLY_LIKELY = "#6aa5e0", "#cfe3f7"
# Pillow's own font has neither accents nor Cyrillic.
_NAME_FONT = str(files("font_source_sans_pro") / "files/SourceSansPro-Regular.ttf")


class Report(NamedTuple):
    """One player's review."""

    name: str
    figures: list[str]
    slips: list[Slip]
    habits: list[str]

    def lines(self) -> list[str]:
        """As they are printed."""
        slips = ["{}: {}, and {}".format(*slip_lines(slip)) for slip in self.slips]
        return [f"Review: {self.name}"] + [f"  {x}" for x in self.figures + slips + self.habits]


def reports(referee: Referee) -> list[Report]:
    """For a record that has been refereed. Its own fleets are all that the admiral has seen."""
    match, players, found = referee.match, referee.players, []
    if match.rules.most_players > 2:
        raise UserError(f"--review is for the rule sets for two, and not {match.rules.name}")
    for seat, player in enumerate(players):
        appraisal, sought = Appraisal(), players[1 - seat].fleet
        list(appraise(appraisal, match, referee.log, seat))
        figures = summary(appraisal, max(calls_to_sink(sought)) if sought else 0)
        habits = noticed(note(b"", player.fleet) if player.fleet else b"", match.rules)
        found.append(Report(player.name, figures, appraisal.slips, habits))
    return found


def plot(found: list[Report], rules: Rules) -> Image.Image:
    """A row for each player, of their costliest calls."""
    across, side = max(300, rules.size * _CELL + 2 * _MARGIN), rules.size * _CELL
    down = side + 6 * _LINE + _MARGIN
    image = Image.new("RGB", (_SLIPS * across + _MARGIN, len(found) * down + 3 * _LINE), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(14)
    for row, report in enumerate(found):
        top = _LINE + row * down
        draw.text((_MARGIN, top), report.name, _INK, ImageFont.truetype(_NAME_FONT, 20))
        draw.text((_MARGIN, top + _LINE + 4), "     ".join(report.figures), _INK, font)
        for column, slip in enumerate(report.slips):
            left = 2 * _MARGIN + column * across
            _draw_grid(draw, slip, rules, left, top + 4 * _LINE)
            words = "{}: {}, and {}".format(*slip_lines(slip))
            draw.text((left, top + 4 * _LINE + side + 6), words, _INK, font)
    key = "Blue: likely squares.   Orange cross: the call.   Box: a better one.   Red: hits so far."
    draw.text((_MARGIN, image.height - _MARGIN), key, _INK, font)
    return image


def _draw_grid(draw: ImageDraw.ImageDraw, slip: Slip, rules: Rules, left: int, top: int) -> None:
    def box(square: int, inset: int = 0) -> tuple[int, int, int, int]:
        x, y = left + square % ROW * _CELL, top + square // ROW * _CELL
        return x + inset, y + inset, x + _CELL - inset, y + _CELL - inset

    font = ImageFont.load_default(12)
    for at in range(rules.size):
        along = at * _CELL + _CELL // 2
        draw.text((left + along, top - 4), chr(ord("A") + at), _INK, font, "mb")
        draw.text((left - 4, top + along), str(at + 1), _INK, font, "rm")
    shades = ((rules.grid, "white"), (slip.fairly_likely, _FAIRLY_LIKELY), (slip.likely, _LIKELY))
    for mask, shade in shades:
        for square in squares_in(mask):
            draw.rectangle(box(square), shade, _GRID)
    for square in squares_in(slip.answered):
        is_hit = slip.hits >> square & 1
        draw.ellipse(box(square, 4 if is_hit else 9), _HIT if is_hit else _INK)
    x, y, right, bottom = box(slip.square, 4)
    draw.line((x, y, right, bottom), _CALLED, 3)
    draw.line((x, bottom, right, y), _CALLED, 3)
    draw.rectangle(box(slip.better), None, _BETTER, 3)
