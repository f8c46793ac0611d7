"""Reading and shading a decimal on a grid or a number line."""

from typing import Any

from worksheets.figures.decimal_grid import MOST_GRIDS
from worksheets.plans.methods.written_numbers import digits_of, in_place, places_needed, plain, unlike, worth
from worksheets.plans.quantity import MOST_PLACES, Quantity, whole
from worksheets.plans.toolbox import Working, method, need, picture

_PIECES = {0: "whole grid", -1: "full column", -2: "small square", -3: "strip"}


@method
def read_decimal_grid(number: Quantity) -> Working:
    need(number.value.denominator > 1 and number.value < MOST_GRIDS)
    lines = [
        f"Each {_PIECES[power]} is worth {plain(worth(power))}. "
        f"The shading has {digit} of these, which is {in_place(digit, power)}."
        for power, digit in digits_of(number).items()
        if digit or power
    ]
    wholes, rest = divmod(number.value, 1)
    mistakes = [
        (plain(wholes + 1 - rest), "counted the part that is not shaded"),
        (plain(wholes + rest / 10), "put the digits one place too far to the right"),
        (plain(number.value * 10), "put the digits one place too far to the left"),
        (plain(number.value + 1), "counted the unfinished grid as a whole"),
    ]
    return Working(
        (plain(number.value),), (*lines, "Write each digit in its place."), slips=unlike(number, mistakes)
    )


def _line_around(number: Quantity) -> tuple[Quantity, Quantity, int]:
    """The start of a line of ten spaces that holds the decimal, the size of a space, and the spaces to it."""
    places = places_needed(number.value)
    need(0 < places <= MOST_PLACES)
    count = digits_of(number)[-places]
    return plain(number.value - count * worth(-places)), plain(worth(-places)), count


@method
def read_decimal_line(number: Quantity) -> Working:
    start, space, count = _line_around(number)
    lines = (
        f"From {start} to {plain(start.value + 10 * space.value)} there are 10 spaces, so each is {space}.",
        f"Count the spaces from {start} to the point: {count}. That is {plain(count * space.value)} more.",
        f"{start} + {plain(count * space.value)} = {number}",
    )
    mistakes = [
        (plain(number.value + space.value), "counted the first mark as a space"),
        (plain(start.value + (10 - count) * space.value), "counted from the wrong end"),
        (plain(start.value + count * space.value * 10), "took each space to be ten times as large"),
        (plain(start.value + count * space.value / 10), "put the last digit one place too far to the right"),
    ]
    return Working((plain(number.value),), lines, slips=unlike(number, mistakes))


@method
def squares_to_shade(number: Quantity) -> Working:
    need(number.value < 1 and places_needed(number.value) <= 2)
    count = whole(number.value * 100)
    tenths, hundredths = divmod(int(count.value), 10)
    lines = (
        "The grid has 100 small squares, so each is 1 hundredth. A column of 10 squares is 1 tenth.",
        f"{number} has {in_place(tenths, -1)} and {in_place(hundredths, -2)}.",
        f"{tenths} × 10 + {hundredths} = {count}",
    )
    mistakes = [
        (whole(tenths + hundredths), "shaded one small square for each tenth"),
        (whole(100 - count.value), "counted the squares that stay white"),
        (whole(10 * hundredths + tenths), "mixed up tenths and hundredths"),
        (whole(10 * count.value), "took each small square to be a thousandth"),
        (whole(count.value + 10), "shaded one column too many"),
    ]
    return Working((count,), lines, slips=unlike(count, mistakes))


@picture
def decimal_grid_of(number: Quantity) -> dict[str, Any]:
    places = max(1, places_needed(number.value))
    need(places <= MOST_PLACES and number.value <= MOST_GRIDS)
    return {"kind": "decimal_grid", "parts": 10**places, "shaded": int(number.value * 10**places)}


@picture
def blank_hundredths_grid() -> dict[str, Any]:
    return {"kind": "decimal_grid", "parts": 100, "shaded": 0}


@picture
def decimal_line(number: Quantity) -> dict[str, Any]:
    start, space, count = _line_around(number)
    ends = {"start": str(start), "end": str(plain(start.value + 10 * space.value))}
    return {"kind": "number_line", **ends, "spaces": 10, "label_every": 10, "point": count}
