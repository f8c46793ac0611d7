"""What the exact checks find in a problem, and the shape of its math, as names that the head has weights for.

The head ignores a name that it was not trained on. Refit it when a name changes its meaning.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

from worksheets.checks import check_problem, reading_grade
from worksheets.checks.case import Case, read_case
from worksheets.checks.limits import check_limits
from worksheets.checks.limits.operations import Operation, operations_of
from worksheets.checks.parsing.quantity import TooBigError, decimal_places
from worksheets.checks.read_topics import has_reader
from worksheets.checks.sources import Trace, trace_numbers
from worksheets.errors import EdumathError
from worksheets.scoring.reading import Reading
from worksheets.standards import all_standards

# Begins the name of each of the checks' own results.
CHECK = "check "
_MOST_DIGITS, _MOST_PLACES = 5, 4


def facts_of(reading: Reading, figure: Mapping[str, Any] | None = None) -> frozenset[str]:
    """Never raises: a problem with a bad code or figure, or of an absurd size, has fewer facts."""
    items = [item for item in all_standards() if item.parent in reading.codes]
    facts: set[str] = set()
    with suppress(EdumathError, TooBigError):
        codes = sorted({item.parent for item in items})
        verdict = check_problem(reading.question, reading.solution, codes, figure=figure)
        facts |= {f"{CHECK}{result.check} {result.status}" for result in verdict.results}
        facts |= {f"{CHECK}all pass"} if verdict.passed else set()
        # The checks stop short of the limits when a problem is too big to read quickly.
        if any(result.check == "limits" for result in verdict.results):
            case = read_case(reading.question, reading.solution, "", figure)
            trace = trace_numbers(case)
            operations = operations_of(case, trace)
            facts |= {
                f"item {item.code} {check_limits(case, trace, [[item]]).status}"
                for item in items
                if not has_reader(item)
            }
            facts |= {*_working(case, operations), *_givens(case, trace), *_answers(case, operations)}
            facts |= {fact for operation in operations for fact in _operation(operation)}
            facts |= {*_lengths(reading, case)}
    return frozenset(facts)


def _at_least(name: str, value: Fraction | float, *marks: int) -> list[str]:
    """A number as steps, so that a linear head can give it any shape."""
    return [f"{name} {mark}+" for mark in marks if value >= mark]


def _working(case: Case, operations: Sequence[Operation]) -> Iterator[str]:
    symbols = [operation.symbol for operation in operations]
    yield f"signs {''.join(sorted(set(symbols)))}"
    yield f"order {''.join(symbols[:4])}"
    if operations:
        yield f"first {operations[0].sign}"
        yield f"last {operations[-1].sign} {operations[-1].kind}"
    yield from _at_least("operations", len(operations), 1, 2, 3, 4, 6)
    yield from _at_least("different signs", len(set(symbols)), 2, 3)
    yield from _at_least("steps", len(case.steps), 1, 2, 3, 4, 6, 9)
    yield from _at_least("calculations", len(case.calculations), 1, 2, 3, 4, 6)
    yield from _at_least("wrong steps", sum(step.status == "wrong" for step in case.steps), 2)
    yield from (f"step {trait}" for step in case.steps for trait in (step.kind, step.status))


def _operation(operation: Operation) -> Iterator[str]:
    yield from (operation.sign, operation.kind, f"{operation.sign} {operation.kind}")
    if operation.has_remainder:
        yield "remainder"
    if operation.result < 0:
        yield "below zero"
    sizes = _fraction_sizes(operation) if operation.kind == "fraction" else _sizes(operation)
    yield from (f"{operation.sign} {size}" for size in sizes)


def _sizes(operation: Operation) -> Iterator[str]:
    values = [number.value for number in operation.operands]
    yield f"{operation.kind} digits {' by '.join(map(str, sorted(map(_digits, values), reverse=True)))}"
    yield from _at_least("larger", max(values), 11, 101, 1001)
    yield from _at_least("smaller", min(values), 10, 13, 100)
    places = decimal_places(operation.result)
    yield f"places {'endless' if places is None else min(places, _MOST_PLACES)}"


def _digits(value: Fraction) -> int:
    shifted = abs(value) * 10 ** (decimal_places(value) or 0)
    return 1 + sum(shifted >= 10**digits for digits in range(1, _MOST_DIGITS))


def _fraction_sizes(operation: Operation) -> Iterator[str]:
    fractions = [number.written for number in operation.operands if number.written]
    traits = {
        f"fractions {len(fractions)}": True,
        "unlike denominators": len({bottom for _, _, bottom in fractions}) > 1,
        "unit fractions": all((whole, top) == (0, 1) for whole, top, _ in fractions),
        "mixed number": any(whole for whole, _, _ in fractions),
        f"fractions to a {'whole' if operation.result.denominator == 1 else 'fraction'}": True,
    }
    yield from (trait for trait, holds in traits.items() if holds)
    wholes = [number.value for number in operation.operands if not number.written]
    yield from _at_least("fraction and whole", max(wholes, default=0), 1, 13)


def _givens(case: Case, trace: Trace) -> Iterator[str]:
    used = {number.value for step in case.steps for number in step.inputs}
    amounts = [number.value for number in case.given if number.form != "clock"]
    units = {number.unit for number in case.given if number.unit}
    yield from _at_least("givens", len(case.given), 2, 3, 4, 5, 7)
    yield from _at_least("unused givens", len({number.value for number in case.given} - used), 1, 2, 3)
    yield from _at_least("largest given", max(amounts, default=0), 6, 13, 100, 1000, 10_000)
    yield from _at_least("stray numbers", len(trace.strays), 1, 2)
    yield from _at_least("unshown steps", len(trace.unshown), 1)
    yield from _at_least("units", len(units), 2, 3, 4)
    yield from (f"given {unit.dimension}" for unit in units)
    yield from (f"given {number.form}" for number in case.given)
    for bottom in {number.written[2] for number in case.given if number.written}:
        yield f"denominator {'over 12' if bottom > 12 else 'rare' if bottom in (7, 9, 11) else 'usual'}"


def _answers(case: Case, operations: Sequence[Operation]) -> Iterator[str]:
    yield f"answer {'stated' if case.is_final_stated else 'unstated'}"
    yield from _at_least("answers", len(case.answers), 1, 2, 3)
    for answer in case.answers:
        yield f"answer {answer.form}"
        yield f"answer places {min(answer.places, _MOST_PLACES)}"
        if answer.value == 0:
            yield "answer zero"
        if any(answer.value == number.value for number in case.given):
            yield "answer among the givens"
    if operations and case.answers:
        is_last = case.answers[-1].value == operations[-1].result
        yield f"answer {'is' if is_last else 'is not'} the last result"


def _lengths(reading: Reading, case: Case) -> Iterator[str]:
    yield from _at_least("things asked", len(re.findall(r"\b(?:how|what|which|who)\b", case.asked)), 2, 3)
    yield from _at_least("question marks", reading.question.count("?"), 1, 2)
    yield from _at_least("question words", len(reading.question.split()), 25, 35, 45, 60, 80)
    yield from _at_least("solution words", len(reading.solution.split()), 50, 70, 90, 120, 160, 220)
    yield from _at_least("solution lines", len(reading.solution.splitlines()), 5, 7, 9, 12, 16)
    yield from _at_least("reading grade", reading_grade(reading.question), 3, 5, 7, 9)
