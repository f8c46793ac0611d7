"""Judges a final answer that is the result of no step."""

import re
from fractions import Fraction

from worksheets.checks.amounts import follows_from
from worksheets.checks.case import Case
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.results import Reporter
from worksheets.checks.sources import Trace
from worksheets.problem import CheckResult

_report = Reporter("answer")


def judge_unworked(
    case: Case, trace: Trace, answer: Quantity, ending: str, *, fits_the_times: bool
) -> CheckResult:
    """`ending` says what the steps end with."""
    has_other_clock = any(result.form == "clock" for step in case.calculations for result in step.results)
    if fits_the_times and not (answer.form == "clock" and has_other_clock):
        return _report.passes("The final answer fits the times in the question.")
    is_in_pieces = trace.in_pieces and answer is case.answers[0] and _has_its_pieces(answer, trace)
    if is_in_pieces or _is_quotient_and_remainder(answer, case):
        return _report.passes("The final answer is put together from the results of the steps.")
    if _is_assembled(answer, case):
        return _report.cannot_tell(
            f"No single step gives the final answer, {answer.text}. Please work it through."
        )
    is_unread = any(step.status == "unread" for step in case.steps)
    counts_steps = case.has_pattern and re.search(
        r"\b(?:which|what|how many) (?:\w+ )?(?:day|week|month|row|round|level|step)", case.asked
    )
    is_choice = re.search(r"\b(?:which|who)\b", case.asked) and answer.value in trace.known
    is_next_term = case.has_pattern and not _has_later_term(case) and follows_from(answer.value, trace.known)
    if is_unread or counts_steps or is_choice or is_next_term:
        return _report.cannot_tell(
            f"No step shows how to get the final answer, {answer.text}. Please work it through."
        )
    return _report.fails(f"The final answer is {answer.text}, but {ending}.".replace("..", "."))


def _has_its_pieces(answer: Quantity, trace: Trace) -> bool:
    """Adding column by column never writes the whole total in a step."""
    if answer.written:
        return answer.written.top in trace.known or answer.value % 1 in trace.known
    return (
        answer.value.denominator == 1
        and answer.value > 99
        and answer.value % 10 in {value % 10 for value in trace.known}
    )


def _is_assembled(answer: Quantity, case: Case) -> bool:
    """Whether the steps end with its parts, worked apart: the 3 and the 11/12 of 3 11/12."""
    results = [step.results[-1].value for step in case.calculations if step.results]
    if answer.parts:
        return not case.clocks and all(part.value in results for part in answer.parts)
    if not answer.written or not results:
        return False
    whole, top, bottom = answer.written
    denominators = {number.bottom for number in case.solution.quantities[:-1] if number.written}
    return (whole in results and Fraction(top, bottom) in results) or (
        not whole and top == results[-1] and bottom in denominators
    )


def _is_quotient_and_remainder(answer: Quantity, case: Case) -> bool:
    return any(step.division and step.division.gives(*answer.parts) for step in case.steps)


def _has_later_term(case: Case) -> bool:
    """Whether the steps extend the pattern, and do not just find its rule."""
    return any(
        (step.sign in ("+", "×") and step.results[-1].value not in case.given_values)
        or any(number.value not in case.given_values for number in step.inputs)
        for step in case.calculations
        if step.results
    )
