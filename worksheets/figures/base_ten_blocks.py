"""Cubes, flats, rods and units for a whole number."""

from collections.abc import Iterator
from typing import ClassVar, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Line, Polygon, Shape
from reportlab.lib.colors import black

from worksheets.figures.base import MAX_WIDTH, SHADE, Figure, box, listed
from worksheets.phrases import counted

_UNIT = 4
_SIDE = 10 * _UNIT
_DEPTH = 12
_GAP = 6
_UNITS_IN_A_STACK = 5


class BaseTenBlocks(Figure):
    """A place may hold more than nine blocks, so that a number can be shown regrouped."""

    kind: ClassVar[str] = "base_ten_blocks"

    thousands: int = Field(default=0, ge=0, le=9)
    hundreds: int = Field(default=0, ge=0, le=19)
    tens: int = Field(default=0, ge=0, le=19)
    ones: int = Field(default=0, ge=0, le=19)

    @model_validator(mode="after")
    def _has_blocks(self) -> Self:
        if not any(self.given_numbers()):
            raise ValueError("there are no blocks")
        return self

    def shapes(self) -> Iterator[Shape]:
        stacks = [min(_UNITS_IN_A_STACK, left) for left in range(self.ones, 0, -_UNITS_IN_A_STACK)]
        places = (
            [(_SIDE + _DEPTH, 1000)] * self.thousands,
            [(_SIDE, 100)] * self.hundreds,
            [(_UNIT, 10)] * self.tens,
            [(_UNIT, height) for height in stacks],
        )
        x = y = 0
        for place in filter(None, places):
            for index, (width, worth) in enumerate(place):
                # Rods and units are easier to count when they stay on one row.
                needed = (len(place) - index) * (width + _GAP) if worth <= 10 else width
                if x + needed > MAX_WIDTH - _GAP:
                    x, y = 0, y - _SIDE - _DEPTH - _GAP
                yield from _block(x, y, worth)
                x += width + _GAP
            x += 2 * _GAP

    def describe(self) -> str:
        names = ("thousand cube", "hundred flat", "ten rod", "unit cube")
        counts = zip(self.given_numbers(), names, strict=True)
        return f"Base-ten blocks: {listed([counted(count, name) for count, name in counts if count])}."

    def given_numbers(self) -> list[int]:
        return [self.thousands, self.hundreds, self.tens, self.ones]


def _block(x: float, y: float, worth: int) -> Iterator[Shape]:
    if worth < 10:
        for unit in range(worth):
            yield box(x, y + unit * (_UNIT + 5), _UNIT, _UNIT, line=0.9)
        return
    width, right, top = _UNIT if worth == 10 else _SIDE, x + _SIDE, y + _SIDE
    if worth == 1000:
        back = [x + _DEPTH, top + _DEPTH, right + _DEPTH, top + _DEPTH, right + _DEPTH, y + _DEPTH]
        yield Polygon([x, top, *back, right, y], fillColor=SHADE, strokeColor=black, strokeWidth=0.9)
        yield Line(right, top, right + _DEPTH, top + _DEPTH, strokeWidth=0.9)
        for line in range(_UNIT, _SIDE, _UNIT):
            yield Line(x + line, top, x + line + _DEPTH, top + _DEPTH, strokeWidth=0.35)
            yield Line(right, y + line, right + _DEPTH, y + line + _DEPTH, strokeWidth=0.35)
    yield box(x, y, width, _SIDE, line=0.9)
    for line in range(_UNIT, _SIDE, _UNIT):
        yield Line(x, y + line, x + width, y + line, strokeWidth=0.35)
        if line < width:
            yield Line(x + line, y, x + line, top, strokeWidth=0.35)
