"""A number line with one marked point."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Line, Polygon, Shape
from reportlab.lib.colors import black

from worksheets.figures.base import Figure, disc, label, listed
from worksheets.phrases import counted
from worksheets.plans.quantity import Quantity

_LENGTH = 360
_OVERHANG = 18
_MOST_LABELS = 6
_End = Annotated[Decimal, Field(ge=0, le=9_999_999, decimal_places=3)]


class NumberLine(Figure):
    """`spaces` equal spaces from `start` to `end`. The point lies `point` spaces after the start."""

    kind: ClassVar[str] = "number_line"

    start: _End
    end: _End
    spaces: int = Field(ge=1, le=48)
    label_every: int = Field(ge=1)
    point: int = Field(ge=0)

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if self.end <= self.start or self.point > self.spaces:
            raise ValueError("the line must rise from start to end, with the point on it")
        if self.spaces % self.label_every or self.spaces // self.label_every >= _MOST_LABELS:
            raise ValueError(f"both ends need a label, and at most {_MOST_LABELS} labels fit")
        if (self._at(self.label_every) * 1000).denominator > 1:
            raise ValueError("a label would have more than three decimal places")
        return self

    def shapes(self) -> Iterator[Shape]:
        yield Line(-_OVERHANG, 0, _LENGTH + _OVERHANG, 0, strokeWidth=1.2)
        for tip, back in ((-_OVERHANG - 4, 8), (_LENGTH + _OVERHANG + 4, -8)):
            yield Polygon([tip, 0, tip + back, 3, tip + back, -3], fillColor=black)
        labels = self._labels()
        for tick in range(self.spaces + 1):
            x, reach = _LENGTH * tick / self.spaces, 10 if tick in labels else 6
            yield Line(x, -reach, x, reach, strokeWidth=1.4 if tick in labels else 0.9)
            if tick in labels:
                yield label(x, -20, labels[tick], 12)
        yield disc(_LENGTH * self.point / self.spaces, 0, 3.5, black)

    def describe(self) -> str:
        labels = self._labels()
        past = self.point % self.label_every
        place = f"{counted(past, 'space')} to the right of" if past else "at"
        return (
            f"A number line labeled {listed(list(labels.values()))}, with "
            f"{counted(self.label_every, 'equal space')} from one label to the next. "
            f"A point is {place} {labels[self.point - past]}."
        )

    def given_numbers(self) -> list[int | Fraction]:
        step = self._at(1) - self._at(0)
        return [*map(self._at, (*self._labels(), self.point)), step, self.label_every, self.point]

    def _at(self, tick: int) -> Fraction:
        return Fraction(self.start) + Fraction(self.end - self.start) * tick / self.spaces

    def _labels(self) -> dict[int, str]:
        ticks = range(0, self.spaces + 1, self.label_every)
        return {tick: str(Quantity(self._at(tick), "decimal")) for tick in ticks}
