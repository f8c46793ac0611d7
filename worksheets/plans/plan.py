"""A plan is a situation and its given numbers. The steps, the answer and the figure follow from them."""

import ast
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from worksheets.plans.formula import Values, parse, read_call
from worksheets.plans.quantity import Quantity, Value, numbers_in
from worksheets.plans.situation import CALCULATION, Situation, situations
from worksheets.plans.toolbox import PICTURES, Working
from worksheets.plans.working import chain, show_working
from worksheets.records import Record


@dataclass(frozen=True)
class Step:
    names: tuple[str, ...]
    formula: ast.expr
    # All that was known before it.
    known: Values
    working: Working

    @property
    def calls_a_method(self) -> bool:
        return isinstance(self.formula, ast.Call)

    @property
    def calculation(self) -> tuple[str, list[Quantity]]:
        """The sign and operands of a step that calls no method."""
        return chain(self.formula, self.known)

    @property
    def result(self) -> Quantity:
        return numbers_in(*self.working.results)[0]


@dataclass(frozen=True)
class Worked:
    """A solved plan. Its lines are still templates."""

    values: dict[str, Value]
    lines: tuple[str, ...]
    steps: tuple[Step, ...]

    @property
    def results(self) -> list[Quantity]:
        return [number for step in self.steps for number in numbers_in(*step.working.results)]

    @property
    def regroupings(self) -> list[bool]:
        return [step.working.regroups for step in self.steps if step.working.regroups is not None]


class Plan(Record):
    situation: str
    givens: dict[str, Value]
    unit: str | None = None
    # The unit that a conversion goes to or from.
    smaller: str | None = None
    # What the numbers ask of a scene: each is a role and a value that must lie in the scene's band for it.
    sizes: tuple[tuple[str, Quantity], ...] = ()
    # The call that makes the figure. Being stored, it keeps a picture's name and arguments from changing.
    picture: str | None = None

    @property
    def shape(self) -> Situation:
        return situations()[self.situation]

    def solve(self) -> Worked:
        return solve(self.shape, self.givens)

    def fingerprint(self) -> str:
        """Stored, so that a class is not given the same math twice."""
        words = sorted(value for value in self.givens.values() if isinstance(value, str))
        numbers = sorted(str(number.value) for number in numbers_in(*self.givens.values()))
        math = self.shape.calculations or [self.situation]
        return hashlib.sha256(" ".join([*math, *words, *numbers]).encode()).hexdigest()[:24]

    def effort(self) -> int:
        """Digits to handle and regroupings: enough to order plans from easy to hard."""
        worked = self.solve()
        written = "".join(map(str, (*numbers_in(*self.givens.values()), *worked.results)))
        digits = [int(character) for character in written if character in "123456789"]
        return 10 * len(digits) + 15 * sum(worked.regroupings) + sum(digits)

    def is_easier_than(self, other: "Plan") -> bool:
        """Effort counts no zeros, so alone it would take 32 × 20 to be easier than 32 × 8."""
        size, other_size = (sum(n.value for n in numbers_in(*plan.givens.values())) for plan in (self, other))
        return self.effort() < other.effort() and size <= other_size

    def figure(self) -> dict[str, Any] | None:
        """Its strings are still templates."""
        if self.picture is None:
            return None
        name, arguments = read_call(parse(self.picture), self.givens)
        return PICTURES.parts[name](*arguments)


def solve(
    situation: Situation, givens: Values, instead: Mapping[int, tuple[Value, ...]] | None = None
) -> Worked:
    """Work from the given numbers alone, so that the key cannot lean on anything the child is not told.

    `instead` puts a child's wrong results in the place of a step's own.
    """
    values = dict(givens)
    lines: list[str] = []
    steps: list[Step] = []
    for line in situation.steps:
        calculation = CALCULATION.fullmatch(line)
        if not calculation:
            lines.append(line)
            continue
        names, formula = tuple(calculation["names"].split(", ")), parse(calculation["formula"])
        working = show_working(formula, values, with_remainder=len(names) == 2)
        results = (instead or {}).get(len(steps), working.results)
        steps.append(Step(names, formula, dict(values), working))
        values.update(zip(names, results, strict=True))
        lines.extend(working.lines)
    return Worked(values, tuple(lines), tuple(steps))
