"""Runs every exact check on one problem."""

from collections.abc import Mapping, Sequence
from typing import Any

from worksheets.checks.answer import check_answer
from worksheets.checks.arithmetic import check_arithmetic
from worksheets.checks.case import Case, read_case
from worksheets.checks.limits import check_limits
from worksheets.checks.parsing.quantity import TooBigError
from worksheets.checks.read_topics import Finding, best_finding, check_findings, has_reader
from worksheets.checks.readability import check_reading
from worksheets.checks.repeats import as_seen, check_repeats
from worksheets.checks.results import Reporter, Verdict
from worksheets.checks.sense import check_sense
from worksheets.checks.sources import Trace, trace_numbers
from worksheets.checks.suitability import check_suitability
from worksheets.problem import CheckResult, Problem
from worksheets.standards import Standard, resolve

LONGEST_QUESTION, LONGEST_SOLUTION = 4_000, 8_000
MOST_STEPS = 100


def check_problem(
    question: str,
    solution: str,
    standards: Sequence[str],
    *,
    answer: str = "",
    figure: Mapping[str, Any] | None = None,
    earlier: Sequence[str] = (),
) -> Verdict:
    """`earlier` is the sheet's other questions, `as_seen`. An unknown standard or figure raises."""
    items = [resolve(code) for code in dict.fromkeys(standards)]
    for name, text, longest in (
        ("question", question, LONGEST_QUESTION),
        ("solution", solution, LONGEST_SOLUTION),
        ("answer", answer, LONGEST_QUESTION),
    ):
        if len(text) > longest:
            reason = f"The {name} is too long to check. Keep it to {longest:,} characters."
            return Verdict((Reporter("size").fails(reason),))
    try:
        results = _math_checks(question, solution, answer, figure, items)
    except TooBigError as error:
        results = [Reporter("arithmetic").fails(f"{error} That is too big to check.")]
    results.append(check_suitability(question, solution, answer))
    results.append(check_reading(question, max((group[0].grade for group in items), default=None)))
    if earlier:
        results.append(check_repeats(as_seen(question, figure), earlier, has_figure=figure is not None))
    return Verdict(tuple(results))


def check_again(problem: Problem) -> Verdict:
    """From its text as it stands, whatever checks it carries."""
    return check_problem(
        problem.question, problem.solution, problem.standards, answer=problem.answer, figure=problem.figure
    )


def _math_checks(
    question: str,
    solution: str,
    answer: str,
    figure: Mapping[str, Any] | None,
    items: Sequence[Sequence[Standard]],
) -> list[CheckResult]:
    case = read_case(question, solution, answer, figure)
    if len(case.steps) > MOST_STEPS:
        raise TooBigError(f"The solution has more than {MOST_STEPS} steps.")
    trace = trace_numbers(case)
    findings, plain = [], []
    for group in items:
        found = best_finding(case, trace, group)
        calculated = [item for item in group if not has_reader(item)]
        # A code with no letter means an item of plain calculation, unless the problem is clearly another's.
        if found and (not calculated or _is_clearly(found, case, trace, calculated)):
            findings.append(found)
        else:
            plain.append(calculated)
    if findings:
        return check_findings(case, trace, answer, findings, plain)
    return [
        check_arithmetic(case),
        check_answer(case, trace, answer),
        check_limits(case, trace, plain),
        check_sense(case),
    ]


def _is_clearly(found: Finding, case: Case, trace: Trace, calculated: Sequence[Standard]) -> bool:
    if found.reading is None:
        return False
    if not case.calculations or (found.is_solved and not found.faults):
        return True
    return found.is_solved and check_limits(case, trace, [calculated]).status == "fail"
