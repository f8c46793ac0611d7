"""Whether a question repeats another on the same sheet."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from worksheets.checks.results import Reporter
from worksheets.problem import CheckResult

_report = Reporter("repeats")
_NUMBER = re.compile(r"\d(?:[\d,.:/]*\d)?")
# Percent likeness of the wording. With the same numbers, a change of names does not make a new problem.
_ALIKE_WITH_SAME_NUMBERS, _ALIKE = 80, 95


def _split(question: str) -> tuple[str, list[str]]:
    wording = " ".join(re.findall(r"[^\W\d]+", question.casefold()))
    return wording, sorted(number.replace(",", "") for number in _NUMBER.findall(question))


def check_repeats(question: str, earlier: Sequence[str], *, has_figure: bool) -> CheckResult:
    wording, numbers = _split(question)
    echo = None
    for place, other in enumerate(earlier, start=1):
        other_wording, other_numbers = _split(other)
        likeness = fuzz.ratio(wording, other_wording, score_cutoff=_ALIKE_WITH_SAME_NUMBERS)
        # A figure carries numbers of its own, which the earlier questions do not show.
        if numbers == other_numbers and (wording == other_wording or (likeness and not has_figure)):
            return _report.fails(
                f"It repeats problem {place}, with the same numbers and nearly the same words."
            )
        if likeness >= _ALIKE:
            echo = echo or place
    if echo:
        return _report.warns(f"It has nearly the same words as problem {echo}, with other numbers.")
    return _report.passes("It repeats no other problem on the sheet.")
