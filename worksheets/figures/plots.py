"""Line plots and stem-and-leaf plots: every value of a data set, in order."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Line, Shape

from worksheets.figures.base import Figure, label
from worksheets.figures.captions import (
    SIZE,
    Caption,
    Name,
    amount_in,
    heading,
    height_of,
    paragraph,
    width_of,
)
from worksheets.fonts import BOLD
from worksheets.phrases import counted

_ROW = 15
_MOST_STEMS = 10
_MOST_LEAVES = 15


class LinePlot(Figure):
    """`counts` has the Xs over each tick; None is for the child to draw. An X is one `mark_label`."""

    kind: ClassVar[str] = "line_plot"

    title: Caption
    value_label: Caption
    mark_label: Name
    ticks: list[Annotated[str, Field(max_length=8)]] = Field(min_length=2, max_length=12)
    counts: list[Annotated[int, Field(ge=0, le=12)] | None]

    @model_validator(mode="after")
    def _is_a_number_line(self) -> Self:
        if len(self.counts) != len(self.ticks):
            raise ValueError("each tick needs one count")
        gaps = {right - left for left, right in pairwise(self._amounts)}
        if len(self._amounts) < len(self.ticks) or len(gaps) > 1 or min(gaps) <= 0:
            raise ValueError("the ticks are numbers that go up in equal steps")
        return self

    @property
    def _amounts(self) -> list[Fraction]:
        return [amount for tick in self.ticks if (amount := amount_in(tick)) is not None]

    def shapes(self) -> Iterator[Shape]:
        slot = min(max(30, *(width_of(tick) + 14 for tick in self.ticks)), 420 / len(self.ticks))
        width = slot * len(self.ticks)
        yield Line(0, 0, width, 0, strokeWidth=1.2)
        for place, (tick, count) in enumerate(zip(self.ticks, self.counts, strict=True)):
            x = (place + 0.5) * slot
            yield Line(x, -4, x, 4)
            yield from _tick_label(x, tick, slot - 6)
            for row, mark in enumerate("?" if count is None else "X" * count):
                yield label(x, 12 + 12 * row, mark, 12, font=BOLD)
        room = max(width, 240)
        under = -32 if any("/" in tick for tick in self.ticks) else -22
        yield from paragraph(width / 2, under, self.value_label, room, BOLD)
        below = under - 3 - height_of(self.value_label, room, BOLD)
        yield from paragraph(width / 2, below, f"Key: each X stands for 1 {self.mark_label}", room)
        tallest = max(count or 0 for count in self.counts) + 2 * (None in self.counts)
        yield from heading(0, width, 8 + 12 * tallest, self.title)

    def describe(self) -> str:
        stacks = "; ".join(
            f"at {tick}, {'not drawn' if count is None else counted(count, 'X')}"
            for tick, count in zip(self.ticks, self.counts, strict=True)
        )
        return (
            f'A line plot titled "{self.title}". Its number line, "{self.value_label}", has: {stacks}. '
            f"Each X stands for 1 {self.mark_label}."
        )

    def given_numbers(self) -> list[int | Fraction]:
        return [*self._amounts, *filter(None, self.counts)]


def _tick_label(x: float, tick: str, room: float) -> Iterator[Shape]:
    """A fraction is stacked, since 1 1/4 in a row of ticks looks like 11/4."""
    if "/" not in tick:
        yield label(x, -13, tick, SIZE * min(1, room / width_of(tick)))
        return
    wholes, _, fraction = tick.rpartition(" ")
    top, bottom = fraction.split("/")
    half = max(width_of(top), width_of(bottom)) / 2
    if wholes:
        yield label(x - half - 1, -17, wholes, SIZE)
        x += width_of(wholes) / 2 + 1
    yield label(x, -11, top, 9)
    yield Line(x - half, -17, x + half, -17, strokeWidth=0.6)
    yield label(x, -23, bottom, 9)


class StemAndLeaf(Figure):
    """The leaves are ones digits. Those of `blank_stem` are left for the child to write."""

    kind: ClassVar[str] = "stem_and_leaf"

    title: Caption
    unit_label: Caption
    values: list[Annotated[int, Field(ge=0, le=999)]] = Field(min_length=2, max_length=30)
    blank_stem: int | None = Field(default=None, ge=0, le=99)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if any(value // 10 == self.blank_stem for value in self.values):
            raise ValueError("the blank stem has no values")
        if len(self._rows) > _MOST_STEMS or max(map(len, self._rows.values())) > _MOST_LEAVES:
            raise ValueError(f"there are {_MOST_STEMS} stems at most, each with up to {_MOST_LEAVES} leaves")
        return self

    @property
    def _rows(self) -> dict[int, list[str]]:
        stems = [value // 10 for value in self.values] + (
            [] if self.blank_stem is None else [self.blank_stem]
        )
        return {
            stem: ["?"]
            if stem == self.blank_stem
            else [str(v % 10) for v in sorted(self.values) if v // 10 == stem]
            for stem in range(min(stems), max(stems) + 1)
        }

    @property
    def _key(self) -> str:
        # Not the least or the greatest value, which a question may ask for.
        example = sorted(self.values)[len(self.values) // 3]
        return f"Key: {example // 10} | {example % 10} means {example} {self.unit_label}"

    def shapes(self) -> Iterator[Shape]:
        rows = self._rows
        width, bottom = 13 * max(7, *map(len, rows.values())) + 12, -_ROW * len(rows) - 3
        yield label(-20, 9, "Stem", SIZE, font=BOLD)
        yield label(9, 9, "Leaf", SIZE, font=BOLD, centered=False)
        yield Line(-42, 0, width, 0, strokeWidth=1.2)
        yield Line(0, 17, 0, bottom, strokeWidth=1.2)
        for row, (stem, leaves) in enumerate(rows.items()):
            y = -10 - _ROW * row
            yield label(-20, y, str(stem), 11)
            for place, leaf in enumerate(leaves):
                yield label(12 + 13 * place, y, leaf, 11)
        yield from paragraph((width - 42) / 2, bottom - 5, self._key, 260)
        yield from heading(-42, width, 17, self.title)

    def describe(self) -> str:
        rows = " ".join(
            f"Stem {stem}: {'not filled in' if leaves == ['?'] else ', '.join(leaves) or 'no leaves'}."
            for stem, leaves in self._rows.items()
        )
        return f'A stem-and-leaf plot titled "{self.title}", with these leaves. {rows} {self._key}.'

    def given_numbers(self) -> list[int]:
        return [*self.values, *(len(leaves) for leaves in self._rows.values() if leaves)]
