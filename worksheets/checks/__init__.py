"""The exact checks. They read the printed text alone, whoever wrote it."""

from worksheets.checks.final import final_answer
from worksheets.checks.gate import check_again, check_problem
from worksheets.checks.readability import reading_grade
from worksheets.checks.repeats import as_seen
from worksheets.checks.results import Verdict
from worksheets.checks.suitability import unsuitable_reason

__all__ = [
    "Verdict",
    "as_seen",
    "check_again",
    "check_problem",
    "final_answer",
    "reading_grade",
    "unsuitable_reason",
]
