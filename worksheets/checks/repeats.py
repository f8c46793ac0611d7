"""Whether a question repeats another on the same sheet."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from rapidfuzz import fuzz

from worksheets.checks.parsing.spelled import NUMBER_WORD
from worksheets.checks.results import Reporter
from worksheets.problem import CheckResult

_report = Reporter("repeats")
_NUMBER = re.compile(rf"\d(?:[\d,.:/]*\d)?|\b(?:{NUMBER_WORD})\b")
# Percent likeness of the wording. With the same numbers, a change of names does not make a new problem.
_ALIKE_WITH_SAME_NUMBERS, _ALIKE = 80, 95


def as_seen(question: str, figure: Mapping[str, Any] | None) -> str:
    """The same words beside another figure are another problem."""
    return f"{question} {json.dumps(list(figure.values()))}" if figure else question


def _wording_and_numbers(question: str) -> tuple[str, list[str]]:
    wording = " ".join(re.findall(r"[^\W\d]+", question.casefold()))
    return wording, [number.replace(",", "") for number in _NUMBER.findall(question)]


def check_repeats(question: str, earlier: Sequence[str], *, has_figure: bool) -> CheckResult:
    wording, numbers = _wording_and_numbers(question)
    echo = None
    for place, other in enumerate(earlier, start=1):
        other_wording, other_numbers = _wording_and_numbers(other)
        likeness = fuzz.ratio(wording, other_wording, score_cutoff=_ALIKE_WITH_SAME_NUMBERS)
        # Figures with the same numbers may differ in a word, such as the name of a shape.
        is_same = (wording, numbers) == (other_wording, other_numbers)
        if is_same or (likeness and not has_figure and sorted(numbers) == sorted(other_numbers)):
            return _report.fails(
                f"It repeats problem {place}, with the same numbers and nearly the same words."
            )
        if likeness >= _ALIKE:
            echo = echo or place
    if echo:
        return _report.warns(f"It has nearly the same words as problem {echo}, with other numbers.")
    return _report.passes("It repeats no other problem on the sheet.")
