"""Strokes and labels for figures with slanting lines. A point is a complex number, x + yj."""

import cmath
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field
from reportlab.graphics.shapes import Polygon, PolyLine, String
from reportlab.lib.colors import Color, black

from worksheets.figures.base import label
from worksheets.figures.captions import width_of
from worksheets.plans.units import units

LABEL_SIZE = 12
LETTERS = "ABCDEFGHIJKL"
# For things to pick from. A to D would be confused with the letters of multiple choice.
CHOICES = "WXYZ"
# Stored coordinates are rounded, so directions this close, in degrees, are the same.
SAME_DIRECTION = 0.2


def _known(unit: str) -> str:
    if unit and unit not in units():
        raise ValueError("no such unit")
    return unit


UnitName = Annotated[str, AfterValidator(_known)]
Coordinate = Annotated[float, Field(ge=-10_000, le=10_000)]
Point = tuple[Coordinate, Coordinate]
# A number as it is printed, a question mark, or nothing.
Measure = Annotated[str, Field(pattern=r"^(?:\d{1,4}(?:\.\d{1,2})?|\d,\d{3}|\?|)$")]


def toward(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def direction(vector: complex) -> complex:
    return vector / abs(vector)


def between(first: complex, second: complex) -> float:
    """The angle between two directions, from 0 to 180 degrees."""
    return abs(math.degrees(cmath.phase(second / first)))


def scale_to_fit(points: Sequence[complex], width: float, height: float) -> float:
    across = max(p.real for p in points) - min(p.real for p in points)
    up = max(p.imag for p in points) - min(p.imag for p in points)
    return 1 / max(across / width, up / height)


def _flat(points: Iterable[complex]) -> list[float]:
    return [round(value, 2) for point in points for value in (point.real, point.imag)]


def stroke(*points: complex, line: float = 1, dashed: bool = False) -> PolyLine:
    dashes = [4, 3] if dashed else []
    return PolyLine(_flat(points), strokeWidth=line, strokeDashArray=dashes, strokeLineJoin=1)


def face(points: Iterable[complex], fill: Color | None = None, line: float = 1.6) -> Polygon:
    return Polygon(_flat(points), fillColor=fill, strokeColor=black, strokeWidth=line, strokeLineJoin=1)


def arc(center: complex, radius: float, start: float, sweep: float) -> list[complex]:
    return [center + radius * toward(start + sweep * step / 32) for step in range(33)]


def arrowhead(tip: complex, heading: complex) -> Polygon:
    return face([tip, tip - heading * (7 + 3j), tip - heading * (7 - 3j)], black, 0.5)


def square_corner(corner: complex, first: complex, second: complex, size: float = 9) -> PolyLine:
    first, second = size * direction(first), size * direction(second)
    return stroke(corner + first, corner + first + second, corner + second)


def reach(text: str, heading: complex, size: float = LABEL_SIZE) -> float:
    """How far a label extends from its middle in a direction."""
    return abs(heading.real) * width_of(text, size=size) / 2 + abs(heading.imag) * 0.4 * size


def beside(point: complex, heading: complex, text: str, gap: float = 5, size: float = LABEL_SIZE) -> String:
    """A label that keeps clear of any line that passes through the point square to the heading."""
    heading = direction(heading)
    middle = point + heading * (gap + reach(text, heading, size))
    return label(middle.real, middle.imag, text, size)


def with_unit(measure: str, unit: str) -> str:
    if not unit or measure == "?":
        return measure
    return f"{measure} {units()[unit].short or units()[unit].plural}"


def spoken(measure: str, unit: str) -> str:
    if measure == "?":
        return "a question mark"
    return f"{measure} {unit if measure == '1' else units()[unit].plural}" if unit else measure


def degrees_printed(measure: str) -> str:
    return measure if measure in ("", "?") else f"{measure}°"


def degrees_spoken(measure: str) -> str:
    return spoken(degrees_printed(measure), "")


def values_of(measures: Iterable[str]) -> Iterator[Fraction]:
    return (Fraction(measure.replace(",", "")) for measure in measures if re.match(r"\d", measure))
