"""Recognises one operation that is carried out in pieces, with numbers that the question does not give."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import permutations

from worksheets.checks.amounts import all_meanings, ingredients, meanings
from worksheets.checks.case import Case
from worksheets.checks.parsing.expressions import Branch, apply
from worksheets.checks.parsing.quantity import Quantity

_MOST_OPERANDS = 12


def whole_operation(case: Case, new: list[Quantity]) -> Branch | None:
    """Counting up, partial products and "÷ 3, then × 2" all stand for one operation on two given numbers."""
    if not case.answers or not case.calculations:
        return None
    used = all_meanings(number for step in case.steps for number in (*step.inputs, *step.results))
    if not new and any(number.written for step in case.calculations for number in step.inputs):
        return None
    for left, right in permutations(_operands(case), 2):
        if not new and not (left.written or right.written):
            continue
        if not all(_takes_part(number, used) for number in (left, right)):
            continue
        first, second = (
            (n.base / 100 if left.is_money and right.is_money else n.value) for n in (left, right)
        )
        # Money divided by money is a count, so $0.75 comes from $3.00 − $2.25 and not from $2.25 ÷ $3.00.
        is_all_money = left.is_money and right.is_money and case.answers[0].is_money
        for sign in ("×+-" if is_all_money else "×+-÷") if second else "":
            result = apply(sign, first, second)
            if result in meanings(case.answers[0]) or (
                sign == "÷" and new and result // 1 == case.answers[0].value
            ):
                return Branch(sign, left, right)
    return None


def _operands(case: Case) -> list[Quantity]:
    """A picture of the $3.00 that is paid gives no bare 3 to divide by."""
    told = case.question.quantities
    money = {number.value for number in told if number.is_money}
    numbers = [number for number in case.given if number in told or number.value not in money]
    return [number for number in numbers if number.form not in ("clock", "ordinal")][:_MOST_OPERANDS]


def _takes_part(number: Quantity, used: set[Fraction]) -> bool:
    """Whole, with its decimal point moved, or in pieces."""
    is_shifted = any(number.value * 10**shift in used for shift in (1, 2, 3))
    return bool(ingredients(number) & used - {Fraction(0)}) or is_shifted or is_split(number.value, used)


def is_split(value: Fraction, used: set[Fraction]) -> bool:
    """Whether the steps use it place by place, or as a round number and the rest."""
    digits = str(value.numerator) if value.denominator == 1 and value > 9 else ""
    places = {int(digit) * 10**place for place, digit in enumerate(reversed(digits))} - {0}
    if digits and (places <= used or set(map(int, digits)) - {0} <= used):
        return True
    return any(value - piece in used or piece - value in used for piece in used if piece % 10 == 0 and piece)


def is_piece_of(value: Fraction, whole: Fraction, used: Iterable[Fraction]) -> bool:
    return whole - value in used or (value < whole and str(value).rstrip("0") in set(str(whole)))


def counted_hops(case: Case, known: set[Fraction]) -> list[Quantity]:
    """Hops of any size from a known number: they must land on a given one, or add up to one."""
    given = case.given_meanings
    steps = [step for step in case.calculations if step.results and len(step.inputs) == 2]
    found: list[Quantity] = []
    for first, start in enumerate(steps):
        hops, reached = [], start.inputs[0].value
        for step in steps[first:] if reached in known else ():
            if step.sign not in ("+", "-") or step.inputs[0].value != reached:
                break
            hops.append(step.inputs[1])
            reached = step.results[-1].value
            total = abs(reached - start.inputs[0].value)
            is_answer = any(total in meanings(answer) for answer in case.answers)
            if len(hops) > 1 and (total in given or (reached in given and is_answer)):
                found += hops
    return found
