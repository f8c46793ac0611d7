"""Whether every calculation in the solution is right."""

import re

from worksheets.checks.case import Case
from worksheets.checks.results import Reporter
from worksheets.problem import CheckResult

_report = Reporter("arithmetic")


def check_arithmetic(case: Case) -> CheckResult:
    # A question may show a mistake for the child to find, but what one unit equals must be true.
    stated = [step for step in case.question_steps if step.kind == "rewrite" and step.inputs[0].unit]
    is_scale_drawing = any(word in case.story for word in ("map", "scale", "model"))
    wrong = [f"In the question: {step.fault}" for step in stated if step.fault and not is_scale_drawing]
    wrong += [step.fault for step in case.steps if step.status == "wrong"]
    wrong += [
        f"There is no such time as {time}." for time in re.findall(r"\b\d{1,2}:[6-9]\d\b", case.final.text)
    ]
    if wrong:
        return _report.fails(" ".join(list(dict.fromkeys(wrong))[:3]))
    right = sum(step.status == "right" for step in case.steps)
    if unread := [step.text for step in case.steps if step.status == "unread"]:
        others = " The other calculations are right." if right else ""
        return _report.cannot_tell(f'Could not read "{unread[0][:80]}". Please work it through.{others}')
    if right:
        return _report.passes(
            "The calculation is right." if right == 1 else f"All {right} calculations are right."
        )
    if case.final_equation:
        return _report.passes("The answer is an equation, so there is nothing to calculate.")
    return _report.cannot_tell("Found no calculation with a result to check, such as 6 × 4 = 24.")
