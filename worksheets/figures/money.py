"""United States bills and coins, as labelled outlines."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from pydantic import Field, field_validator
from reportlab.graphics.shapes import Shape

from worksheets.figures.base import MAX_WIDTH, SHADE, Figure, box, counted, disc, label, listed
from worksheets.fonts import BOLD

# Singular, plural and diameter in points. The diameters keep the real coins' proportions.
_COINS = {
    1: ("penny", "pennies", 31),
    5: ("nickel", "nickels", 35),
    10: ("dime", "dimes", 29),
    25: ("quarter", "quarters", 40),
    50: ("half dollar", "half dollars", 50),
}
_BILLS = {100: "one", 200: "two", 500: "five", 1000: "ten", 2000: "twenty", 5000: "fifty", 10000: "hundred"}
_BILL_WIDTH, _BILL_HEIGHT = 78, 38
_ROW_HEIGHT = 54
_GAP = 8


class Money(Figure):
    """`cents` has the value of each bill and coin."""

    cents: list[int] = Field(min_length=1, max_length=30)

    @field_validator("cents")
    @classmethod
    def _pieces_exist(cls, cents: list[int]) -> list[int]:
        for value in cents:
            if value not in _COINS and value not in _BILLS:
                raise ValueError(f"no bill or coin is worth {value} cents")
        return sorted(cents, reverse=True)

    def shapes(self) -> Iterator[Shape]:
        x = y = 0
        for value in self.cents:
            width = _COINS[value][2] if value in _COINS else _BILL_WIDTH
            if x + width > MAX_WIDTH - _GAP:
                x, y = 0, y - _ROW_HEIGHT
            draw = _coin if value in _COINS else _bill
            yield from draw(x + width / 2, y, value)
            x += width + _GAP

    def describe(self) -> str:
        pieces = [
            counted(count, *_COINS[value][:2])
            if value in _COINS
            else counted(count, f"{_BILLS[value]}-dollar bill")
            for value, count in Counter(self.cents).items()
        ]
        return f"Money: {listed(pieces)}."

    def given_numbers(self) -> Iterator[int | Fraction]:
        for value, count in Counter(self.cents).items():
            yield from (Fraction(value, 100), count)
            if value in _COINS:
                yield value


def _coin(x: float, y: float, value: int) -> Iterator[Shape]:
    radius = _COINS[value][2] / 2
    yield disc(x, y, radius, SHADE, line=1.2)
    yield disc(x, y, radius - 2.5, line=0.4)
    yield label(x, y, f"{value}¢", min(12, 0.68 * radius), font=BOLD)


def _bill(x: float, y: float, value: int) -> Iterator[Shape]:
    left, bottom = x - _BILL_WIDTH / 2, y - _BILL_HEIGHT / 2
    yield box(left, bottom, _BILL_WIDTH, _BILL_HEIGHT, SHADE, line=1.2)
    yield box(left + 4, bottom + 4, _BILL_WIDTH - 8, _BILL_HEIGHT - 8, line=0.4)
    for side in (-1, 1):
        yield disc(x + side * 27, y, 3.5, SHADE, line=0.4)
    yield label(x, y, f"${value // 100}", 16, font=BOLD)
