"""The bare numbers that a written quantity may stand for."""

from collections.abc import Iterable
from fractions import Fraction

from worksheets.checks.parsing.quantity import HALF_DAY, Quantity, clock_period
from worksheets.checks.parsing.units import HOUR, MINUTE


def meanings(number: Quantity) -> set[Fraction]:
    """The bare numbers that stand for this very amount: 75 and 0.75 for 75¢."""
    if number.form == "clock":
        return {number.value % HALF_DAY}
    if number.is_money:
        return {number.value, number.base, number.base / 100}
    return {number.value, number.value * 100} if number.form == "percent" else {number.value}


def all_meanings(numbers: Iterable[Quantity]) -> set[Fraction]:
    return {value for number in numbers for value in meanings(number)}


def ingredients(number: Quantity) -> set[Fraction]:
    """Its meanings, and the numbers written inside it: 2, 3, 4 and 3/4 for 2 3/4."""
    found = meanings(number) | {part.value for part in number.parts}
    if number.written:
        whole, top, bottom = number.written
        found |= {*map(Fraction, (whole, top, bottom, whole * bottom + top)), Fraction(top, bottom)}
    if number.form == "clock":
        hours, seconds = divmod(number.value % HALF_DAY, HOUR.size)
        found |= {Fraction(hours or 12), seconds / MINUTE.size}
    return found


def follows_from(value: Fraction, known: set[Fraction]) -> bool:
    """Whether one operation on two known numbers gives it."""
    return any(
        other in known
        for number in known
        if number and value
        for other in (value - number, value + number, value / number, value * number)
    )


def same_amount(first: Quantity, second: Quantity) -> bool:
    if first.form == "clock" or second.form == "clock":
        return first.form == second.form and (first.value - second.value) % clock_period(first, second) == 0
    if first.unit and second.unit and first.unit.dimension == second.unit.dimension:
        return first.base == second.base
    return bool(meanings(first) & meanings(second))
