"""One page of PDF, with lines and Helvetica, in bytes that are the same on every machine."""

from __future__ import annotations


class Page:
    """In points, with y running down. Text is ASCII, without brackets or backslashes."""

    def __init__(self, title: str, width: int, height: int) -> None:
        self.title, self.width, self.height = title, width, height
        self._marks = ["2 J"]  # square ends, so that lines meet in a clean corner

    def line(self, x: float, y: float, across: float, down: float, weight: float) -> None:
        """From a point, so far across and down."""
        y = self.height - y
        self._marks.append(f"{weight:g} w {x:g} {y:g} m {x + across:g} {y - down:g} l S")

    def box(self, x: float, y: float, side: float, weight: float) -> None:
        """A square, from its top left corner."""
        self._marks.append(f"{weight:g} w {x:g} {self.height - y:g} {side:g} {-side:g} re S")

    def text(self, x: float, y: float, words: str, size: float, bold: bool = False) -> None:
        """From the left end of its baseline."""
        font = "B" if bold else "R"
        self._marks.append(f"BT /{font} {size:g} Tf {x:g} {self.height - y:g} Td ({words}) Tj ET")

    def pdf(self) -> bytes:
        """The finished file."""
        marks = "\n".join(self._marks)
        font = "<</Type/Font/Subtype/Type1/Encoding/WinAnsiEncoding/BaseFont/Helvetica{}>>"
        objects = [
            "<</Type/Catalog/Pages 2 0 R>>",
            "<</Type/Pages/Kids[3 0 R]/Count 1>>",
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {self.width} {self.height}]/Contents 4 0 R"
            f"/Resources<</Font<</R{font.format('')}/B{font.format('-Bold')}>>>>>>",
            f"<</Length {len(marks)}>>\nstream\n{marks}\nendstream",
            f"<</Title({self.title})>>",
        ]
        body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
        for number, content in enumerate(objects, 1):
            table += f"{len(body):010} 00000 n \n"
            body += f"{number} 0 obj\n{content}\nendobj\n"
        trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R/Info 5 0 R>>\n"
        return f"{body}{table}{trailer}startxref\n{len(body)}\n%%EOF\n".encode("ascii")
