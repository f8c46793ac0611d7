"""A problem's text, read once for all the checks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from worksheets.checks.final import final_answer
from worksheets.checks.parsing.marking import Marked, mark_numbers
from worksheets.checks.parsing.quantity import Quantity, write_number
from worksheets.checks.parsing.solution import read_steps
from worksheets.checks.parsing.step import Step

_REQUEST = re.compile(
    r"\?|(?:^|[,:] |\bthen |\band )(?:please )?(?:find|write|calculate|determine|work out|figure out|show|solve|tell|give|name|list"
    r"|estimate|explain|describe|use|count|complete|fill in|express|convert|help|continue|compute|identify)\b"
    r"|(?:^|, )(?:how (?:many|much|long|far)|what|which)\b"
)


@dataclass(frozen=True)
class Case:
    question: Marked
    solution: Marked
    # The final answer; failing that the answer field, and failing that the solution's last sentence.
    final: Marked
    is_final_stated: bool
    steps: tuple[Step, ...]
    # What the question itself claims, such as 1 foot = 12 inches.
    question_steps: tuple[Step, ...]
    given: tuple[Quantity, ...]
    has_figure: bool

    @cached_property
    def story(self) -> str:
        return self.question.text.lower()

    @cached_property
    def asked(self) -> str:
        """The sentences that ask something, in lower case."""
        return self.question.restore(" ".join(filter(_REQUEST.search, self.question.sentences))).lower()

    @cached_property
    def answers(self) -> list[Quantity]:
        """The numbers in the final answer. Of "6 × 4 = 24", only the 24."""
        numbers = self.final.within(self.final.skeleton.rpartition("=")[2])
        in_digits = [number for number in numbers if not number.spelled]
        return (
            in_digits or numbers or [number for number in self.final.quantities if number.form == "ordinal"]
        )

    @cached_property
    def calculations(self) -> list[Step]:
        """Those that are worked. One with no result counts only if its value is used or nothing else is there."""
        steps = [step for step in self.steps if step.kind == "calculation" or self._divides(step)]
        worked = {result.value for step in steps if step.status != "open" for result in step.results}
        mentioned = {number.value for number in self.solution.quantities} - worked
        return [
            step for step in steps if step.status != "open" or any(r.value in mentioned for r in step.results)
        ]

    @cached_property
    def final_equation(self) -> Step | None:
        """The equation with a variable that is itself the answer."""
        if "=" not in self.final.text:
            return None
        return next((step for step in read_steps(self.final) if step.kind == "equation"), None)

    @cached_property
    def clocks(self) -> list[Quantity]:
        return [number for number in self.given if number.form == "clock"]

    def _divides(self, step: Step) -> bool:
        """Whether "98/7 = 14" is a division typed without spaces, and no fraction being simplified."""
        if step.kind != "rewrite" or not step.division:
            return False
        earlier = [result for other in self.steps[: self.steps.index(step)] for result in other.results]
        known = [*self.given, *earlier]
        if any(number.form == "fraction" and number.value == step.inputs[0].value for number in known):
            return False
        return set(step.division) <= {number.value for number in known}


def read_case(question: str, solution: str, answer: str, figure: Mapping[str, Any] | None) -> Case:
    """Raises TooBigError for absurd numbers, and EdumathError for a figure that is not one."""
    asked, worked = mark_numbers(question), mark_numbers(solution)
    stated = final_answer(solution) or answer.strip()
    last_sentence = worked.restore(worked.sentences[-1]) if worked.sentences else ""
    pictured = [Quantity(write_number(value), value) for value in _pictured(figure)]
    return Case(
        question=asked,
        solution=worked,
        final=mark_numbers(stated or last_sentence),
        is_final_stated=bool(stated),
        steps=tuple(read_steps(worked)),
        question_steps=tuple(read_steps(asked)),
        given=(*asked.quantities, *pictured),
        has_figure=figure is not None,
    )


def _pictured(figure: Mapping[str, Any] | None) -> list[Fraction]:
    if figure is None:
        return []
    # Imported late: it loads the PDF library, which most checks have no use for.
    from worksheets.figures import given_numbers

    return given_numbers(figure)
