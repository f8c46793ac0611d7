"""Tools to read a measure from: a ruler, a scale and a container."""

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Shape
from reportlab.lib.colors import black

from worksheets.figures import plane
from worksheets.figures.base import SHADE, Figure, box, disc, label
from worksheets.figures.plane import UnitName, stroke, toward
from worksheets.phrases import counted
from worksheets.plans.units import units


class Gauge(Figure):
    """Numbered from 0 to `top` in steps of `step`, with `parts` spaces in a step. It shows `reading`."""

    most_spaces: ClassVar[int]
    most_steps: ClassVar[int]
    unit: UnitName = Field(min_length=1)
    top: int = Field(ge=1, le=9_999)
    step: int = Field(ge=1)
    parts: int = Field(ge=1, le=10)
    reading: float = Field(gt=0)

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if self.top % self.step or self.reading > self.top:
            raise ValueError("the top must be a whole number of steps, and no less than the reading")
        if self._spaces > self.most_spaces or self.top > self.most_steps * self.step:
            raise ValueError(f"there is room for {self.most_steps} steps and {self.most_spaces} spaces")
        return self

    @property
    def _spaces(self) -> int:
        return self.top // self.step * self.parts

    def _marks(self) -> Iterator[tuple[float, float, str]]:
        """Each mark's share of the way to the top, its length, and its number if it has one."""
        for mark in range(self._spaces + 1):
            steps, part = divmod(mark, self.parts)
            length = {1: 1, 2: 0.75, 4: 0.55}.get(Fraction(part, self.parts).denominator, 0.38)
            yield mark / self._spaces, length, "" if part else f"{steps * self.step:,}"

    def _where(self) -> str:
        spaces = self.reading / self.step * self.parts
        nearest = round(spaces)
        steps, part = divmod(nearest, self.parts)
        near = "at" if abs(spaces - nearest) < 0.01 else "just past" if spaces > nearest else "just short of"
        mark = f"small mark number {part} after " if part else ""
        return f"{near} {mark}the {steps * self.step:,}"

    def _markings(self) -> str:
        between = f", with {counted(self.parts, 'equal space')} between numbers" if self.parts > 1 else ""
        return f"in {units()[self.unit].plural}, numbered from 0 to {self.top:,} by {self.step:,}s{between}"

    def given_numbers(self) -> list[int | Fraction]:
        space = Fraction(self.step, self.parts)
        nearest = round(self.reading / space)
        steps, part = divmod(nearest, self.parts)
        return [self.step, self.parts, space, steps * self.step, part, nearest * space]


class Ruler(Gauge):
    """A bar lies along it, from `start` to the reading."""

    kind: ClassVar[str] = "ruler"
    most_spaces: ClassVar[int] = 130
    most_steps: ClassVar[int] = 20
    start: int = Field(default=0, ge=0)

    @model_validator(mode="after")
    def _bar_has_length(self) -> Self:
        if self.start >= self.reading or self.start % self.step:
            raise ValueError("the bar must start at a number, before it ends")
        return self

    def shapes(self) -> Iterator[Shape]:
        width = min(400, 72 * self.top // self.step)
        left, right = (width * end / self.top for end in (self.start, self.reading))
        yield box(-14, -46, width + 30, 46, line=1.2)
        yield box(left, 7, right - left, 14, SHADE, line=1.4)
        yield from (stroke(complex(x, 7), complex(x), line=0.6) for x in (left, right))
        for share, length, number in self._marks():
            yield stroke(share * width, share * width - 16j * length, line=1 if number else 0.6)
            if number:
                yield label(share * width, -24, number, 10 if self.top < 1000 else 7)
        yield label(-6, -38, units()[self.unit].plural, 10, centered=False)

    def describe(self) -> str:
        return f"A ruler {self._markings()}. A bar starts at the {self.start} and ends {self._where()}."

    def given_numbers(self) -> list[int | Fraction]:
        return [*super().given_numbers(), self.start]


class Scale(Gauge):
    kind: ClassVar[str] = "scale"
    most_spaces: ClassVar[int] = 60
    most_steps: ClassVar[int] = 10

    def shapes(self) -> Iterator[Shape]:
        def at(share: float, radius: float) -> complex:
            return radius * toward(235 - 290 * share)

        yield box(-8, 74, 16, 8, SHADE)
        yield plane.face([-60 + 82j, 60 + 82j, 74 + 89j, -74 + 89j], SHADE, 1.2)
        yield box(-92, -64, 184, 138, line=1.6, corner=12)
        yield disc(0, 0, 54, line=1.2)
        # The numbers are outside the dial, where the needle cannot hide one.
        for share, length, number in self._marks():
            yield stroke(at(share, 54), at(share, 51 - 8 * length), line=1.2 if number else 0.7)
            if number:
                yield plane.beside(at(share, 54), at(share, 1), number, gap=3, size=10)
        share = self.reading / self.top
        yield stroke(0, at(share, 50), line=1.2)
        yield stroke(0, at(share, 26), line=2.6)
        yield disc(0, 0, 3, black)
        yield label(0, -42, units()[self.unit].plural, 9)

    def describe(self) -> str:
        return f"A scale with a dial {self._markings()}. The needle points {self._where()}."


class Container(Gauge):
    kind: ClassVar[str] = "container"
    most_spaces: ClassVar[int] = 30
    most_steps: ClassVar[int] = 10

    def shapes(self) -> Iterator[Shape]:
        width, height = 78, 125
        level = height * self.reading / self.top
        yield box(0, 0, width, level, SHADE, line=0.1)
        # The surface is a black line, since a copier may lose the gray.
        yield stroke(complex(0, level), complex(width, level), line=1.6)
        rim = height + 10
        yield stroke(complex(-6, rim + 5), rim * 1j, 0, width, complex(width, rim + 5), line=1.8)
        for share, length, number in self._marks():
            end = complex(width, share * height)
            yield stroke(end, end + 4 + 10 * length, line=1 if number else 0.7)
            if number:
                yield plane.beside(end + 14, 1, number, gap=3, size=10)
        yield label(width / 2, -11, units()[self.unit].plural, 11)

    def describe(self) -> str:
        return f"A container marked {self._markings()}. The top of the liquid is {self._where()}."
