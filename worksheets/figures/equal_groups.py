"""Models of a multiplication or division fact: ringed groups, an array, or jumps on a number line."""

import math
from collections.abc import Iterator
from typing import ClassVar, Literal

from pydantic import Field
from reportlab.graphics.shapes import Line, Polygon, PolyLine, Shape
from reportlab.lib.colors import black

from worksheets.figures.base import Figure, box, disc, label
from worksheets.phrases import counted

_DOT = 3.8
_SPACING = 13
_GAP = 10
_LINE_LENGTH = 410
_JUMP_HEIGHT = 20
_JUMP_POINTS = 24


class EqualGroups(Figure):
    """A group is a ring of dots, a row of the array, or a jump that is `each` long."""

    kind: ClassVar[str] = "equal_groups"
    groups: int = Field(ge=1, le=12)
    each: int = Field(ge=1, le=12)
    layout: Literal["rings", "array", "jumps"] = "rings"

    def shapes(self) -> Iterator[Shape]:
        return {"rings": self._rings, "array": self._array, "jumps": self._jumps}[self.layout]()

    def describe(self) -> str:
        if self.layout == "jumps":
            jumps = counted(self.groups, "equal jump")
            return f"A number line with {jumps} to the right from 0. The first jump lands on {self.each}."
        dots = counted(self.each, "dot")
        if self.layout == "array":
            return f"An array of {counted(self.groups, 'row')}, with {dots} in each row."
        return f"{counted(self.groups, 'ring')}, with {dots} in each ring."

    def given_numbers(self) -> tuple[int, int]:
        return self.groups, self.each

    def _rings(self) -> Iterator[Shape]:
        across = math.ceil(math.sqrt(self.each))
        down = math.ceil(self.each / across)
        width, height = (across + 1) * _SPACING, (down + 1) * _SPACING
        in_a_row = self.groups if self.groups <= 5 else math.ceil(self.groups / 2)
        if in_a_row * (width + _GAP) > _LINE_LENGTH + _GAP:
            in_a_row = math.ceil(self.groups / 3)
        for group in range(self.groups):
            left, top = group % in_a_row * (width + _GAP), -(group // in_a_row) * (height + _GAP)
            yield box(left, top - height, width, height, None, line=1.2, corner=_SPACING)
            for dot in range(self.each):
                row, column = divmod(dot, across)
                yield disc(left + (column + 1) * _SPACING, top - (row + 1) * _SPACING, _DOT, black)

    def _array(self) -> Iterator[Shape]:
        for row in range(self.groups):
            for column in range(self.each):
                yield disc(column * (_SPACING + 2), -row * (_SPACING + 2), _DOT, black)

    def _jumps(self) -> Iterator[Shape]:
        """Only the first landing is numbered, so the end of the last jump is left to be worked out."""
        jump = min(60, _LINE_LENGTH / (self.groups + 0.5))
        end = (self.groups + 0.5) * jump
        yield Line(0, 0, end, 0, strokeWidth=1.2)
        yield Polygon([end + 6, 0, end, 3, end, -3], fillColor=black)
        for landing in range(self.groups + 1):
            yield Line(landing * jump, -5, landing * jump, 5, strokeWidth=1.2)
        yield label(0, -15, "0", 12)
        yield label(jump, -15, str(self.each), 12)
        for group in range(self.groups):
            yield from _arrow(group * jump, jump)


def _arrow(start: float, length: float) -> Iterator[Shape]:
    parts = [point / _JUMP_POINTS for point in range(_JUMP_POINTS + 1)]
    arc = [(start + part * length, 6 + 4 * _JUMP_HEIGHT * part * (1 - part)) for part in parts]
    yield PolyLine([size for point in arc for size in point], strokeWidth=1)
    (x, y), (back_x, back_y) = arc[-1], arc[-3]
    heading = math.atan2(back_y - y, back_x - x)
    barbs = [(x + 7 * math.cos(heading + turn), y + 7 * math.sin(heading + turn)) for turn in (-0.35, 0.35)]
    yield Polygon([x, y, *barbs[0], *barbs[1]], fillColor=black, strokeWidth=0.5)
