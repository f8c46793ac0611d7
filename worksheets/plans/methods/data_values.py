"""The values of a data set or a pattern."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction

from worksheets.plans.quantity import Quantity, mixed_number, whole
from worksheets.plans.toolbox import Slip, need, slips_of

Data = tuple[Quantity, ...]


def wholes(values: Iterable[int]) -> Data:
    return tuple(map(whole, values))


def whole_slips(right: int, wrong: Iterable[tuple[int, str]]) -> tuple[Slip, ...]:
    """Those that are above zero, and not right by chance."""
    return slips_of((whole(number), cause) for number, cause in wrong if 0 < number != right)


def ints(data: Data) -> list[int]:
    need(all(number.value.denominator == 1 for number in data))
    return [int(number.value) for number in data]


def in_order(data: Data) -> list[Quantity]:
    return sorted(data, key=lambda number: number.value)


def written_like(data: Data) -> Callable[[Fraction], Quantity]:
    """Writes a number with the denominator, or the decimal places, that these share."""
    form, bottom = data[0].form, math.lcm(*(number.value.denominator for number in data))

    def write(value: Fraction) -> Quantity:
        if form == "fraction":
            return Quantity(value, form, text=mixed_number(*divmod(int(value * bottom), bottom), bottom))
        if form == "decimal" and (value * 100).denominator == 1:
            places = 1 if 10 % math.lcm(bottom, value.denominator) == 0 else 2
            return Quantity(value, form, text=f"{int(value):,}.{int(value % 1 * 10**places):0{places}}")
        return Quantity(value, form)

    return write
