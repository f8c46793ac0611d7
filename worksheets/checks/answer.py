"""Whether the final answer follows from the steps, and the steps from the question."""

import math
import re
from fractions import Fraction

from worksheets.checks.amounts import meanings, same_amount
from worksheets.checks.case import Case
from worksheets.checks.elapsed import find_span, is_plain_time_problem
from worksheets.checks.misreading import misread_question
from worksheets.checks.parsing.expressions import Division
from worksheets.checks.parsing.marking import Q, mark_numbers
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.parsing.step import Step
from worksheets.checks.results import Reporter
from worksheets.checks.sources import Trace
from worksheets.checks.unworked_answer import judge_unworked
from worksheets.checks.written_equation import check_equation
from worksheets.problem import CheckResult

_report = Reporter("answer")
_SAYS_ROUND_UP = re.compile(r"\bround(?:s|ed|ing)? (?:\S+ )?up|\b(?:one|1) more")
_ASKS_TO_DROP_IT = re.compile(
    r"\b(?:how many|what)\b(?!.*\b(?:need|least|fewest|smallest)).*\b(?:can|each|full|left|greatest)\b"
)
_ASKS_FOR_GROUPS = re.compile(
    r"^(?!.*\b(?:left|remain|last|not))(?=.*\b(?:full|least|fewest|smallest|greatest|needed)\b)"
)
_ASKS_FOR_THE_GAP = re.compile(r"\b(?:more|empty|short|additional|extra|unfilled|open)\b")
_SAYS_IT_ROUNDS = re.compile(r"\bround(?:ing|ed|s? to|s? up|s? down)|nearest|about how|estimat")
_SAYS_IT_CHECKS = re.compile(r"\b(?:check|verify|indeed|confirm|alternativ)")
_NAMES_A_REMAINDER = re.compile(rf"(?i)\b(?:r|remainder(?: of)?) ?{Q}")


def check_answer_field(case: Case, answer_field: str) -> CheckResult | None:
    """A failure if the problem's own answer disagrees with the end of its solution."""
    stated = answer_field.strip()
    if not stated or stated.rstrip(".") == case.final.text.rstrip(".") or _field_agrees(stated, case):
        return None
    return _report.fails(
        f"The answer is given as {stated[:60]}, but the solution ends with {case.final.text[:60]}"
    )


def check_answer(case: Case, trace: Trace, answer_field: str) -> CheckResult:
    if failure := check_answer_field(case, answer_field):
        return failure
    if case.final_equation:
        return check_equation(case, trace)
    if not case.is_final_stated and not case.answers:
        return _report.fails(
            'The solution has no final answer. End it with a line like "The final answer is 24."'
        )
    if not any(step.kind != "comparison" for step in case.steps):
        return _check_without_steps(case)
    span = find_span(case)
    if not span and is_plain_time_problem(case):
        if any(step.fault for step in case.steps):
            return _report.cannot_tell("Put the calculations right first, and then the final answer.")
        return _report.fails(f"The times in the question do not lead to {case.answers[0].text.rstrip('.')}.")
    if trace.strays and not span:
        return _report.fails(
            f"The steps use {trace.strays[0].text}, "
            f"which the question does not give and no earlier step finds."
        )
    if not case.answers:
        return _report.cannot_tell(
            f'The final answer, "{case.final.text[:60]}", has no number to compare with the steps.'
        )
    result = _compare_with_steps(case, trace, fits_the_times=span is not None)
    if result.status != "fail" and (fault := misread_question(case)):
        return _report.fails(fault)
    if result.status == "pass" and trace.unshown and not span:
        return _report.cannot_tell(
            f"The final answer matches the steps, but no step shows where {trace.unshown[0].text} comes from."
        )
    return result


def _field_agrees(answer_field: str, case: Case) -> bool:
    field = mark_numbers(answer_field)
    stated = [number for number in case.final.quantities if not number.spelled] or list(case.final.quantities)
    numbers = [number for number in field.quantities if not number.spelled] or list(field.quantities)
    if not numbers or not stated:
        words, final_words = (set(re.findall(r"\w+", text.lower())) for text in (field.text, case.final.text))
        return not numbers and (words <= final_words or final_words <= words)
    if case.final_equation and "=" in field.text:
        return re.sub(r"[\s.]", "", field.text) == re.sub(r"[\s.]", "", case.final.text)
    is_listed = all(any(same_amount(number, other) for other in stated) for number in numbers)
    return is_listed and any(
        same_amount(number, main) for number in numbers for main in case.answers[:1] or stated
    )


def _check_without_steps(case: Case) -> CheckResult:
    if find_span(case):
        return _report.cannot_tell(
            "The answer fits the times in the question, but no step shows how to get it."
        )
    if case.figure and case.answers:
        return _report.cannot_tell(
            "The answer is read from the picture, with no calculation to compare it with."
        )
    return _report.fails(
        "The solution shows no calculation. Write each step as an equation, such as 6 × 4 = 24."
    )


def _gives(step: Step, answer: Quantity, case: Case, trace: Trace) -> bool:
    if step in trace.solved_for:
        return same_amount(trace.solved_for[step], answer)
    if step.kind == "multiples":
        lists = [other.inputs[0].value for other in case.steps if other.kind == "multiples"]
        if len(set(lists)) > 1 and all(value.denominator == 1 for value in lists):
            return answer.value == math.lcm(*map(int, lists))
    if any(same_amount(result, answer) or _rounds_to(result, answer, case) for result in step.results):
        return True
    return step.division is not None and answer.form != "clock" and _reads_off(step.division, answer, case)


def _reads_off(division: Division, answer: Quantity, case: Case) -> bool:
    """Whether the answer is a use of the quotient or remainder that the question leaves open."""
    exact = division.dividend / division.divisor
    if answer.written:
        return answer.value == exact
    if not division.remainder:
        return answer.value == 0 and bool(re.search("left|remain", case.asked))
    uses = [division.quotient, exact]
    if len(case.answers) > 1 or not _ASKS_FOR_GROUPS.search(case.asked):
        uses.append(division.remainder)
    if _SAYS_ROUND_UP.search(case.working) or not _ASKS_TO_DROP_IT.search(case.asked):
        uses.append(division.quotient + 1)
    if _ASKS_FOR_THE_GAP.search(case.asked):
        uses.append(division.divisor - division.remainder)
    return answer.value in uses


def _rounds_to(result: Quantity, answer: Quantity, case: Case) -> bool:
    if not answer.is_money and not _SAYS_IT_ROUNDS.search(f"{case.asked} {case.working}"):
        return False
    places = 2 if answer.is_money and result.places > 2 else answer.places
    return (
        result.places > places
        and (places > 0 or not answer.is_money)
        and abs(result.value - answer.value) < Fraction(1, 10**places)
    )


def _compare_with_steps(case: Case, trace: Trace, *, fits_the_times: bool) -> CheckResult:
    steps = [
        step
        for step in case.steps
        if step.results and step.kind != "comparison" and not _restates(step, case)
    ]
    sources = [[step for step in steps if _gives(step, answer, case, trace)] for answer in case.answers]
    unworked = [
        answer
        for place, (answer, found) in enumerate(zip(case.answers, sources, strict=True))
        # "5 boxes of 8" may repeat a number of the question, but something in the answer must be worked out.
        if not found and not (meanings(answer) & case.given_meanings and (any(sources) or place))
    ]
    last = _last_step(case, steps, trace)
    ending = f"the steps end with {_result_text(last, trace)}" if last else "no step gives that"
    if unworked:
        return judge_unworked(case, trace, unworked[0], ending, fits_the_times=fits_the_times)
    if fault := _wrong_remainder(case):
        return _report.fails(fault)
    ends_with_a_part = last and any(same_amount(part, last.results[-1]) for part in case.answers[0].parts)
    if last and not _is_finished(last, sources, case) and not (fits_the_times and ends_with_a_part):
        return _report.fails(f"The final answer is {case.answers[0].text}, but {ending}.")
    if not case.is_final_stated:
        return _report.cannot_tell(
            f'No line says "The final answer is". The last one, '
            f"with {case.answers[-1].text}, matches the steps."
        )
    return _report.passes(
        "The final answer is what the steps give, and the steps use the question's numbers."
    )


def _restates(step: Step, case: Case) -> bool:
    """Saying again that 16 ounces make 1 pound works nothing out."""
    if step.kind != "rewrite" or not step.inputs[0].unit or not case.calculations:
        return False
    return {number.value for number in (*step.inputs, *step.results)} <= case.given_meanings


def _last_step(case: Case, steps: list[Step], trace: Trace) -> Step | None:
    """The last calculation, leaving out a check that works back to a number in the question."""
    worked = [step for step in steps if step in case.calculations] or steps
    if case.answers[0].form == "clock":
        worked = [step for step in worked if step.results[-1].form == "clock"] or worked
    forward = [
        step
        for step in worked
        if step in trace.solved_for or not meanings(step.results[-1]) & case.given_meanings
    ]
    return next(reversed(forward or worked), None)


def _result_text(step: Step, trace: Trace) -> str:
    if step.remainder:
        return f"{step.results[-1].text} R{step.remainder.text}"
    return trace.solved_for.get(step, step.results[-1]).text


def _is_finished(last: Step, sources: list[list[Step]], case: Case) -> bool:
    """False if the answer is only a result on the way, which a later step goes on to use."""
    found = [step for steps in sources for step in steps]
    if any(case.steps.index(step) >= case.steps.index(last) for step in found):
        return True
    if len(case.answers) == 1 and any(step.division and _interprets(last, step.division) for step in found):
        return False
    only_simplifies = case.answers[0].written and not any(number.written for number in last.inputs)
    if case.asks_for_a_choice or only_simplifies:
        return True
    if len(re.findall(r"\b(?:how|what)\b", case.asked)) > 1:
        return True
    if any(step.kind != "calculation" or (step.division and step.division.remainder) for step in found):
        return True
    return bool(_SAYS_IT_CHECKS.search(case.working))


def _interprets(step: Step, division: Division) -> bool:
    """Whether the step rounds the quotient up, or finds what the last group lacks."""
    operation = (step.sign, *(number.value for number in step.inputs))
    return operation in (("+", division.quotient, 1), ("-", division.divisor, division.remainder))


def _wrong_remainder(case: Case) -> str | None:
    """An answer such as 6 R2 must have both parts of one division."""
    if len(case.answers) != 2 or not _NAMES_A_REMAINDER.search(case.final.skeleton):
        return None
    divisions = [step.division for step in case.steps if step.division]
    if divisions and not any(division.gives(*case.answers) for division in divisions):
        return f"The final answer is {case.final.text}, which no division in the steps gives."
    return None
