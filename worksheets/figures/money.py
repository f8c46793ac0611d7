"""United States bills and coins, as labelled outlines: one collection, or two to compare."""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field
from reportlab.graphics.shapes import Line, Shape

from worksheets.figures.base import MAX_WIDTH, SHADE, Figure, box, disc, label, listed
from worksheets.figures.captions import width_of
from worksheets.fonts import BOLD
from worksheets.phrases import counted

# Singular, plural and diameter in points. The diameters keep the real coins' proportions.
_COINS = {
    1: ("penny", "pennies", 31),
    5: ("nickel", "nickels", 35),
    10: ("dime", "dimes", 29),
    25: ("quarter", "quarters", 40),
    50: ("half dollar", "half dollars", 50),
}
_RIDGED = (10, 25, 50)
_BILLS = {100: "one", 200: "two", 500: "five", 1000: "ten", 2000: "twenty", 5000: "fifty", 10000: "hundred"}
_BILL_WIDTH, _BILL_HEIGHT = 78, 38
_ROW_HEIGHT = 54
_GAP = 8
_PADDING = 8
_TITLE_SIZE, _TITLE_HEIGHT = 12, 20


def _largest_first(cents: list[int]) -> list[int]:
    for value in cents:
        if value not in _COINS and value not in _BILLS:
            raise ValueError(f"no bill or coin is worth {value} cents")
    return sorted(cents, reverse=True)


_Pieces = Annotated[list[int], AfterValidator(_largest_first)]


class Money(Figure):
    """`cents` has the value of each bill and coin."""

    kind: ClassVar[str] = "money"
    cents: _Pieces = Field(min_length=1, max_length=30)

    def shapes(self) -> Iterator[Shape]:
        for x, y, value in _places(self.cents, MAX_WIDTH - _GAP):
            yield from _piece(x, y, value)

    def describe(self) -> str:
        return f"Money: {_in_words(self.cents)}."

    def given_numbers(self) -> Iterator[int | Fraction]:
        return _numbers(self.cents)


class MoneySets(Figure):
    """Two collections, each in a frame under its label. `cents` is as for `Money`, once for each."""

    kind: ClassVar[str] = "money_sets"
    labels: list[Annotated[str, Field(min_length=1, max_length=80)]] = Field(min_length=2, max_length=2)
    cents: list[Annotated[_Pieces, Field(min_length=1, max_length=12)]] = Field(min_length=2, max_length=2)

    def shapes(self) -> Iterator[Shape]:
        room = MAX_WIDTH - _GAP - 2 * _PADDING
        sets = [list(_places(cents, room)) for cents in self.cents]
        titles = [width_of(title, BOLD, _TITLE_SIZE) for title in self.labels]
        # The frames are equally wide, so that neither hints at holding more.
        width = min(room, max(*titles, *(x + _width(value) / 2 for each in sets for x, _, value in each)))
        top = 0.0
        for title, title_width, places in zip(self.labels, titles, sets, strict=True):
            height = _TITLE_HEIGHT + _ROW_HEIGHT - places[-1][1]
            yield box(-_PADDING, top - height, width + 2 * _PADDING, height, None, line=0.8, corner=6)
            size = _TITLE_SIZE * min(1, room / title_width)
            yield label(0, top - _TITLE_HEIGHT / 2 - 2, title, size, font=BOLD, centered=False)
            for x, y, value in places:
                yield from _piece(x, top - _TITLE_HEIGHT - _ROW_HEIGHT / 2 + 1 + y, value)
            top -= height + _GAP

    def describe(self) -> str:
        sets = (f"{title}: {_in_words(cents)}." for title, cents in zip(self.labels, self.cents, strict=True))
        return f"Two sets of money. {' '.join(sets)}"

    def given_numbers(self) -> Iterator[int | Fraction]:
        for cents in self.cents:
            yield from _numbers(cents)


def _in_words(cents: list[int]) -> str:
    return listed(
        [
            counted(count, *_COINS[value][:2])
            if value in _COINS
            else counted(count, f"{_BILLS[value]}-dollar bill")
            for value, count in Counter(cents).items()
        ]
    )


def _numbers(cents: list[int]) -> Iterator[int | Fraction]:
    for value, count in Counter(cents).items():
        yield from (Fraction(value, 100), count)
        if value in _COINS:
            yield value


def _width(value: int) -> int:
    return _COINS[value][2] if value in _COINS else _BILL_WIDTH


def _places(cents: list[int], room: int) -> Iterator[tuple[float, int, int]]:
    """The middle of each piece, and its value, in rows that run down from zero."""
    x = y = 0
    for value in cents:
        if x + _width(value) > room:
            x, y = 0, y - _ROW_HEIGHT
        yield x + _width(value) / 2, y, value
        x += _width(value) + _GAP


def _piece(x: float, y: float, value: int) -> Iterator[Shape]:
    return _coin(x, y, value) if value in _COINS else _bill(x, y, value)


def _coin(x: float, y: float, value: int) -> Iterator[Shape]:
    """As in the hand, dimes and quarters have ridged edges, and a penny is darker than the rest."""
    radius = _COINS[value][2] / 2
    inner = radius - 3
    yield disc(x, y, radius, SHADE, line=1.2)
    yield disc(x, y, inner, SHADE, line=0.4) if value == 1 else disc(x, y, inner, line=0.4)
    ridges = round(2 * radius) if value in _RIDGED else 0
    for ridge in range(ridges):
        across, up = math.cos(math.tau * ridge / ridges), math.sin(math.tau * ridge / ridges)
        yield Line(x + inner * across, y + inner * up, x + radius * across, y + radius * up, strokeWidth=0.5)
    yield label(x, y, f"{value}¢", min(12, 0.68 * radius), font=BOLD)


def _bill(x: float, y: float, value: int) -> Iterator[Shape]:
    left, bottom = x - _BILL_WIDTH / 2, y - _BILL_HEIGHT / 2
    yield box(left, bottom, _BILL_WIDTH, _BILL_HEIGHT, SHADE, line=1.2)
    yield box(left + 4, bottom + 4, _BILL_WIDTH - 8, _BILL_HEIGHT - 8, line=0.4)
    for side in (-1, 1):
        yield disc(x + side * 27, y, 3.5, SHADE, line=0.4)
    yield label(x, y, f"${value // 100}", 16, font=BOLD)
