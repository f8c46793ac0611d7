"""Pictographs, bar graphs and line graphs: an amount for each of a few categories."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Line, Shape, Wedge
from reportlab.lib.colors import Color, black

from worksheets.figures.base import SHADE, Figure, box, disc, label
from worksheets.figures.captions import (
    SIZE,
    Caption,
    Name,
    heading,
    height_of,
    paragraph,
    upright,
    width_of,
)
from worksheets.fonts import BOLD
from worksheets.phrases import counted

MOST_SPACES = 12
_DARK = Color(0.45, 0.45, 0.45)
_SYMBOL_SPACING = 19
_WIDEST_PLOT = 340


class Pictograph(Figure):
    """`symbols` counts each row's circles, in halves. A row or a `key` of None is for the child to fill."""

    kind: ClassVar[str] = "pictograph"

    title: Caption
    category_label: Caption
    value_label: Caption
    categories: list[Name] = Field(min_length=2, max_length=8)
    symbols: list[Annotated[float, Field(ge=0, le=MOST_SPACES, multiple_of=0.5)] | None]
    key: Literal[1, 2, 5, 10] | None

    @model_validator(mode="after")
    def _rows_can_be_read(self) -> Self:
        if len(self.symbols) != len(self.categories):
            raise ValueError("each category needs one count of symbols")
        if self.key in (1, 5) and any(count % 1 for count in self.symbols if count):
            raise ValueError("half a symbol must stand for a whole number")
        return self

    def shapes(self) -> Iterator[Shape]:
        names = min(
            140, max(50, *(width_of(name, BOLD) + 1 for name in (self.category_label, *self.categories)))
        )
        longest = max(count or 0 for count in self.symbols)
        # A row to be filled has room to spare, so that its width gives nothing away.
        across = _SYMBOL_SPACING * (MOST_SPACES if None in self.symbols else max(9, longest + 1)) + 8
        top = (
            max(height_of(self.category_label, names, BOLD), height_of(self.value_label, across - 8, BOLD))
            + 6
        )
        for left, width, text in (
            (-names - 12, names + 12, self.category_label),
            (0, across, self.value_label),
        ):
            yield box(left, 0, width, top, SHADE, line=0.8)
            yield from paragraph(left + width / 2, top - 3, text, width - 8, BOLD)
        yield from heading(-names - 12, across, top, self.title)
        bottom = 0
        for name, count in zip(self.categories, self.symbols, strict=True):
            height = height_of(name, names) + 9
            bottom -= height
            yield box(-names - 12, bottom, names + 12, height, line=0.8)
            yield box(0, bottom, across, height, line=0.8)
            yield from paragraph(-names / 2 - 6, bottom + height - 4.5, name, names)
            yield from _symbols(13, bottom + height / 2, count)
        yield label(-names - 12, bottom - 14, "Key:", SIZE, font=BOLD, centered=False)
        yield disc(-names + 24, bottom - 14, 7, _DARK)
        yield label(-names + 36, bottom - 14, f"stands for {self.key or '?'}", SIZE, centered=False)

    def describe(self) -> str:
        rows = "; ".join(
            f"{name}: {_symbols_in_words(count)}"
            for name, count in zip(self.categories, self.symbols, strict=True)
        )
        key = f"Each circle stands for {self.key}." if self.key else "The key is not filled in."
        return f'A pictograph titled "{self.title}". {self.value_label}, shown by circles. {rows}. {key}'

    def given_numbers(self) -> list[int | Fraction]:
        counts = [Fraction(count) for count in self.symbols if count is not None]
        key = [self.key, Fraction(self.key, 2), *(count * self.key for count in counts)] if self.key else []
        return [*counts, *map(int, counts), *key]


def _symbols(x: float, y: float, count: float | None) -> Iterator[Shape]:
    if count is None:
        yield label(x, y, "?", SIZE, font=BOLD)
        return
    for place in range(int(count)):
        yield disc(x + place * _SYMBOL_SPACING, y, 7, _DARK)
    if count % 1:
        yield Wedge(x + int(count) * _SYMBOL_SPACING, y, 7, 90, 270, fillColor=_DARK, strokeColor=black)


def _symbols_in_words(count: float | None) -> str:
    if count is None:
        return "not filled in"
    return counted(int(count), "circle") + (" and a half circle" if count % 1 else "")


class _ScaledGraph(Figure):
    """The scale counts by `step` from 0 to `top`. A value of None is for the child to draw."""

    title: Caption
    category_label: Caption
    value_label: Caption
    categories: list[Name] = Field(min_length=2, max_length=10)
    values: list[Annotated[int, Field(ge=0)] | None]
    step: int = Field(ge=1, le=100_000)
    top: int = Field(ge=1)

    @model_validator(mode="after")
    def _values_can_be_read(self) -> Self:
        if len(self.values) != len(self.categories):
            raise ValueError("each category needs one value")
        if self.top % self.step or self.top > MOST_SPACES * self.step:
            raise ValueError(f"the top of the scale is a whole number of steps, {MOST_SPACES} at most")
        if any(value > self.top or 2 * value % self.step for value in self.values if value):
            raise ValueError("each value lies on a line of the scale, or halfway between two")
        return self

    @property
    def _slot(self) -> float:
        """The width that each category gets."""
        return min(
            max(44, *(width_of(name) + 8 for name in self.categories)), 80, _WIDEST_PLOT / len(self.values)
        )

    def _height(self, value: int) -> float:
        spaces = self.top // self.step
        return value / self.step * max(13, 120 // spaces)

    def _points(self) -> list[tuple[float, float] | None]:
        return [
            None if value is None else ((place + 0.5) * self._slot, self._height(value))
            for place, value in enumerate(self.values)
        ]

    def _frame(self) -> Iterator[Shape]:
        slot, width, height = self._slot, self._slot * len(self.values), self._height(self.top)
        for value in range(0, self.top + 1, self.step):
            y, text = self._height(value), f"{value:,}"
            yield Line(-3, y, width, y, strokeWidth=0.4 if value else 1.2)
            yield label(-6 - width_of(text), y, text, SIZE, centered=False)
        # A child who is asked how many grid spaces a missing bar takes could count these lines too.
        if None not in self.values and any(value % self.step for value in self.values if value):
            for y in map(self._height, range(self.step // 2, self.top, self.step)):
                yield Line(0, y, width, y, strokeWidth=0.3, strokeDashArray=[1, 3])
        yield Line(0, 0, 0, height, strokeWidth=1.2)
        # All the names shrink together, so that none looks more important than the rest.
        longest = max(width_of(word) for name in self.categories for word in (*name.split(), "0"))
        size = SIZE * min(1, (slot - 4) / longest)
        for place, name in enumerate(self.categories):
            yield from paragraph((place + 0.5) * slot, -4, name, slot - 4, size=size)
            if self.values[place] is None:
                yield label((place + 0.5) * slot + 5, 6, "?", SIZE, font=BOLD)
        names = max(height_of(name, slot - 4, size=size) for name in self.categories)
        yield from paragraph(width / 2, -7 - names, self.category_label, max(width, 160), BOLD)
        yield upright(-11 - width_of(f"{self.top:,}"), height / 2, self.value_label, height + 8)
        yield from heading(0, width, height + 3, self.title)

    def _described(self, name: str, mark: str) -> str:
        """In grid spaces, since reading the scale is part of the work."""
        marks = "; ".join(
            f"{category}: {'not drawn' if value is None else f'{value / self.step:g}'}"
            for category, value in zip(self.categories, self.values, strict=True)
        )
        return (
            f'A {name} titled "{self.title}". Its scale, "{self.value_label}", starts at 0 and goes up by '
            f"{self.step:,} with each grid space. The height of each {mark}, in grid spaces: {marks}."
        )

    def given_numbers(self) -> list[int]:
        return [*(value for value in self.values if value is not None), self.step]


class BarGraph(_ScaledGraph):
    kind: ClassVar[str] = "bar_graph"

    def shapes(self) -> Iterator[Shape]:
        yield from self._frame()
        width = min(30, 0.6 * self._slot)
        for x, y in filter(None, self._points()):
            yield box(x - width / 2, 0, width, y, SHADE, line=1.5)

    def describe(self) -> str:
        return self._described("bar graph", "bar")


class LineGraph(_ScaledGraph):
    kind: ClassVar[str] = "line_graph"

    def shapes(self) -> Iterator[Shape]:
        points = self._points()
        for x in ((place + 0.5) * self._slot for place in range(len(points))):
            yield Line(x, -3, x, self._height(self.top), strokeWidth=0.4, strokeDashArray=[1, 2])
        yield from self._frame()
        for start, end in pairwise(points):
            if start and end:
                yield Line(*start, *end, strokeWidth=1.6)
        for x, y in filter(None, points):
            yield disc(x, y, 2.8, black)

    def describe(self) -> str:
        return self._described("line graph", "point")
