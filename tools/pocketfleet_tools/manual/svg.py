"""A sheet of SVG, with the few shapes and circuit symbols that the guide's drawings need."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from xml.sax.saxutils import escape

Point = tuple[float, float]
INK, GREY, RED = "#111111", "#666666", "#c62828"


class Sheet:
    """Y runs down. A symbol is centred on its point, and hides the wire that was drawn under it."""

    def __init__(self, title: str, width: int, height: int, *, millimetres: bool = False) -> None:
        unit = "mm" if millimetres else ""
        self._font = 3 if millimetres else 14
        self._lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}"'
            f' viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif"'
            f' stroke-width="{0.2 if millimetres else 1.6}" stroke-linejoin="round">',
            f"<title>{escape(title)}</title>",
        ]
        self.box(0, 0, width, height, colour="none")

    def svg(self) -> str:
        """The finished file."""
        return "\n".join([*self._lines, "</svg>", ""])

    def text(
        self, x: float, y: float, words: str, anchor: str = "start", colour: str = INK
    ) -> None:
        """Lines of text, the first of them centred on `y`."""
        for row, line in enumerate(words.split("\n")):
            baseline = y + self._font * (0.35 + 1.3 * row)
            self._lines.append(
                f'<text x="{x:g}" y="{baseline:g}" font-size="{self._font}" fill="{colour}"'
                f' text-anchor="{anchor}">{escape(line)}</text>'
            )

    def line(self, *points: Point, colour: str = INK, fill: str = "none") -> None:
        """Straight lines from each point to the next."""
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        self._lines.append(f'<polyline points="{path}" stroke="{colour}" fill="{fill}"/>')

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str = "white",
        colour: str = INK,
    ) -> None:
        """A rectangle, from its top left corner."""
        self._lines.append(
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
            f' fill="{fill}" stroke="{colour}"/>'
        )

    def circle(self, x: float, y: float, radius: float, fill: str = "white") -> None:
        """A circle, from its centre."""
        self._lines.append(
            f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" stroke="{INK}"/>'
        )

    @contextmanager
    def at(self, x: float, y: float, turn: float = 0, *, mirror: bool = False) -> Iterator[None]:
        """Draw around a new origin, turned clockwise by `turn` degrees."""
        flip = " scale(-1 1)" if mirror else ""
        self._lines.append(f'<g transform="translate({x:g} {y:g}) rotate({turn:g}){flip}">')
        yield
        self._lines.append("</g>")

    def joint(self, x: float, y: float) -> None:
        """Wires that meet."""
        self.circle(x, y, 3, INK)

    def resistor(self, x: float, y: float, label: str, *, upright: bool = False) -> None:
        """A resistor, labelled above, or on its right if it is upright."""
        with self.at(x, y, 90 * upright):
            self.box(-20, -7, 40, 14)
        if upright:
            self.text(x + 15, y, label)
        else:
            self.text(x, y - 19, label, "middle")

    def capacitor(self, x: float, y: float, label: str) -> None:
        """A capacitor on an upright wire."""
        self.box(x - 12, y - 4, 24, 8, colour="none")
        for plate in (y - 4, y + 4):
            self.line((x - 12, plate), (x + 12, plate))
        self.text(x + 20, y, label)

    def diode(self, x: float, y: float, turn: float) -> None:
        """A diode; unturned, its cathode is on the right."""
        with self.at(x, y, turn):
            self.line((-8, -9), (8, 0), (-8, 9), (-8, -9), fill=INK)
            self.line((8, -9), (8, 9))

    def switch(self, x: float, y: float) -> None:
        """An open switch on a level wire."""
        self.box(x - 12, y - 3, 24, 6, colour="none")
        self.line((x - 12, y), (x + 11, y - 10))
        for end in (x - 12, x + 12):
            self.circle(end, y, 2.5)

    def transistor(self, x: float, y: float, *, pnp: bool) -> None:
        """On an upright wire, with its base at `x - 40`. A PNP's emitter is up, an NPN's down."""
        self.circle(x - 12, y, 25)
        self.line((x - 40, y), (x - 22, y))
        self.line((x - 22, y - 14), (x - 22, y + 14))
        for side in (-1, 1):
            self.line((x - 22, y + 5 * side), (x, y + 17 * side), (x, y + 25 * side))
        with self.at(x - 13, y - 10, 151) if pnp else self.at(x - 7, y + 13, 29):
            self.line((-4, -3), (4, 0), (-4, 3), (-4, -3), fill=INK)
        self.text(x + 6, y - 33, "E" if pnp else "C", colour=GREY)
        self.text(x + 6, y + 33, "C" if pnp else "E", colour=GREY)
        self.text(x - 48, y + 13, "B", "middle", GREY)

    def supply(self, x: float, y: float) -> None:
        """3.3 V, at the top of a wire."""
        self.line((x - 12, y), (x + 12, y), colour=RED)
        self.text(x, y - 13, "3V3", "middle", RED)

    def ground(self, x: float, y: float) -> None:
        """Ground, at the bottom of a wire."""
        for step in range(3):
            self.line((x - 12 + 4 * step, y + 4 * step), (x + 12 - 4 * step, y + 4 * step))
