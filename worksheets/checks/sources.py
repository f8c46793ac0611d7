"""Where each number in the steps comes from: the question, an earlier step, common knowledge, or nowhere."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from worksheets.checks.amounts import all_meanings, ingredients, meanings
from worksheets.checks.case import Case
from worksheets.checks.knowledge import common_knowledge
from worksheets.checks.mental_steps import worked_in_the_head
from worksheets.checks.parsing.expressions import (
    Branch,
    branches,
    value_of,
    variables_in,
)
from worksheets.checks.parsing.quantity import Quantity, round_to
from worksheets.checks.parsing.step import Step
from worksheets.checks.pieces import counted_hops, is_piece_of, is_split, whole_operation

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


def _outputs(step: Step) -> set[Fraction]:
    found = {value for result in step.results for value in ingredients(result)}
    found |= {round_to(result.value, Fraction(1, 100)) for result in step.results if result.places > 2}
    parts = branches(step.tree) if step.tree and step.status != "wrong" else ()
    with suppress(ZeroDivisionError):
        found |= {value_of(part) for part in parts if not variables_in(part)}
    if (division := step.division) and division.remainder:
        found |= {Fraction(division.quotient), Fraction(division.quotient + 1), division.remainder}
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
            elif not _renames_a_fraction(step, trace.known):
                new += unknown
            trace.known |= all_meanings(unknown)
        elif step.kind not in ("unknown", "equation") and not all_meanings(step.inputs) & trace.known:
            continue  # True perhaps, but not about this story's numbers.
        trace.known |= _outputs(step)
    if new or any(number.written for number in case.given):
        trace.in_pieces = whole_operation(case, new)
    if not trace.in_pieces:
        _sort_new_numbers(new, trace, case)
    return trace


def _is_known(number: Quantity, step: Step, known: set[Fraction], case: Case) -> bool:
    # $0.05 is not known just because a 5 is.
    values = {number.value, number.base / 100} if number.is_money else meanings(number)
    if values & known or (number.parts and all(part.value in known for part in number.parts)):
        return True
    if number.value == 1:  # One more, one whole, or the first of something.
        return step.sign not in ("×", "÷") or len(step.inputs) > 2 or number.written is not None
    if number.written and not number.written.whole and set(number.written[1:]) <= known:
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
    return bool(meanings(number) & all_meanings((*case.answers, *later)))


def _renames_a_fraction(step: Step, known: set[Fraction]) -> bool:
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


def _sort_new_numbers(new: list[Quantity], trace: Trace, case: Case) -> None:
    """Into those that the working accounts for, those that it skips a step for, and strays."""
    hops = counted_hops(case, trace.known - {number.value for number in new})
    new = [number for number in new if number not in hops]
    if not new:
        return
    accounted = worked_in_the_head(case)
    used = {number.value for step in case.calculations for number in step.inputs}
    unused = [number.value for number in case.given if number.value not in used]
    used -= case.given_values
    split = [value for value in unused if is_split(value, used)]
    is_algebra = not case.final_equation and sum(step.kind == "equation" for step in case.steps) > 1
    for number in new:
        is_piece = any(is_piece_of(number.value, whole, used) for whole in split)
        follows = number.value in accounted or is_piece or is_algebra
        (trace.unshown if follows else trace.strays).append(number)
