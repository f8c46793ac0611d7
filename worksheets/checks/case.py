"""A problem's text, read once for all the checks."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Any

from worksheets.checks.amounts import all_meanings
from worksheets.checks.final import final_answer
from worksheets.checks.parsing.expressions import Branch, Division
from worksheets.checks.parsing.marking import Marked, mark_numbers
from worksheets.checks.parsing.quantity import Quantity, bare_number
from worksheets.checks.parsing.solution import read_steps
from worksheets.checks.parsing.step import Step

_REQUEST = re.compile(
    r"\?|(?:^|[,:] |\bthen |\band )(?:please )?(?:find|write|calculate"
    r"|determine|work out|figure out|show|solve|tell|give|name|list"
    r"|round|simplify|decide|estimate|explain|describe|use|count"
    r"|complete|fill in|express|convert|help|continue|compute|identify)\b"
    r"|^(?:put|order|arrange|rank|compare)\b"
    r"|(?:^|, )(?:how (?:many|much|long|far)|what)\b|\b(?:wonders?|wants? to know)\b"
)
_ASKS_FOR_A_CHOICE = re.compile(
    r"\b(?:which|who|enough|greatest|least|fewest|most|smallest|largest|cheaper|(?:on|in|after) what)\b"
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
    # With its "kind", and every field present and of its proper type. Empty if there is none.
    figure: Mapping[str, Any]

    @property
    def figure_kind(self) -> str | None:
        return self.figure.get("kind")

    @cached_property
    def story(self) -> str:
        """The question, in lower case."""
        return self.question.text.lower()

    @cached_property
    def working(self) -> str:
        """The solution, in lower case."""
        return self.solution.text.lower()

    @cached_property
    def answered(self) -> str:
        """The final answer, in lower case."""
        return self.final.text.lower()

    @cached_property
    def asked(self) -> str:
        """The sentences that ask something, in lower case."""
        return self.question.restore(" ".join(filter(_REQUEST.search, self.question.sentences))).lower()

    @property
    def has_pattern(self) -> bool:
        return bool(re.search(r"pattern|continu|\brule|keeps? (?:going|on|up|growing)|and so on", self.story))

    @property
    def asks_for_a_choice(self) -> bool:
        """Whether the answer may be any of the amounts compared, and not the last one worked out."""
        return bool(_ASKS_FOR_A_CHOICE.search(self.asked))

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
        """One that is written with no result counts only if its value turns up in the prose."""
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
    def given_values(self) -> frozenset[Fraction]:
        return frozenset(number.value for number in self.given)

    @cached_property
    def given_meanings(self) -> frozenset[Fraction]:
        return frozenset(all_meanings(self.given))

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
    drawn, pictured = _read_figure(figure)
    return Case(
        question=asked,
        solution=worked,
        final=mark_numbers(stated or worked.restore(worked.last_sentence)),
        is_final_stated=bool(stated),
        steps=tuple(_with_implied_divisions(read_steps(worked), asked)),
        question_steps=tuple(read_steps(asked)),
        given=(*asked.quantities, *pictured),
        figure=drawn,
    )


def _with_implied_divisions(steps: list[Step], question: Marked) -> Iterator[Step]:
    """A child may divide 50 by 8 with "6 × 8 = 48" and then "50 − 48 = 2"."""
    known = {number.value: number for number in question.quantities}
    for step, following in pairwise(steps):
        if (step.sign, following.sign) == ("×", "-") and len(step.inputs) == len(following.inputs) == 2:
            quotient, divisor = sorted(step.inputs, key=lambda number: number.value in known)
            dividend, product = following.inputs
            is_division = (
                product.value == quotient.value * divisor.value
                and 0 < dividend.value - product.value < divisor.value
            )
            if (
                is_division
                and quotient.value not in known
                and dividend.value in known
                and divisor.value in known
            ):
                yield Step(
                    kind="calculation",
                    text=f"{dividend.text} ÷ {divisor.text}",
                    status="open",
                    tree=Branch("÷", dividend, divisor),
                    inputs=(dividend, divisor),
                    results=(quotient,),
                    division=Division(dividend.value, divisor.value),
                )
        known |= {result.value: result for result in step.results}
        yield step
    yield from steps[-1:]


def _read_figure(figure: Mapping[str, Any] | None) -> tuple[dict[str, Any], list[Quantity]]:
    """Its data, and each number that a child can read off it."""
    if figure is None:
        return {}, []
    # Imported late: it loads the PDF library, which most checks have no use for.
    from worksheets.figures import given_numbers, parse_figure

    parsed = parse_figure(figure)
    return {**parsed.model_dump(), "kind": parsed.kind}, list(map(bare_number, given_numbers(figure)))
