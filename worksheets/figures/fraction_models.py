"""Fractions of a bar and of a set."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, sqrt
from typing import ClassVar, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Shape

from worksheets.figures.base import MAX_WIDTH, SHADE, Figure, box, disc
from worksheets.figures.shading import shaded_bar
from worksheets.phrases import counted

_BAR_HEIGHT = 20
_COUNTER_SPACING = 17
_GAP = 12


class FractionBars(Figure):
    """Equal bars, each cut into `parts`, of which `shaded` are filled in each bar."""

    kind: ClassVar[str] = "fraction_bars"
    bars: int = Field(ge=1, le=24)
    parts: int = Field(ge=1, le=24)
    shaded: int = Field(ge=0)

    @model_validator(mode="after")
    def _shading_fits(self) -> Self:
        if self.shaded > self.parts:
            raise ValueError("more parts are shaded than a bar has")
        return self

    def shapes(self) -> Iterator[Shape]:
        width = 200 if self.bars <= 4 or self.parts > 12 else 132
        columns = min(ceil(self.bars / 4), MAX_WIDTH // (width + _GAP))
        for bar in range(self.bars):
            row, column = divmod(bar, columns)
            x, y = column * (width + 1.5 * _GAP), -row * (_BAR_HEIGHT + _GAP)
            yield from shaded_bar(x, y, width, _BAR_HEIGHT, self.parts, self.shaded)

    def describe(self) -> str:
        bars = "1 bar," if self.bars == 1 else f"{self.bars} bars of the same size, each"
        cut = f"cut into {self.parts} equal parts" if self.parts > 1 else "in one piece"
        if not self.shaded:
            return f"{bars} {cut}. Nothing is shaded."
        shaded = counted(self.shaded, "part is", "parts are")
        return f"{bars} {cut}. {shaded} shaded{' in each bar' if self.bars > 1 else ''}."

    def given_numbers(self) -> list[int | Fraction]:
        shading: list[int | Fraction] = [self.shaded, Fraction(self.shaded, self.parts)]
        return [self.bars, self.parts, Fraction(1, self.parts), *(shading if self.shaded else [])]


class FractionSet(Figure):
    """Counters in equal ringed groups."""

    kind: ClassVar[str] = "fraction_set"
    items: int = Field(ge=1, le=144)
    groups: int = Field(ge=1, le=24)

    @model_validator(mode="after")
    def _groups_are_equal(self) -> Self:
        if self.items % self.groups:
            raise ValueError("the items do not make equal groups")
        return self

    def shapes(self) -> Iterator[Shape]:
        each = self.items // self.groups
        across = ceil(each / int(sqrt(each)))
        width = across * _COUNTER_SPACING + _GAP
        height = ceil(each / across) * _COUNTER_SPACING + _GAP
        rows_of_rings = ceil(self.groups / (MAX_WIDTH // (width + _GAP)))
        for group in range(self.groups):
            row, column = divmod(group, ceil(self.groups / rows_of_rings))
            x, top = column * (width + _GAP), -row * (height + _GAP)
            yield box(x, top - height, width, height, fill=None, corner=14)
            inset = (_GAP + _COUNTER_SPACING) / 2
            for counter in range(each):
                down, along = divmod(counter, across)
                yield disc(
                    x + inset + along * _COUNTER_SPACING, top - inset - down * _COUNTER_SPACING, 6, SHADE
                )

    def describe(self) -> str:
        # The size of a group is often the answer.
        groups = counted(self.groups, "ringed group", "equal ringed groups")
        return f"{counted(self.items, 'counter')} in {groups}."

    def given_numbers(self) -> list[int]:
        return [self.items, self.groups, self.items // self.groups]
