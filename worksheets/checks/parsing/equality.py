"""Whether two sides of an equation agree, allowing for units, clocks, remainders and stated rounding."""

import operator
import re
from dataclasses import dataclass
from fractions import Fraction

from worksheets.checks.parsing.equations import Side
from worksheets.checks.parsing.expressions import (
    Branch,
    Division,
    Tree,
    apply,
    numbers_in,
    parse,
    signs_in,
    value_of,
    write_tree,
)
from worksheets.checks.parsing.quantity import (
    HALF_DAY,
    Quantity,
    clock_period,
    decimal_places,
    round_to,
    write_clock,
    write_measure,
    write_number,
)
from worksheets.checks.parsing.units import HOUR, MINUTE, Unit, relatives

_COMPARISONS = {
    "<": operator.lt,
    ">": operator.gt,
    "≠": operator.ne,
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
}
_SCALES = {"thousand": 1000, "million": 1_000_000}
_ROUNDING = re.compile(
    r"\b(?:round|approx|nearest|estimat|ignor|drop)|(?:with a|with some|and a) remainder|^\. \. \."
)


@dataclass(frozen=True)
class _Measure:
    """An amount in the smallest unit of `unit`'s dimension."""

    base: Fraction
    unit: Unit


def disagreement(left: Side, right: Side, *, following: str = "") -> str | None:
    """Why the sides differ, or None if they agree. `following` is the prose after the equation."""
    assert left.tree and right.tree
    try:
        if right.sign in _COMPARISONS:
            return _false_comparison(left.tree, right.sign, right.tree)
        if any(number.form == "clock" for side in (left.tree, right.tree) for number in numbers_in(side)):
            return _clock_disagreement(left.tree, right.tree)
        if right.remainder:
            return _remainder_disagreement(left.tree, right)
        if left.remainder or _sides_are_equal(left.tree, right.tree) or _is_fraction_bar(left, right):
            return None
        if _is_rounded(left.tree, right, is_stated=right.sign == "≈" or bool(_ROUNDING.search(following))):
            return None
        return _correction(left.tree, right.tree)
    except ZeroDivisionError:
        return f"{write_tree(left.tree)} = {write_tree(right.tree)} divides by zero."


def division_in(tree: Tree) -> Division | None:
    """If the last operation divides. 50/8 counts."""
    if isinstance(tree, Branch) and tree.sign == "÷":
        return Division(value_of(tree.left), value_of(tree.right))
    if isinstance(tree, Quantity) and tree.written and not tree.written.whole:
        return Division(Fraction(tree.written.top), Fraction(tree.bottom))
    return None


def _measure(tree: Tree) -> _Measure | None:
    """The amount with its units converted, where the units say how."""
    if not isinstance(tree, Branch):
        return _Measure(tree.base, tree.unit) if isinstance(tree, Quantity) and tree.unit else None
    left, right = _measure(tree.left), _measure(tree.right)
    if tree.sign in "+-":
        if left and right and left.unit.dimension == right.unit.dimension:
            return _Measure(
                apply(tree.sign, left.base, right.base),
                min(left.unit, right.unit, key=lambda unit: unit.size),
            )
        return None
    if left and not right:
        return _Measure(apply(tree.sign, left.base, value_of(tree.right)), left.unit)
    if right and not left and tree.sign == "×":
        return _Measure(value_of(tree.left) * right.base, right.unit)
    return None


def _sides_are_equal(left: Tree, right: Tree) -> bool:
    first, second = _measure(left), _measure(right)
    if first and second and first.unit.dimension == second.unit.dimension:
        if first.base == second.base:
            return True
        # Only a product may change its unit, as "5 feet × 12 = 60 inches" does.
        if signs_in(left) | signs_in(right) <= {"+", "-"}:
            return False
    return bool(_plain_values(left, first, second) & _plain_values(right, second, first))


def _plain_values(tree: Tree, measure: _Measure | None, other: _Measure | None) -> set[Fraction]:
    """The bare numbers that a side may stand for, such as 25 or 0.25 for a quarter of a dollar."""
    values = {value_of(tree)}
    units = {number.unit for number in numbers_in(tree) if number.unit}
    if measure and len(units) > 1 and signs_in(tree) <= {"+", "-"}:
        values = {measure.base / unit.size for unit in units}
    if measure and not other and measure.unit.dimension == "money":
        values |= {measure.base, measure.base / 100}
    if isinstance(tree, Quantity) and tree.form == "percent":
        values.add(tree.value * 100)
    if isinstance(tree, Quantity) and not tree.spelled:  # "20 + 5 = 25 million miles"
        values |= {tree.value / size for word, size in _SCALES.items() if word in tree.text}
    if isinstance(tree, Quantity) and tree.parts:
        values |= {tree.base / part.unit.size for part in tree.parts if part.unit}
    if isinstance(tree, Branch) and tree.sign == "÷":
        top, bottom = _measure(tree.left), _measure(tree.right)
        if top and bottom and top.unit.dimension == bottom.unit.dimension:
            values.add(top.base / bottom.base)
    return values


def in_any_unit(number: Quantity) -> set[Fraction]:
    """The bare numbers that a measure becomes when it is converted."""
    return {number.base / unit.size for unit in relatives(number.unit)} if number.unit else {number.value}


def _is_fraction_bar(left: Side, right: Side) -> bool:
    for bar, other in ((left, right), (right, left)):
        if bar.tokens.count("/") == 1 and other.lone and other.lone.form == "fraction":
            tree = parse(bar.tokens, slash_last=True)
            return tree is not None and value_of(tree) == other.lone.value
    return False


def _is_rounded(left: Tree, right: Side, *, is_stated: bool) -> bool:
    shown, exact = right.lone, value_of(left)
    if not shown or shown.form == "fraction" or (isinstance(left, Quantity) and left.unit != shown.unit):
        return False
    step = Fraction(1, 10**shown.places)
    nearest = round_to(exact, step)
    if right.sign == "≈" and not shown.places:
        return abs(shown.value - exact) <= max(Fraction(1), abs(exact) / 4)  # An estimate.
    if is_stated:
        return abs(shown.value - exact) < step
    if shown.places and decimal_places(exact) is None:
        return shown.value in (nearest, exact // step * step)
    return shown.places >= 2 and shown.value == nearest and (shown.is_money or division_in(left) is not None)


def _correction(left: Tree, right: Tree) -> str:
    if isinstance(right, Branch) and not isinstance(left, Branch):
        left, right = right, left
    numbers = numbers_in(left) + numbers_in(right)
    as_fraction = any(number.form == "fraction" for number in numbers)
    measure, shown, division = _measure(left), _measure(right), division_in(left)
    if measure and shown and measure.unit.dimension == shown.unit.dimension and not division:
        exact = write_measure(measure.base, shown.unit, as_fraction=as_fraction)
    elif division and all(number.form == "whole" for number in numbers):
        exact = _write_quotient(division)
    elif not as_fraction and decimal_places(value_of(left)) is None:
        exact = f"about {write_number(round(value_of(left), 3))}"
    else:
        exact = write_number(value_of(left), as_fraction=as_fraction)
    if isinstance(right, Branch):
        return f"{write_tree(left)} is {exact}, so it does not equal {write_tree(right)}."
    return f"{write_tree(left)} is {exact}, not {write_tree(right)}."


def _write_quotient(division: Division) -> str:
    remainder = f" R{write_number(division.remainder)}" if division.remainder else ""
    return f"{division.quotient:,}{remainder}"


def _remainder_disagreement(left: Tree, right: Side) -> str | None:
    assert right.lone and right.remainder
    division = division_in(left)
    if not division:
        # In "20 − 8 = 12, with 3 left for Sam" the 3 is no remainder.
        return None if _sides_are_equal(left, right.lone) else _correction(left, right.lone)
    if division.gives(right.lone, right.remainder):
        return None
    return (
        f"{write_tree(left)} is {_write_quotient(division)}, not {right.lone.text} R{right.remainder.text}."
    )


def _false_comparison(left: Tree, sign: str, right: Tree) -> str | None:
    first, second = _measure(left), _measure(right)
    values = (first.base, second.base) if first and second else (value_of(left), value_of(right))
    return (
        None if _COMPARISONS[sign](*values) else f"{write_tree(left)} {sign} {write_tree(right)} is not true."
    )


def _seconds_of(tree: Tree, bare: int = HOUR.size) -> Fraction:
    """A time of day or a length of time. A number with no unit counts `bare` seconds."""
    if isinstance(tree, Branch):
        if tree.sign in "+-":
            return apply(tree.sign, _seconds_of(tree.left, bare), _seconds_of(tree.right, bare))
        measure = _measure(tree)
        return measure.base if measure else value_of(tree) * bare
    assert isinstance(tree, Quantity)
    return tree.base if tree.form == "clock" or tree.is_duration else tree.value * bare


def _clock_disagreement(left: Tree, right: Tree) -> str | None:
    clocks = [number for side in (left, right) for number in numbers_in(side) if number.form == "clock"]
    period = clock_period(*clocks)
    if any(
        (_seconds_of(left, bare) - _seconds_of(right, bare)) % period == 0
        for bare in (HOUR.size, MINUTE.size)
    ):
        return None
    exact = _seconds_of(left) % period
    if isinstance(left, Branch) and left.sign == "-" and getattr(left.right, "form", "") == "clock":
        span = f"From {write_tree(left.right)} to {write_tree(left.left)}"
        return f"{span} is {write_measure(exact, HOUR)}, not {write_tree(right)}."
    time = write_clock(exact, knows_half_day=period > HALF_DAY)
    return f"{write_tree(left)} is {time}, not {write_tree(right)}."
