"""The shooting table as a picture: a panel of bars for each rule set."""

from __future__ import annotations

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pocketfleet_tools.bench.ai.trials import Summary

_PANELS_ACROSS = 2
_PANEL_WIDTH, _LABEL_WIDTH, _FIGURE_WIDTH = 520, 100, 50
_LINE, _MARGIN = 24, 20
_INK, _FAINT, _YARDSTICK, _LEVEL = "#1c2430", "#8a93a0", "#c3c9d1", "#2b6cb0"


def plot(table: dict[str, dict[str, Summary]], title: str) -> Image.Image:
    """A bar to each mean and a whisker on to the worst match, all on one scale."""
    shooters = len(next(iter(table.values())))
    panel_height = (shooters + 2) * _LINE
    rows = -(-len(table) // _PANELS_ACROSS)
    size = (_PANELS_ACROSS * _PANEL_WIDTH + _MARGIN, rows * panel_height + 2 * _LINE + _MARGIN)
    image = Image.new("RGB", size, "white")
    draw = ImageDraw.Draw(image)
    font, heading = ImageFont.load_default(15), ImageFont.load_default(18)
    draw.text((_MARGIN, _MARGIN), title, _INK, font)
    most = max(summary.worst for panel in table.values() for summary in panel.values())
    scale = (_PANEL_WIDTH - _LABEL_WIDTH - _FIGURE_WIDTH - 3 * _MARGIN) / most
    for number, (rules, panel) in enumerate(table.items()):
        left = _MARGIN + number % _PANELS_ACROSS * _PANEL_WIDTH
        y = _MARGIN + 2 * _LINE + number // _PANELS_ACROSS * panel_height
        draw.text((left, y), rules, _INK, heading, "lm")
        zero = left + _LABEL_WIDTH + _FIGURE_WIDTH
        for shooter, summary in panel.items():
            y += _LINE
            mean, worst = zero + summary.mean * scale, zero + summary.worst * scale
            colour = _YARDSTICK if shooter in ("random", "textbook") else _LEVEL
            draw.text((left, y), Path(shooter).name, _INK, font, "lm")
            draw.text((zero - 10, y), f"{summary.mean:.1f}", _INK, font, "rm")
            draw.line([(mean, y), (worst, y), (worst, y - 4), (worst, y + 4)], _FAINT)
            draw.rectangle((zero, y - 8, mean, y + 8), colour)
            draw.text((worst + 5, y), str(summary.worst), _FAINT, font, "lm")
    return image
