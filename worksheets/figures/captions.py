"""The words on tables and graphs, which come from a story and may be of any length."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

from pydantic import Field
from reportlab.graphics.shapes import Group, Shape
from reportlab.lib.utils import simpleSplit

from worksheets.figures.base import MAX_WIDTH, label
from worksheets.fonts import BOLD, REGULAR, load_font

Caption = Annotated[str, Field(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f]*$")]
Name = Annotated[str, Field(min_length=1, max_length=48, pattern=r"^[^\x00-\x1f]*$")]
SIZE = 10
LEADING = 12
_AMOUNT = re.compile(r"\$?(?:(?:(\d{1,9}) )?(\d{1,9}/[1-9]\d{0,3})|(\d[\d,]{0,14}(?:\.\d{1,6})?))")


def width_of(text: str, font: str = REGULAR, size: float = SIZE) -> float:
    return load_font(font).stringWidth(text, size)


def wrapped(text: str, width: float, font: str = REGULAR, size: float = SIZE) -> list[str]:
    return simpleSplit(text, load_font(font).fontName, size, width)


def paragraph(
    x: float, top: float, text: str, width: float, font: str = REGULAR, size: float = SIZE
) -> Iterator[Shape]:
    """Lines centered on `x`, hanging from `top`. A word that is too long for a line is set smaller."""
    for row, line in enumerate(wrapped(text, width, font, size)):
        fitted = size * min(1, width / width_of(line, font, size))
        yield label(x, top - (row + 0.5) * LEADING, line, fitted, font=font)


def height_of(text: str, width: float, font: str = REGULAR, size: float = SIZE) -> int:
    return LEADING * len(wrapped(text, width, font, size))


def heading(left: float, right: float, bottom: float, text: str) -> Iterator[Shape]:
    """A title over whatever lies between `left` and `right`."""
    width = min(max(right - left, 260), MAX_WIDTH - 8)
    yield from paragraph(
        (left + right) / 2, bottom + 6 + height_of(text, width, BOLD, 11), text, width, BOLD, 11
    )


def upright(right: float, middle: float, text: str, length: float) -> Group:
    """An axis label that reads from bottom to top."""
    group = Group(*paragraph(0, height_of(text, length, BOLD), text, length, BOLD))
    group.translate(right, middle)
    group.rotate(90)
    return group


def amount_in(text: str) -> Fraction | None:
    """The value of a cell or tick that is just a number, such as 1,250 or 2 3/4."""
    match = _AMOUNT.fullmatch(text)
    if not match:
        return None
    return int(match[1] or 0) + Fraction(match[2] or match[3].replace(",", ""))
