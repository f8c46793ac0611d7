"""The numbers that a question writes in digits, and those that its figure shows."""

import re
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked, Q
from worksheets.checks.parsing.quantity import Quantity, simple_fraction, write_number

_BLOCKS = {"thousands": 1000, "hundreds": 100, "tens": 10, "ones": 1}
_REPEATING = re.compile(r"\d+\.(?:33+|66+)")


def in_digits(text: Marked, *forms: str) -> list[Quantity]:
    """Each way of writing a number once. 0.333... is a third."""
    found = {}
    for number in text.quantities:
        if not number.spelled and number.form in (forms or ("whole", "fraction", "decimal")):
            repeats = _REPEATING.fullmatch(number.text) and f"{number.text}.." in text.text
            exact = Quantity(number.text, number.value.limit_denominator(3), "decimal") if repeats else number
            found[exact.value, exact.written, exact.places] = exact
    return list(found.values())


def sums_in(text: Marked) -> list[list[Quantity]]:
    """The addends of each sum."""
    return [text.within(found) for found in re.findall(rf"{Q}(?: ?\+ ?{Q})+", text.skeleton)]


def pictured(case: Case) -> list[Quantity]:
    """The amounts that are shaded, marked or built from blocks."""
    data = case.figure
    match case.figure_kind:
        case "shaded_wholes":
            return [simple_fraction(row["shaded"], row["parts"]) for row in data["rows"] if row["shaded"]]
        case "decimal_grid" if data["shaded"]:
            return [plain_number(Fraction(data["shaded"], data["parts"]))]
        case "base_ten_blocks":
            return [plain_number(Fraction(sum(data[place] * worth for place, worth in _BLOCKS.items())))]
        case "number_line":
            space = Fraction(data["end"] - data["start"]) / data["spaces"]
            value = Fraction(data["start"]) + data["point"] * space
            if space.numerator == 1 < space.denominator <= 12 and not data["start"] % 1:
                return [simple_fraction(int(value / space), space.denominator)]
            return [plain_number(value)]
    return []


def plain_number(value: Fraction) -> Quantity:
    text = write_number(value)
    places = len(text.partition(".")[2])
    return Quantity(text, value, "decimal" if places else "whole", places=places)


def only(numbers: list[Quantity]) -> Quantity | None:
    """None unless they leave no doubt which amount is meant."""
    return numbers[0] if len({number.value for number in numbers}) == 1 else None
