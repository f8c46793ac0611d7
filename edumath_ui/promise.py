"""What a card may claim about its problem."""

from dataclasses import dataclass
from typing import Literal

from worksheets.checks import check_again
from worksheets.errors import EdumathError
from worksheets.problem import Problem


@dataclass(frozen=True)
class Promise:
    words: str
    tone: Literal["good", "caution", "bad"]


def promise_of(problem: Problem) -> Promise:
    """Rests on the checks that the problem carries, so nothing shows as checked that was not."""
    statuses = {(result.check, result.status) for result in problem.checks}
    if any(status == "fail" for _, status in statuses):
        return Promise("Failed a check", "bad")
    if problem.writer == "planned" and statuses:
        return Promise("Key computed", "good")
    if ("arithmetic", "pass") in statuses and ("arithmetic", "unknown") not in statuses:
        return Promise("Arithmetic checked, read the story", "caution")
    return Promise("Not checked, work it through", "caution")


def checked_again(problem: Problem) -> Problem:
    """A favorite may have come from a file whose text was changed after its checks were recorded."""
    try:
        results = check_again(problem).results
    except EdumathError:
        results = ()
    return problem.model_copy(update={"checks": results})
