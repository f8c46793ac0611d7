"""Fractions shown as shaded bars, circles or sets, with as many wholes as each needs."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby
from math import atan2, ceil, degrees, hypot, sqrt
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator
from reportlab.graphics.shapes import Line, Shape, Wedge
from reportlab.lib.colors import black, white

from worksheets.figures.base import SHADE, Figure, box, disc, label
from worksheets.figures.shading import shaded_bar
from worksheets.phrases import counted

MOST_WHOLES = 4
_ROW_WIDTH = 370
_GAP = 10
_BAR_HEIGHT = 22
_RADIUS = 36
_COUNTER = 18
_NOUNS = {"bar": ("bar", "equal part"), "circle": ("circle", "equal part"), "set": ("frame", "counter")}


class Row(BaseModel):
    """`shaded` parts, of which `parts` make one whole. The label is the fraction, if the child is told it."""

    model_config = ConfigDict(frozen=True)

    parts: int = Field(ge=2, le=12)
    shaded: int = Field(ge=0)
    label: str = Field(default="", pattern=r"^[\d /.]{0,7}$")

    @property
    def wholes(self) -> list[int]:
        """How many parts are shaded in each whole."""
        return [min(self.parts, left) for left in range(self.shaded, 0, -self.parts)] or [0]


class ShadedWholes(Figure):
    """All wholes are of one size and line up, so that rows can be compared."""

    kind: ClassVar[str] = "shaded_wholes"

    shape: Literal["bar", "circle", "set"]
    rows: list[Row] = Field(min_length=1, max_length=4)

    @field_validator("rows")
    @classmethod
    def _fit(cls, rows: list[Row]) -> list[Row]:
        if any(row.shaded > MOST_WHOLES * row.parts for row in rows):
            raise ValueError(f"at most {MOST_WHOLES} wholes fit in a row")
        return rows

    def shapes(self) -> Iterator[Shape]:
        most = max(len(row.wholes) for row in self.rows)
        width, height = {
            "bar": (min(240, _ROW_WIDTH // most - _GAP), _BAR_HEIGHT),
            "circle": (2 * _RADIUS, 2 * _RADIUS),
            "set": (4 * _COUNTER + _GAP, 3 * _COUNTER + _GAP),
        }[self.shape]
        draw = {"bar": _bar, "circle": _circle, "set": _set}[self.shape]
        for index, row in enumerate(self.rows):
            y = -index * (height + _GAP)
            if row.label:
                yield label(-30, y, row.label, 12)
            for whole, shaded in enumerate(row.wholes):
                yield from draw(whole * (width + _GAP), y, width, row.parts, shaded)

    def describe(self) -> str:
        whole, part = _NOUNS[self.shape]
        sentences = []
        for index, row in enumerate(self.rows, 1):
            *full, last = row.wholes
            text = f"{counted(len(row.wholes), whole)} with {row.parts} {part}s{' each' * bool(full)}. "
            if full:
                text += (
                    f"{counted(len(full), f'{whole} is', f'{whole}s are')} fully shaded, and in the last, "
                )
            lead = f"Row {index}{f', labeled {row.label}' * bool(row.label)}: " if len(self.rows) > 1 else ""
            sentences.append(f"{lead}{text}{counted(last, f'{part} is', f'{part}s are')} shaded.")
        same_size = len(self.rows) > 1 and self.shape != "set"
        return " ".join([*sentences, *[f"The {whole}s are all the same size."] * same_size])

    def given_numbers(self) -> Iterator[int | Fraction]:
        for row in self.rows:
            yield from (row.parts, row.shaded, Fraction(1, row.parts), Fraction(row.shaded, row.parts))


def _bar(x: float, y: float, width: float, parts: int, shaded: int) -> Iterator[Shape]:
    return shaded_bar(x, y - _BAR_HEIGHT / 2, width, _BAR_HEIGHT, parts, shaded)


def _circle(x: float, y: float, width: float, parts: int, shaded: int) -> Iterator[Shape]:
    center, sweep = x + width / 2, 360 / parts
    for index in range(parts):
        end = 90 - index * sweep
        fill = SHADE if index < shaded else white
        yield Wedge(center, y, _RADIUS, end - sweep, end, fillColor=fill, strokeColor=black, strokeWidth=1.2)
    # Stripes survive a copier that drops the gray. Each is traced in small steps and kept where it is shaded.
    steps = [step / 2 for step in range(-2 * _RADIUS, 2 * _RADIUS)]
    for offset in range(-2 * _RADIUS, 2 * _RADIUS, 5):
        points = [(along, along + offset) for along in steps if hypot(along, along + offset) < _RADIUS]
        for is_shaded, run in groupby(points, lambda point: degrees(atan2(*point)) % 360 < shaded * sweep):
            if is_shaded:
                (x1, y1), (x2, y2) = min(stripe := list(run)), max(stripe)
                yield Line(center + x1, y + y1, center + x2, y + y2, strokeWidth=0.5)


def _set(x: float, y: float, width: float, parts: int, shaded: int) -> Iterator[Shape]:
    across = min(4, ceil(parts / int(sqrt(parts))))
    down = ceil(parts / across)
    top = y + down * _COUNTER / 2
    yield box(x, top - down * _COUNTER - 5, across * _COUNTER + 10, down * _COUNTER + 10, None, corner=12)
    for index in range(parts):
        row, column = divmod(index, across)
        fill = black if index < shaded else white
        yield disc(x + 5 + (column + 0.5) * _COUNTER, top - (row + 0.5) * _COUNTER, 6.5, fill)
