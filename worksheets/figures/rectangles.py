"""A row of lettered rectangles, to compare."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field
from reportlab.graphics.shapes import Shape

from worksheets.figures import plane
from worksheets.figures.base import MAX_WIDTH, Figure, box, label
from worksheets.figures.plane import CHOICES, UnitName
from worksheets.fonts import BOLD

Side = Annotated[int, Field(ge=1, le=99)]
# Beside each rectangle, for the label of its width and a gap.
_ROOM = 66


class Rectangles(Figure):
    """`sizes` has each one's length and width. All are drawn to one scale, and lettered ending with Z."""

    kind: ClassVar[str] = "rectangles"
    sizes: list[tuple[Side, Side]] = Field(min_length=2, max_length=3)
    unit: UnitName

    def shapes(self) -> Iterator[Shape]:
        lengths, widths = zip(*self.sizes, strict=True)
        scale = min((MAX_WIDTH - _ROOM * len(lengths)) / sum(lengths), 80 / max(widths), 16)
        x = 0.0
        for letter, (length, width) in zip(CHOICES[-len(self.sizes) :], self.sizes, strict=True):
            across, up = length * scale, width * scale
            yield box(x, 0, across, up, line=1.6)
            yield label(x + across / 2, up + 10, letter, 13, font=BOLD)
            yield plane.beside(x + across / 2, -1j, plane.with_unit(str(length), self.unit))
            yield plane.beside(complex(x + across, max(up / 2, 3)), 1, plane.with_unit(str(width), self.unit))
            x += across + _ROOM

    def describe(self) -> str:
        return " ".join(
            f"Rectangle {letter} is {plane.spoken(str(length), self.unit)} long "
            f"and {plane.spoken(str(width), self.unit)} wide."
            for letter, (length, width) in zip(CHOICES[-len(self.sizes) :], self.sizes, strict=True)
        )

    def given_numbers(self) -> list[int]:
        return [side for size in self.sizes for side in size]
