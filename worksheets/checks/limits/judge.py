"""Holds each operation to the item that covers it, and each item to its topic."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product

from worksheets.checks.case import Case
from worksheets.checks.elapsed import find_span
from worksheets.checks.limits.operations import Operation, operations_of
from worksheets.checks.limits.sizes import too_hard
from worksheets.checks.limits.topics import TOPICS, converted_units
from worksheets.checks.parsing.units import factors_between
from worksheets.checks.results import Reporter
from worksheets.checks.sources import Trace
from worksheets.problem import CheckResult
from worksheets.standards import OperationRule, Standard

_report = Reporter("limits")
_NOUNS = {"add": "addition", "subtract": "subtraction", "multiply": "multiplication", "divide": "division"}
_KINDS = {"whole": "whole numbers", "fraction": "fractions", "decimal": "decimals"}
# Where an item about operations covers one, a looser item beside it, such as area, does not excuse it.
_SETS_SIZES = ("operations", "remainder")
_MOST_READINGS = 200


def check_limits(case: Case, trace: Trace, standards: Sequence[Sequence[Standard]]) -> CheckResult:
    """Each entry of `standards` holds the items that one code may mean."""
    if not standards:
        return _report.cannot_tell("No standard was named, so there are no limits to check.")
    if not case.steps or any(step.kind == "unknown" and step.fault for step in case.steps):
        return _report.cannot_tell("The solution has no calculation to compare with the standard.")
    operations = operations_of(case, trace)
    choices = [[*combinations(items, 1), *combinations(items, 2)] for items in standards]
    closest: tuple[tuple[int, int], str] | None = None
    for choice in islice(product(*choices), _MOST_READINGS):
        items = list({item.code: item for group in choice for item in group}.values())
        faults = list(_faults(case, operations, items))
        if not faults:
            return _result_without_faults(case, operations, items)
        distance = sum(weight for weight, _ in faults)
        # On a tie the later item wins, since it is the story item and has the wider limits.
        if closest is None or (distance, len(items)) <= closest[0]:
            closest = (distance, len(items)), faults[0][1]
    assert closest
    if any(step.status == "unread" for step in case.steps) and not operations:
        return _report.cannot_tell(
            "The calculations could not be read, so they were not compared with the standard."
        )
    return _report.fails(closest[1] if closest[1].endswith(".") else f"{closest[1]}.")


def _result_without_faults(case: Case, operations: list[Operation], items: list[Standard]) -> CheckResult:
    codes = " and ".join(item.code for item in items)
    if any(step.status == "unread" for step in case.steps):
        return _report.cannot_tell(f"What could be read fits {codes}, but one calculation could not be read.")
    if any(item.rules.time for item in items) and not find_span(case):
        return _report.cannot_tell(f"Could not tell how much time passes, so please compare it with {codes}.")
    return _report.passes(f"It stays within the limits of {codes}.")


def _faults(case: Case, operations: list[Operation], items: list[Standard]) -> Iterator[tuple[int, str]]:
    """Each with how far off it is, so that a code with no letter gets the message of its nearest item."""
    topics = {item.rules.topic for item in items}
    if "pattern" in topics:
        operations = [
            operation for operation in operations if not _finds_the_rule(operation, operations, case)
        ]
    if "elapsed_time" in topics and find_span(case):
        operations = [
            operation
            for operation in operations
            if len(items) > 1 and operation.sign in ("multiply", "divide")
        ]
    if "change" in topics:
        operations = [operation for operation in operations if not _counts_coins(operation)]
    for operation in operations:
        if operation.result < 0:
            yield 1, f"{operation.text} goes below zero, which grades 3-5 do not do"
        elif fault := _operation_fault(operation, items, case):
            yield fault
    is_alone = len({item.story_item or item.code for item in items}) == 1
    for item in items:
        if item.rules.topic in TOPICS:
            yield from (
                (2, f"{item.code} {fault}")
                for fault in TOPICS[item.rules.topic](case, operations, item.rules)
            )
        if item.rules.topic in _SETS_SIZES and (missing := _missing_operation(item, operations)):
            yield 3, f"{item.code} {missing}"
        if item.rules.one_step and is_alone and len(operations) > 1:
            yield 1, f"{item.code} takes only one step, and this takes {len(operations)}"
        if item.rules.simplest_form and (answer := _unsimplified(case)):
            yield 1, f"{item.code} needs the answer in simplest form, and {answer} is not"


def _rules_for(operation: Operation, item: Standard, *, exactly: bool) -> list[OperationRule]:
    """A step with whole numbers may also turn up among decimals or fractions."""
    return [
        rule
        for rule in item.rules.operations
        if operation.sign in rule.signs
        and (
            operation.kind in rule.numbers
            or (not exactly and operation.kind == "whole")
            or _is_whole_money(operation, rule)
        )
    ]


def _is_whole_money(operation: Operation, rule: OperationRule) -> bool:
    """$5.00 − $3.00 is written with decimals, though its values are whole."""
    return (
        "decimal" in rule.numbers
        and operation.kind == "whole"
        and any(number.places for number in operation.operands)
    )


def _operation_fault(operation: Operation, items: list[Standard], case: Case) -> tuple[int, str] | None:
    converts = operation.sign in ("multiply", "divide") and any(
        item.rules.topic == "conversion" for item in items
    )
    if converts and {number.value for number in operation.operands} & factors_between(converted_units(case)):
        return None
    strict = [item for item in items if item.rules.topic in _SETS_SIZES]
    for group, exactly in ((strict, True), (items, True), (items, False)):
        covering = [(item, rule) for item in group for rule in _rules_for(operation, item, exactly=exactly)]
        faults = [(item, too_hard(operation, rule, case.given)) for item, rule in covering]
        if faults:
            return (
                (1, f"{faults[0][0].code} {faults[0][1]}, and this has {operation.text}")
                if all(fault for _, fault in faults)
                else None
            )
    codes = " and ".join(item.code for item in items)
    verb = "does" if len(items) == 1 else "do"
    return (
        3,
        f"{codes} {verb} not include {_NOUNS[operation.sign]} of {_KINDS[operation.kind]}, "
        f"and this has {operation.text}",
    )


def _missing_operation(item: Standard, operations: list[Operation]) -> str | None:
    own = [operation for operation in operations if _rules_for(operation, item, exactly=True)]
    if not own:
        nouns = list(dict.fromkeys(_NOUNS[sign] for rule in item.rules.operations for sign in rule.signs))
        return (
            f"needs {' or '.join(nouns) if len(nouns) < 3 else 'a calculation'} "
            f"with {_KINDS[item.rules.operations[0].numbers[0]]}, and this has none"
        )
    smallest = item.rules.smallest_main_number
    if smallest and all(number.value < smallest for operation in own for number in operation.operands):
        return f"needs a number of {smallest} or more, and this has only {own[0].text}"
    return None


def _finds_the_rule(operation: Operation, operations: list[Operation], case: Case) -> bool:
    """Comparing two given terms is not the pattern's operation, nor is 4 × 3 for adding 3 four times."""
    others = [other for other in operations if other is not operation]
    users = [other for other in others if operation.result in (other.left.value, other.right.value)]
    if operation.sign == "multiply":
        return (
            any(other.sign in ("add", "subtract") for other in users)
            and sum(o.sign == "multiply" for o in operations) == 1
        )
    compares_terms = (
        operation.sign != "add" and {number.value for number in operation.operands} <= case.given_values
    )
    is_repeated = any(other.sign == operation.sign and other.result == operation.result for other in others)
    return compares_terms and bool(users or is_repeated)


def _counts_coins(operation: Operation) -> bool:
    coins = (1, 5, 10, 25)
    return operation.sign == "multiply" and any(
        n.value in coins or n.value * 100 in coins for n in operation.operands
    )


def _unsimplified(case: Case) -> str | None:
    def is_simplest(whole: int, top: int, bottom: int) -> bool:
        return math.gcd(top, bottom) == 1 and bottom > 1 and not (whole and top > bottom)

    simplified = {
        answer.value for answer in case.answers if not answer.written or is_simplest(*answer.written)
    }
    return next((answer.text for answer in case.answers if answer.value not in simplified), None)
