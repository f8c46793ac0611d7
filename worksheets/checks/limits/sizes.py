"""Whether one operation fits the sizes that a rule allows."""

from collections.abc import Iterator
from fractions import Fraction

from worksheets.checks.limits.operations import Operation
from worksheets.checks.parsing.quantity import Quantity, decimal_places, write_number
from worksheets.standards import OperationRule


def too_hard(operation: Operation, rule: OperationRule, given: tuple[Quantity, ...]) -> str | None:
    """The first limit that the operation breaks, worded to follow the standard's code."""
    faults = (
        *_whole_sizes(operation, rule),
        *_decimal_sizes(operation, rule),
        *_fraction_sizes(operation, rule, given),
    )
    return faults[0] if faults else None


def _digits(value: Fraction) -> int:
    """Not counting zeros in front: 0.08 has one."""
    return len(str(abs(int(value * 10 ** (decimal_places(value) or 0)))))


def _whole_sizes(operation: Operation, rule: OperationRule) -> Iterator[str]:
    largest = max(number.value for number in operation.operands)
    if rule.largest_divisor and operation.right.value >= rule.largest_divisor + 1:
        yield f"divides only by numbers up to {rule.largest_divisor}"
    if rule.largest_operand and largest > rule.largest_operand:
        yield f"works with numbers up to {rule.largest_operand:,}"
    if rule.largest_result and operation.result > rule.largest_result and not operation.has_remainder:
        yield f"allows results up to {rule.largest_result:,}"
    if not rule.remainder and operation.has_remainder:
        yield "has no remainders"
    longer, shorter = sorted((_digits(number.value) for number in operation.operands), reverse=True)
    if rule.operand_digits and longer > rule.operand_digits:
        yield f"works with numbers of up to {rule.operand_digits} digits"
    if rule.factor_digits and not any(
        longer <= first and shorter <= second for first, second in rule.factor_digits
    ):
        sizes = " or ".join(f"{first} digits by {second}" for first, second in rule.factor_digits)
        yield f"multiplies at most {sizes}"


def _decimal_sizes(operation: Operation, rule: OperationRule) -> Iterator[str]:
    if rule.most_places is None:
        return
    dividend, divisor = (decimal_places(number.value) for number in operation.operands)
    places = decimal_places(operation.result)
    if (
        dividend is None
        or divisor is None
        or places is None
        or max(dividend, divisor, places) > rule.most_places
    ):
        yield f"goes to {rule.most_places} decimal places at most"
        return
    if rule.divisor_places is not None and divisor > rule.divisor_places:
        yield "divides only by a whole number or by tenths"
    if rule.result_digits and _digits(operation.result) > rule.result_digits:
        yield f"allows a quotient of up to {rule.result_digits} digits, not {write_number(operation.result)}"
    # Zeros that only move the point for a decimal divisor are not extra.
    extra_zeros = places - max(0, max(dividend, operation.left.places) - divisor)
    if rule.most_extra_zeros is not None and extra_zeros > rule.most_extra_zeros:
        yield f"needs at most {rule.most_extra_zeros} extra zero on the number being divided"


def _fraction_sizes(operation: Operation, rule: OperationRule, given: tuple[Quantity, ...]) -> Iterator[str]:
    fractions = [number.written for number in operation.operands if number.written]
    # A common denominator met on the way, such as 24, is not the problem's own.
    own = [number.bottom for number in operation.operands if number.written and number in given]
    if rule.denominators and not set(own) <= set(rule.denominators):
        yield f"uses only the denominators {', '.join(map(str, rule.denominators))}"
    if rule.largest_denominator and any(bottom > rule.largest_denominator for bottom in own):
        yield f"uses denominators up to {rule.largest_denominator}"
    if rule.like_denominators and len(set(own)) > 1:
        yield "needs fractions with the same denominator"
    if not rule.fraction_factor or not fractions:
        return
    whole, top, bottom = fractions[0]
    if len(fractions) > 1 or any(
        not number.written and number.value.denominator > 1 for number in operation.operands
    ):
        yield "multiplies a fraction by a whole number only"
    elif rule.fraction_factor == "unit" and (whole or top != 1):
        yield "needs a fraction whose numerator is 1"
    elif whole or top >= bottom:
        yield "needs a fraction less than 1"
    elif rule.whole_result and operation.result.denominator > 1:
        yield "needs a denominator that goes evenly into the whole number"
