"""Shaded parts of a whole."""

from collections.abc import Iterator
from math import ceil

from reportlab.graphics.shapes import Line, Shape

from worksheets.figures.base import SHADE, box

_HATCH_SPACING = 5


def hatched(x: float, y: float, width: float, height: float) -> Iterator[Shape]:
    """Black stripes survive a copier that drops the gray."""
    yield box(x, y, width, height, SHADE)
    first = (1 - ceil(height / _HATCH_SPACING)) * _HATCH_SPACING
    for foot in range(first, ceil(width), _HATCH_SPACING):
        start, end = max(foot, 0), min(foot + height, width)
        yield Line(x + start, y + start - foot, x + end, y + end - foot, strokeWidth=0.5, strokeLineCap=1)


def shaded_bar(x: float, y: float, width: float, height: float, parts: int, shaded: int) -> Iterator[Shape]:
    part_width = width / parts
    if shaded:
        yield from hatched(x, y, shaded * part_width, height)
    for part in range(parts):
        yield box(x + part * part_width, y, part_width, height, fill=None, line=1.2)
