"""The operations that a problem really asks for, without the working that only carries them out."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from worksheets.checks.amounts import all_meanings
from worksheets.checks.case import Case
from worksheets.checks.parsing.expressions import (
    Branch,
    Tree,
    apply,
    branches,
    numbers_in,
    signs_in,
    value_of,
    variables_in,
)
from worksheets.checks.parsing.quantity import Quantity, bare_number, simple_fraction, write_number
from worksheets.checks.parsing.step import Step
from worksheets.checks.sources import Trace
from worksheets.standards.records import NumberKind, Sign

SIGNS: dict[str, Sign] = {"+": "add", "-": "subtract", "×": "multiply", "÷": "divide"}


@dataclass(frozen=True)
class Operation:
    """Each operand is as the question wrote it, if the question has it: 1/4, though the step says 3/12."""

    symbol: str
    left: Quantity
    right: Quantity
    # Whether its quotient is kept as a decimal, and not as a whole number with a remainder.
    ends_in_decimal: bool = False

    @property
    def sign(self) -> Sign:
        return SIGNS[self.symbol]

    @property
    def operands(self) -> tuple[Quantity, Quantity]:
        return self.left, self.right

    @property
    def result(self) -> Fraction:
        return apply(self.symbol, self.left.value, self.right.value)

    @property
    def text(self) -> str:
        left, right = (
            number.text if number.written and not number.unit else _without_unit(number)
            for number in self.operands
        )
        return f"{left} {self.symbol.replace('-', '−')} {right}"

    @property
    def kind(self) -> NumberKind:
        if any(number.written for number in self.operands):
            return "fraction"
        has_decimal = any(number.value.denominator > 1 for number in self.operands)
        return "decimal" if has_decimal or self.ends_in_decimal else "whole"

    @property
    def has_remainder(self) -> bool:
        return self.symbol == "÷" and self.kind == "whole" and self.result.denominator > 1


def _without_unit(number: Quantity) -> str:
    return write_number(number.value, as_fraction=bool(number.written), places=number.places)


def operations_of(case: Case, trace: Trace) -> list[Operation]:
    """Clock arithmetic is left to the rules about time."""
    if whole := trace.in_pieces:
        assert isinstance(whole.left, Quantity) and isinstance(whole.right, Quantity)
        return [_operation(whole.sign, whole.left, whole.right, case)]
    found: list[Operation] = []
    for step in case.calculations:
        if any(number.form == "clock" for number in step.inputs):
            continue
        for operation in _in_step(step, case, trace):
            if not _is_working(operation, found, case):
                found.append(operation)
    return found


def _in_step(step: Step, case: Case, trace: Trace) -> Iterator[Operation]:
    tree = step.tree
    if not tree or variables_in(tree):
        return
    if not isinstance(tree, Branch):
        if step.division:
            yield _operation(
                "÷", bare_number(step.division.dividend), bare_number(step.division.divisor), case
            )
    elif (missing := trace.solved_for.get(step)) and tree.sign in "+×":
        other = next((number for number in step.inputs if number is not missing), missing)
        if other.value:
            yield _operation("-" if tree.sign == "+" else "÷", step.results[-1], other, case)
    elif repeated := _repeated_addition(tree, case):
        yield repeated
    else:
        for branch in branches(tree):
            yield _operation(branch.sign, _operand(branch.left), _operand(branch.right), case)


def _repeated_addition(tree: Branch, case: Case) -> Operation | None:
    """6 + 6 + 6 + 6 is 4 × 6 if the question gives the 4."""
    terms = numbers_in(tree)
    if len({term.value for term in terms}) > 1 or signs_in(tree) != {"+"}:
        return None
    count = next(
        (number for number in case.given if number.value == len(terms) and number.form == "whole"), None
    )
    is_listed = sum(number.value == terms[0].value for number in case.given) > 1
    return _operation("×", count, terms[0], case) if count and len(terms) > 2 and not is_listed else None


def _operand(tree: Tree) -> Quantity:
    if isinstance(tree, Quantity):
        return tree
    value = value_of(tree)
    if value.denominator > 1 and any(number.written for number in numbers_in(tree)):
        return simple_fraction(value.numerator, value.denominator)
    return bare_number(value)


def _as_given(number: Quantity, case: Case) -> Quantity:
    if not number.written:
        return number
    # A figure gives only values, so it cannot say how a fraction was written.
    unwritten = ("ordinal", "whole") if number.value.denominator > 1 else ("ordinal",)
    alike = [given for given in case.given if given.value == number.value and given.form not in unwritten]
    return next((given for given in alike if given.written == number.written), alike[0] if alike else number)


def _operation(symbol: str, left: Quantity, right: Quantity, case: Case) -> Operation:
    exact = left.value / right.value if symbol == "÷" and right.value else Fraction(0)
    kept = [*case.answers, *(number for step in case.calculations for number in step.inputs)]
    # A later $3.20 may lie close to 131 ÷ 41 by chance.
    with_remainder = any(step.remainder and step.division == (left.value, right.value) for step in case.steps)
    is_decimal = (
        exact.denominator > 1
        and not with_remainder
        and any(
            number.form == "decimal" and abs(number.value - exact) < Fraction(1, 10**number.places)
            for number in kept
        )
    )
    return Operation(symbol, _as_given(left, case), _as_given(right, case), is_decimal)


def _is_working(operation: Operation, earlier: list[Operation], case: Case) -> bool:
    """Whether it repeats or checks an earlier operation, interprets its remainder, or renames a fraction."""
    values = {operation.left.value, operation.right.value}
    for other in earlier:
        trio = {other.left.value, other.right.value, other.result}
        if values | {operation.result} == trio and (
            operation.result in case.given_meanings or operation.symbol == other.symbol
        ):
            return True
        if other.kind == "fraction" and operation.kind != "fraction" and operation.result == other.result:
            return True
        if other.symbol == "÷" and _uses_remainder(operation, other):
            return True
    wholes = all_meanings(number for number in case.given if not number.written)
    results = {other.result for other in earlier}
    fractions = [number for number in case.given if number.written]
    if operation.kind == "fraction" or not fractions or any(number.spelled for number in fractions):
        return False
    return not values & (wholes | results)


def _uses_remainder(operation: Operation, division: Operation) -> bool:
    dividend, divisor = division.left.value, division.right.value
    quotient, remainder = divmod(dividend, divisor)
    full, enough = quotient * divisor, (quotient + 1) * divisor
    uses: dict[str, list[set[Fraction | int]]] = {
        "+": [{quotient, 1}, {full, remainder}, {dividend, divisor - remainder}],
        "-": [{divisor, remainder}, {dividend, full}, {enough, dividend}, {dividend, remainder}],
        "×": [{quotient, divisor}, {quotient + 1, divisor}],
    }
    return bool(remainder) and {operation.left.value, operation.right.value} in uses.get(operation.symbol, [])
