"""The small formulas in situations and recipes, parsed and worked out exactly."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from worksheets.plans.quantity import Form, Quantity, Value, whole

Values = Mapping[str, Value]

SIGNS: dict[type[ast.operator], str] = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷"}
_ARITHMETIC = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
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
        case ast.Name(id=name) if isinstance(number := values[name], Quantity):
            return number
        case ast.Constant(value=int(constant)):
            return whole(constant)
        case ast.BinOp(left=left, op=sign, right=right):
            return combine(work_out(left, values), SIGNS[type(sign)], work_out(right, values))
        case ast.Call(func=ast.Name(id=name), args=[argument]):
            return _FUNCTIONS[name](work_out(argument, values))
    raise ValueError(f"Not a formula: {ast.unparse(node)}")


def value_of(node: ast.expr, values: Values) -> Value:
    match node:
        case ast.Name(id=name):
            return values[name]
        case ast.Constant(value=str(words)):
            return words
    return work_out(node, values)


def read_call(node: ast.expr, values: Values) -> tuple[str, list[Value]]:
    """The name and the arguments of `put_in_order(a, b, 'least')`."""
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
        raise ValueError(f"Not a call: {ast.unparse(node)}")
    return node.func.id, [value_of(argument, values) for argument in node.args]


def names_in(formula: str) -> set[str]:
    nodes = list(ast.walk(parse(formula)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return {node.id for node in nodes if isinstance(node, ast.Name) and node not in called}


def holds(condition: str, values: Values) -> bool:
    match parse(condition):
        case ast.Compare(left=left, ops=[comparison], comparators=[right]):
            return _COMPARISONS[type(comparison)](work_out(left, values).value, work_out(right, values).value)
    raise ValueError(f"Not a comparison: {condition}")
