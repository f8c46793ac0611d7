"""Unit squares shaded in tenths, hundredths or thousandths."""

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Line, Shape

from worksheets.figures.base import Figure, box, label, listed
from worksheets.figures.shading import hatched
from worksheets.phrases import counted

_CELL = 10
_SIDE = 10 * _CELL
_GAP = 10
_ENLARGED = 70
MOST_GRIDS = 3


class DecimalGrid(Figure):
    """`shaded` of the `parts` that make one whole, running on into further grids.

    A thousandth is too thin to count on paper, so the one small square that is cut up is also drawn enlarged.
    """

    kind: ClassVar[str] = "decimal_grid"

    parts: Literal[10, 100, 1000]
    shaded: int = Field(ge=0)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.shaded > MOST_GRIDS * self.parts:
            raise ValueError(f"at most {MOST_GRIDS} wholes fit")
        return self

    def shapes(self) -> Iterator[Shape]:
        wholes, columns, squares, strips = self._digits()
        grids = max(1, wholes + any((columns, squares, strips)))
        for grid in range(grids):
            x = grid * (_SIDE + _GAP)
            if full := 10 if grid < wholes else columns:
                yield from hatched(x, 0, full * _CELL, _SIDE)
            if grid == wholes and squares:
                yield from hatched(x + columns * _CELL, 0, _CELL, squares * _CELL)
            for line in range(_CELL, _SIDE, _CELL):
                yield Line(x + line, 0, x + line, _SIDE, strokeWidth=0.9)
                if self.parts > 10:
                    yield Line(x, line, x + _SIDE, line, strokeWidth=0.9)
            yield box(x, 0, _SIDE, _SIDE, fill=None, line=1.8)
        if strips:
            left = wholes * (_SIDE + _GAP)
            yield from _enlarged(left + columns * _CELL, squares * _CELL, left + _SIDE + 2 * _GAP, strips)

    def describe(self) -> str:
        wholes, columns, squares, strips = self._digits()
        cut = "10 equal columns" + (" of 10 small squares" if self.parts > 10 else "")
        counts = {"whole grid": wholes, "full column": columns, "small square": squares}
        shaded = [counted(count, name) for name, count in counts.items() if count]
        text = f"A square grid has {cut}. " + (
            f"Shaded: {listed(shaded)}." if shaded else "No square is shaded."
        )
        if strips:
            text += f" One more small square is enlarged and cut into 10 equal strips, with {strips} shaded."
        return text

    def given_numbers(self) -> list[int | Fraction]:
        return [self.parts, self.shaded, Fraction(self.shaded, self.parts), *self._digits()]

    def _digits(self) -> tuple[int, int, int, int]:
        wholes, rest = divmod(self.shaded * 1000 // self.parts, 1000)
        return wholes, rest // 100, rest // 10 % 10, rest % 10


def _enlarged(x: float, y: float, left: float, strips: int) -> Iterator[Shape]:
    yield from hatched(x, y, _CELL, strips * _CELL / 10)
    yield box(x, y, _CELL, _CELL, fill=None, line=2.4)
    bottom, strip = _SIDE - _ENLARGED, _ENLARGED / 10
    yield Line(x + _CELL, y + _CELL / 2, left, bottom + _ENLARGED / 2, strokeDashArray=[3, 2])
    yield from hatched(left, bottom, _ENLARGED, strips * strip)
    for row in range(1, 10):
        yield Line(left, bottom + row * strip, left + _ENLARGED, bottom + row * strip, strokeWidth=0.9)
    yield box(left, bottom, _ENLARGED, _ENLARGED, fill=None, line=2.4)
    yield label(left + _ENLARGED / 2, bottom - 11, "1 small square,", 10)
    yield label(left + _ENLARGED / 2, bottom - 23, "enlarged", 10)
