"""Checks an answer that is an equation for the child to write, such as n + 14 = 52."""

from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.expressions import value_of, variables_in
from worksheets.checks.parsing.step import Step
from worksheets.checks.results import Reporter
from worksheets.checks.sources import Trace
from worksheets.problem import CheckResult

_report = Reporter("answer")


def check_equation(case: Case, trace: Trace) -> CheckResult:
    assert case.final_equation
    if trace.strays:
        return _report.fails(f"The equation uses {trace.strays[0].text}, which the question does not give.")
    final = case.final_equation
    if len(final.inputs) == 2 and not _solutions(final):
        return _report.fails(f"No amount above zero makes {final.text} true.")
    for step in case.steps:
        if (
            step.kind == "equation"
            and len(step.inputs) == len(final.inputs) == 2
            and _solutions(step) != _solutions(final)
        ):
            return _report.fails(
                f"The final answer, {final.text}, does not say the same as {step.text} in the steps."
            )
    return _report.passes("The equation uses the question's numbers.")


def _solutions(equation: Step) -> set[Fraction]:
    """An equation with two numbers and one operation is solved by one operation on those numbers."""
    assert equation.tree
    small, large = sorted(number.value for number in equation.inputs)
    tries = {
        large + small,
        large - small,
        large * small,
        *((large / small, small / large) if small > 0 else ()),
    }
    (name,) = variables_in(equation.tree)
    try:
        return {value for value in tries if value > 0 and value_of(equation.tree, {name: value}) == 0}
    except ZeroDivisionError:
        return set()
