"""Where each number in the steps comes from: the question, an earlier step, common knowledge, or nowhere."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations

from worksheets.checks.amounts import ingredients, meanings
from worksheets.checks.case import Case
from worksheets.checks.knowledge import common_knowledge
from worksheets.checks.mental_steps import worked_in_the_head
from worksheets.checks.parsing.expressions import (
    Branch,
    apply,
    branches,
    quotient_and_remainder,
    value_of,
    variables_in,
)
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.parsing.step import Step

_ESTIMATES = re.compile(r"\b(?:about how|estimat|round(?:ing|ed| to| each)|nearest|approximately)")


@dataclass
class Trace:
    # Numbers that nothing accounts for.
    strays: list[Quantity] = field(default_factory=list)
    # Numbers that follow from the others, though no step shows how.
    unshown: list[Quantity] = field(default_factory=list)
    # For 8 × 7 = 56, where 8 and 56 are known: the 7.
    solved_for: dict[Step, Quantity] = field(default_factory=dict)
    # The one operation on the question's numbers that the steps carry out in pieces.
    in_pieces: Branch | None = None
    known: set[Fraction] = field(default_factory=set)


def outputs(step: Step) -> set[Fraction]:
    found = {value for result in step.results for value in ingredients(result)}
    found |= {
        Fraction(math.floor(result.value * 100 + Fraction(1, 2)), 100)
        for result in step.results
        if result.places > 2
    }
    parts = branches(step.tree) if step.tree and step.status != "wrong" else ()
    with suppress(ZeroDivisionError):
        found |= {value_of(part) for part in parts if not variables_in(part)}
    if step.division and step.division[1]:
        quotient, remainder = quotient_and_remainder(step.division)
        if remainder:
            found |= {Fraction(quotient), Fraction(quotient + 1), remainder}
    return found


def trace_numbers(case: Case) -> Trace:
    # "The second week" gives no 2 to calculate with, unless places in a pattern are being counted.
    counts_places = case.has_pattern or "every" in case.story
    numbers = [
        number for number in case.given if counts_places or number.form != "ordinal" or not number.spelled
    ]
    given = {value for number in numbers for value in ingredients(number)}
    facts = common_knowledge(case)
    trace = Trace(known=set(given))
    worked = set(case.calculations)
    # Any equation after the first only rearranges it, unless it is itself the answer.
    equations = [step for step in case.steps if step.kind == "equation"][: None if case.final_equation else 1]
    new: list[Quantity] = []
    for step in case.steps:
        if step in worked or step in equations or step.kind in ("multiples", "lcm", "gcf"):
            unknown = [
                number
                for number in step.inputs
                if not _is_known(number, step, trace.known, case) and not _is_fact(number, step, facts, case)
            ]
            is_inverse = len(unknown) == 1 and len(step.inputs) == 2 and step.kind == "calculation"
            if (
                is_inverse
                and step.status == "right"
                and meanings(step.results[-1]) & given
                and _is_wanted(unknown[0], step, case)
            ):
                trace.solved_for[step] = unknown[0]
            elif not _repeats_a_known_number(step, trace.known):
                new += unknown
            trace.known |= {value for number in unknown for value in meanings(number)}
        elif step.kind not in ("unknown", "equation") and not any(
            meanings(number) & trace.known for number in step.inputs
        ):
            continue  # True perhaps, but not about this story's numbers.
        trace.known |= outputs(step)
    if new or any(number.written for number in case.given):
        trace.in_pieces = _direct_operation(case, new)
    if not trace.in_pieces:
        _sort_new_numbers(new, trace, case)
    return trace


def _is_known(number: Quantity, step: Step, known: set[Fraction], case: Case) -> bool:
    # $0.05 is not known just because a 5 is.
    values = {number.value, number.base / 100} if number.is_money else meanings(number)
    if values & known or (number.parts and all(part.value in known for part in number.parts)):
        return True
    if number.value == 1:  # One more, one whole, or the first of something.
        return (
            not isinstance(step.tree, Branch)
            or step.tree.sign in "+-"
            or len(step.inputs) > 2
            or number.written is not None
        )
    if number.written and not number.written[0] and set(number.written[1:]) <= known:
        return not any(given.written for given in case.given)  # A division typed as 50/8.
    return bool(_ESTIMATES.search(case.story)) and any(
        abs(number.value - value) <= value / 4 for value in known
    )


def _is_fact(number: Quantity, step: Step, facts: set[Fraction], case: Case) -> bool:
    """A square's 4 multiplies; it is no side to add, and no price."""
    if number.value not in facts:
        return False
    if number.is_money:
        return bool(re.search(r"penn|nickel|dime|quarter|coin|dollar bill|a dollar", case.story))
    return (
        number.value not in (2, 3, 4)
        or not isinstance(step.tree, Branch)
        or any(
            branch.sign in "×÷" and number in (branch.left, branch.right) for branch in branches(step.tree)
        )
    )


def _is_wanted(number: Quantity, step: Step, case: Case) -> bool:
    """Whether the number that a step was solved for goes on to be used."""
    later = [other for following in case.steps[case.steps.index(step) + 1 :] for other in following.inputs]
    return any(meanings(number) & meanings(other) for other in (*case.answers, *later))


def _repeats_a_known_number(step: Step, known: set[Fraction]) -> bool:
    """Whether it only multiplies a fraction's top and bottom by the same number."""
    tree = step.tree
    if not (
        isinstance(tree, Branch)
        and tree.sign == "÷"
        and isinstance(tree.left, Branch)
        and isinstance(tree.right, Branch)
    ):
        return False
    return bool(step.results) and step.results[-1].value in known


def _direct_operation(case: Case, new: list[Quantity]) -> Branch | None:
    """Counting up, partial products and "÷ 3, then × 2" all stand for one operation on two given numbers."""
    if not case.answers or not case.calculations:
        return None
    used = {
        value for step in case.steps for number in (*step.inputs, *step.results) for value in meanings(number)
    }
    numbers = [number for number in case.given if number.form not in ("clock", "ordinal")][:12]
    if not new and any(number.written for step in case.calculations for number in step.inputs):
        return None
    for left, right in permutations(numbers, 2):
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


def _takes_part(number: Quantity, used: set[Fraction]) -> bool:
    """Whole, with its decimal point moved, or in pieces."""
    if ingredients(number) & used - {Fraction(0)} or any(
        number.value * 10**shift in used for shift in (1, 2, 3)
    ):
        return True
    return _is_split(number.value, used)


def _is_split(value: Fraction, used: set[Fraction]) -> bool:
    digits = str(value.numerator) if value.denominator == 1 and value > 9 else ""
    places = {int(digit) * 10**place for place, digit in enumerate(reversed(digits))} - {0}
    if digits and (places <= used or set(map(int, digits)) - {0} <= used):
        return True
    return any(value - piece in used or piece - value in used for piece in used if piece % 10 == 0 and piece)


def _sort_new_numbers(new: list[Quantity], trace: Trace, case: Case) -> None:
    """Into those that the working accounts for, those that it skips a step for, and strays."""
    hops = _counted_hops(case, trace.known - {number.value for number in new})
    new = [number for number in new if number not in hops]
    if not new:
        return
    accounted = worked_in_the_head(case)
    used = {number.value for step in case.calculations for number in step.inputs}
    unused = [number.value for number in case.given if number.value not in used]
    used -= {number.value for number in case.given}
    split = [value for value in unused if _is_split(value, used)]
    is_algebra = not case.final_equation and sum(step.kind == "equation" for step in case.steps) > 1
    for number in new:
        is_piece = any(_is_piece(number.value, whole, used) for whole in split)
        (trace.unshown if number.value in accounted or is_piece or is_algebra else trace.strays).append(
            number
        )


def _is_piece(value: Fraction, whole: Fraction, used: Iterable[Fraction]) -> bool:
    return whole - value in used or (value < whole and str(value).rstrip("0") in set(str(whole)))


def _counted_hops(case: Case, known: set[Fraction]) -> list[Quantity]:
    """Hops of any size from a known number: they must land on a given one, or add up to one."""
    given = {value for number in case.given for value in meanings(number)}
    steps = [step for step in case.calculations if step.results and len(step.inputs) == 2]
    found: list[Quantity] = []
    for first, start in enumerate(steps):
        hops, reached = [], start.inputs[0].value
        for step in steps[first:] if reached in known else ():
            if (
                not isinstance(step.tree, Branch)
                or step.tree.sign not in "+-"
                or step.inputs[0].value != reached
            ):
                break
            hops.append(step.inputs[1])
            reached = step.results[-1].value
            total = abs(reached - start.inputs[0].value)
            is_answer = any(total in meanings(answer) for answer in case.answers)
            if len(hops) > 1 and (total in given or (reached in given and is_answer)):
                found += hops
    return found
