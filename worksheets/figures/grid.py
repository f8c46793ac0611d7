"""A shape made of unit squares, for area and perimeter."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Annotated, ClassVar

from pydantic import Field
from reportlab.graphics.shapes import Polygon, Shape
from reportlab.lib.colors import black

from worksheets.figures.base import SHADE, Figure, box, label, listed
from worksheets.phrases import counted

MAX_SQUARES_ACROSS = 25


class Grid(Figure):
    """`rows` counts the squares in each row from the top. The rows line up on the left."""

    kind: ClassVar[str] = "grid"
    rows: list[Annotated[int, Field(ge=1, le=MAX_SQUARES_ACROSS)]] = Field(
        min_length=1, max_length=MAX_SQUARES_ACROSS
    )
    unit: str = Field(default="unit", pattern=r"^[A-Za-z][A-Za-z .]{0,19}$")

    def shapes(self) -> Iterator[Shape]:
        side = min(20, 300 // max(*self.rows, len(self.rows)))
        outline: list[float] = [0, 0]
        for row, squares in enumerate(self.rows):
            for column in range(squares):
                yield box(column * side, -(row + 1) * side, side, side, SHADE, line=0.6)
            outline += [squares * side, -row * side, squares * side, -(row + 1) * side]
        bottom = -len(self.rows) * side
        yield Polygon([*outline, 0, bottom], fillColor=None, strokeColor=black, strokeWidth=1.8)
        # The legend is set well apart, so that its square is not counted with the shape.
        legend = bottom - 14 - side
        yield box(0, legend, side, side, SHADE, line=0.6)
        yield label(side + 6, legend + side / 2, f"= 1 square {self.unit}", 11, centered=False)

    def describe(self) -> str:
        if len(set(self.rows)) == 1:
            shape = f"A rectangle with {counted(len(self.rows), 'row')} of {counted(self.rows[0], 'square')}"
        else:
            lengths = listed([str(squares) for squares in self.rows])
            shape = f"A shape whose rows line up on the left. From the top, they have {lengths} squares"
        return f"{shape}. Each square is 1 square {self.unit}."

    def given_numbers(self) -> list[int]:
        heights = [len(list(alike)) for _, alike in groupby(self.rows)]
        steps = [abs(upper - lower) for upper, lower in pairwise(self.rows) if upper != lower]
        return [*self.rows, len(self.rows), *heights, *steps]
