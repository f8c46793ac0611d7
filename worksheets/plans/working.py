"""One calculation, written out the way a child is taught to do it."""

import ast
import math
from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

from worksheets.phrases import joined
from worksheets.plans.formula import SIGNS, Values, combine, read_call, work_out
from worksheets.plans.quantity import MOST_PLACES, Quantity, mixed_number, whole
from worksheets.plans.toolbox import METHODS, Working, need


def show_working(node: ast.expr, values: Values, *, with_remainder: bool) -> Working:
    if isinstance(node, ast.Call):
        name, arguments = read_call(node, values)
        return METHODS.parts[name](*arguments)
    sign, operands = chain(node, values)
    if with_remainder:
        return _remainder(*operands)
    result = reduce(lambda left, right: combine(left, sign, right), operands)
    need(result.value > 0 and result.is_writable)
    if operands[0].form == "clock":
        return _time_between(*operands) if result.form == "duration" else _move_clock(sign, *operands)
    if result.form == "fraction":
        return _fraction_product(operands, result) if sign == "×" else _fraction_sum(sign, operands, result)
    lines = (*_decimal_point_hint(sign, operands), equation(sign, operands, result))
    return Working((result,), lines, _regroups(sign, operands))


def _decimal_point_hint(sign: str, operands: Sequence[Quantity]) -> list[str]:
    has_point = ["." in str(number) for number in operands]
    if sign == "×" and any(has_point):
        return ["Multiply as with whole numbers, then count the factors' decimal places to set the point."]
    if sign == "÷" and has_point[1]:
        return ["Move both decimal points to the right until the divisor is whole."]
    if sign == "÷" and has_point[0]:
        return ["Keep the quotient's decimal point above the dividend's."]
    return []


def chain(node: ast.expr, values: Values) -> tuple[str, list[Quantity]]:
    """The sign and operands of `a + b + c`."""
    if not isinstance(node, ast.BinOp):
        raise ValueError(f"Not a step: {ast.unparse(node)}")
    continues = isinstance(node.left, ast.BinOp) and type(node.left.op) is type(node.op)
    first = chain(node.left, values)[1] if continues else [work_out(node.left, values)]
    return SIGNS[type(node.op)], [*first, work_out(node.right, values)]


def equation(sign: str, operands: Sequence[object], *results: object) -> str:
    sides = [joined(sign, operands), *map(str, results)]
    return " = ".join(dict.fromkeys(sides))


def _regroups(sign: str, operands: Sequence[Quantity]) -> bool | None:
    if sign == "÷":
        return None
    columns = [str(int(number.value * 10**MOST_PLACES)).zfill(12) for number in operands]
    digits = [[int(digit) for digit in number] for number in columns]
    if sign == "+":
        return any(sum(column) > 9 for column in zip(*digits, strict=True))
    if sign == "−":
        return any(above < below for above, below in zip(*digits, strict=True))
    short, long = sorted((number.strip("0") for number in columns), key=len)
    # A product in the leading column is written down whole, and a basic fact has no columns.
    return any(int(x) * int(y) > 9 for x in short for y in long[1:]) if len(long) > 1 else None


def _remainder(dividend: Quantity, divisor: Quantity) -> Working:
    quotient, remainder = whole(dividend.value // divisor.value), whole(dividend.value % divisor.value)
    need(quotient.value and remainder.value)
    return Working((quotient, remainder), (f"{dividend} ÷ {divisor} = {quotient} R{remainder}",))


def _fraction_sum(sign: str, operands: Sequence[Quantity], result: Quantity) -> Working:
    bottom = math.lcm(*(number.value.denominator for number in operands))
    (wholes, top), (other_wholes, other_top) = (
        divmod(int(number.value * bottom), bottom) for number in operands
    )
    other = mixed_number(other_wholes, other_top, bottom)
    hints, sides = [], [f"{mixed_number(wholes, top, bottom)} {sign} {other}"]
    if len({number.value.denominator for number in operands} - {1}) > 1:
        hints.append(f"Use {bottom} as the common denominator.")
    if sign == "+":
        regroups = top + other_top >= bottom
        sides.append(mixed_number(wholes + other_wholes, top + other_top, bottom))
    else:
        if regroups := top < other_top:
            hints.append(f"Regroup one whole as {bottom}/{bottom}.")
            wholes, top = wholes - 1, top + bottom
            sides.append(f"{mixed_number(wholes, top, bottom)} − {other}")
        sides.append(mixed_number(wholes - other_wholes, top - other_top, bottom))
    return Working((result,), (*hints, equation(sign, operands, *sides, result)), regroups)


def _fraction_product(operands: Sequence[Quantity], result: Quantity) -> Working:
    top = math.prod(number.value.numerator for number in operands)
    bottom = math.prod(number.value.denominator for number in operands)
    return Working((result,), (equation("×", operands, f"{top}/{bottom}", result),))


def _hours_and_minutes(duration: Fraction) -> list[Quantity]:
    return [Quantity(part, "duration") for part in (duration - duration % 60, duration % 60) if part]


def _move_clock(sign: str, clock: Quantity, duration: Quantity) -> Working:
    lines = []
    for jump in _hours_and_minutes(duration.value):
        before, clock = clock, combine(clock, sign, jump)
        lines.append(equation(sign, (before, jump), clock))
    minutes = duration.value % 60
    passes_the_hour = clock.value % 60 < minutes if sign == "+" else clock.value % 60 + minutes >= 60
    return Working((clock,), tuple(lines), passes_the_hour if minutes else None)


def _time_between(end: Quantity, start: Quantity) -> Working:
    total = combine(end, "−", start)
    jumps, lines, clock = _hours_and_minutes(total.value), [], start
    to_the_hour = -start.value % 60
    if 0 < to_the_hour < total.value < 60:
        jumps = [Quantity(part, "duration") for part in (to_the_hour, total.value - to_the_hour)]
    for jump in jumps:
        before, clock = clock, combine(clock, "+", jump)
        lines.append(f"From {before} to {clock} is {jump}.")
    if len(jumps) > 1:
        lines.append(equation("+", jumps, total))
    return Working((total,), tuple(lines), end.value % 60 < start.value % 60 if total.value % 60 else None)
