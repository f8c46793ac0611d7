"""The small formulas in situations and recipes, parsed and worked out exactly."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from worksheets.plans.quantity import Form, Quantity, whole

Values = Mapping[str, Quantity]

SIGNS: dict[type[ast.operator], str] = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}
_ARITHMETIC = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Gt: operator.gt,
    ast.Lt: operator.lt,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
# A result takes the first of these forms that any operand has.
_FORM_ORDER: tuple[Form, ...] = ("clock", "duration", "money", "dollars", "fraction", "decimal", "whole")


def _round_up(amount: Quantity) -> Quantity:
    """The next number that someone would pick as a goal or a supply."""
    digits = len(str(int(amount.value)))
    step = 5 if digits == 2 else 10 ** max(digits - 2, 0) * (5 if digits > 2 else 1)
    return Quantity(Fraction((amount.value // step + 1) * step), amount.form)


_FUNCTIONS: dict[str, Callable[[Quantity], Quantity]] = {
    "top": lambda number: whole(number.value.numerator),
    "bottom": lambda number: whole(number.value.denominator),
    "round_up": _round_up,
    "next_dollar": lambda price: Quantity(Fraction(math.floor(price.value) + 1), "money"),
    "dollars": lambda number: Quantity(number.value, "money"),
    "half_of_day": lambda clock: whole(clock.value // 720),
}


@cache
def parse(formula: str) -> ast.expr:
    return ast.parse(formula.strip(), mode="eval").body


def combine(left: Quantity, sign: str, right: Quantity) -> Quantity:
    form = min(left.form, right.form, key=_FORM_ORDER.index)
    if left.form == right.form == "clock":
        form = "duration"
    return Quantity(_ARITHMETIC[sign](left.value, right.value), form)


def work_out(node: ast.expr, values: Values) -> Quantity:
    match node:
        case ast.Name(id=name):
            return values[name]
        case ast.Constant(value=int(number)):
            return whole(number)
        case ast.BinOp(left=left, op=sign, right=right):
            return combine(work_out(left, values), SIGNS[type(sign)], work_out(right, values))
        case ast.Call(func=ast.Name(id=name), args=[argument]):
            return _FUNCTIONS[name](work_out(argument, values))
    raise ValueError(f"Not a formula: {ast.unparse(node)}")


def holds(condition: str, values: Values) -> bool:
    match parse(condition):
        case ast.Compare(left=left, ops=[comparison], comparators=[right]):
            return _COMPARISONS[type(comparison)](work_out(left, values).value, work_out(right, values).value)
    raise ValueError(f"Not a comparison: {condition}")
