"""Checks a problem against the items whose topics have a reader."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from worksheets.checks.answer import check_answer, check_answer_field
from worksheets.checks.arithmetic import check_arithmetic
from worksheets.checks.case import Case
from worksheets.checks.limits import check_limits
from worksheets.checks.limits.operations import operations_of
from worksheets.checks.limits.sizes import too_hard
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.readers import READERS, Reading
from worksheets.checks.results import Reporter
from worksheets.checks.sense import check_sense
from worksheets.checks.sources import Trace
from worksheets.problem import CheckResult
from worksheets.standards import Standard
from worksheets.standards.records import NumberRule

_arithmetic, _answer, _limits = Reporter("arithmetic"), Reporter("answer"), Reporter("limits")


@dataclass(frozen=True)
class Finding:
    """What one item's reader made of a problem."""

    item: Standard
    # None if the problem is about something else.
    reading: Reading | None
    faults: tuple[str, ...]

    @property
    def is_solved(self) -> bool:
        return self.reading is not None and self.reading.agrees is not None


def has_reader(item: Standard) -> bool:
    return item.rules.topic in READERS.parts


def best_finding(case: Case, trace: Trace, items: Sequence[Standard]) -> Finding | None:
    """Of the items that one code may mean, the one that the problem comes nearest to."""
    findings = [_find(case, trace, item) for item in items if has_reader(item)]
    return min(
        findings,
        key=lambda found: (not found.is_solved, found.reading is None, len(found.faults)),
        default=None,
    )


def check_findings(
    case: Case, trace: Trace, answer: str, findings: Sequence[Finding], plain: Sequence[Sequence[Standard]]
) -> list[CheckResult]:
    """`plain` holds the problem's other standards, which are about calculating."""
    readings = [found.reading for found in findings if found.reading]
    solved = [reading for reading in readings if reading.agrees is not None]
    arithmetic = check_arithmetic(case)
    if untrue := [statement for reading in readings for statement in reading.untrue]:
        arithmetic = _arithmetic.fails(" ".join(untrue[:3]))
    elif solved and not any(step.status in ("right", "wrong", "unread") for step in case.steps):
        arithmetic = _arithmetic.passes("There is nothing to calculate.")
    limits = [_check_limits(findings), *([check_limits(case, trace, plain)] if plain else [])]
    return [
        arithmetic,
        _check_solved(case, answer, solved) if solved else _check_unsolved(case, trace, answer),
        min(limits, key=lambda result: ("fail", "unknown", "pass").index(result.status)),
        check_sense(case, needs_calculation=not readings),
    ]


def _find(case: Case, trace: Trace, item: Standard) -> Finding:
    reading = READERS.parts[item.rules.topic](case, item.rules)
    elsewhere = f'is "{item.title}", and this asks something else'
    if reading is None:
        return Finding(item, None, (elsewhere,))
    is_other_question = reading.asks and item.rules.asks and reading.asks not in item.rules.asks
    # Two faults' worth, so that a code with no letter gets the message of the item that asks this.
    faults = [elsewhere, elsewhere] if is_other_question else []
    faults += [*reading.faults, *_number_faults(reading.numbers, item.rules.numbers)]
    return Finding(item, reading, (*faults, *_step_faults(case, trace, item)))


def _number_faults(numbers: Sequence[Quantity], rule: NumberRule) -> Iterator[str]:
    if rule.most_count and len(numbers) > rule.most_count:
        yield f"takes at most {rule.most_count} numbers, and this has {len(numbers)}"
    if rule.smallest and numbers and all(number.value < rule.smallest for number in numbers):
        yield f"needs a number of {rule.smallest:,} or more"
    for number in numbers:
        bottom = number.written and number.written.bottom
        if rule.largest is not None and number.value > rule.largest:
            yield f"takes numbers up to {rule.largest:,}, and this has {number.text}"
        if rule.most_places is not None and number.places > rule.most_places:
            yield f"takes at most {rule.most_places} decimal places, and this has {number.text}"
        if bottom and rule.denominators and bottom not in rule.denominators:
            allowed = ", ".join(map(str, rule.denominators))
            yield f"takes the denominators {allowed}, and this has {number.text}"
        if bottom and rule.largest_denominator and bottom > rule.largest_denominator:
            yield f"takes denominators up to {rule.largest_denominator}, and this has {number.text}"


def _step_faults(case: Case, trace: Trace, item: Standard) -> Iterator[str]:
    for operation in operations_of(case, trace) if item.rules.operations else ():
        rules = [rule for rule in item.rules.operations if operation.sign in rule.signs]
        fitting = [rule for rule in rules if operation.kind in rule.numbers] or rules
        faults = [too_hard(operation, rule, case.given) for rule in fitting]
        if faults and all(faults):
            yield f"{faults[0]}, and this has {operation.text}"


def _check_solved(case: Case, answer: str, readings: Sequence[Reading]) -> CheckResult:
    if wrong := [reading for reading in readings if not reading.agrees]:
        expected = f" It should be {wrong[0].expected.rstrip('.')}." if wrong[0].expected else ""
        return _answer.fails(f'The final answer, "{case.final.text[:60]}", is not right.{expected}')
    return check_answer_field(case, answer) or _answer.passes(
        "Working the question out afresh gives the same answer."
    )


def _check_unsolved(case: Case, trace: Trace, answer: str) -> CheckResult:
    """The general check knows one number that follows from calculations, and misjudges other answers."""
    if case.calculations and len(case.answers) == 1 and not trace.strays:
        return check_answer(case, trace, answer)
    return check_answer_field(case, answer) or _answer.cannot_tell(
        "Could not work this question out. Please check the answer yourself."
    )


def _check_limits(findings: Sequence[Finding]) -> CheckResult:
    codes = " and ".join(found.item.code for found in findings)
    if faults := [f"{found.item.code} {fault.rstrip('.')}." for found in findings for fault in found.faults]:
        return _limits.fails(faults[0])
    if all(found.is_solved for found in findings):
        return _limits.passes(f"It stays within the limits of {codes}.")
    return _limits.cannot_tell(f"Could not read all of the question, so please compare it with {codes}.")
