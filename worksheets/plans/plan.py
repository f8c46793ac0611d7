"""A plan is a situation and its given numbers. The steps, the answer and the figure follow from them."""

import re
from dataclasses import dataclass
from typing import Any

from worksheets.plans.formula import Values, parse, work_out
from worksheets.plans.quantity import Quantity
from worksheets.plans.situation import Situation, situations
from worksheets.plans.working import show_working
from worksheets.records import Record

_CALCULATION = re.compile(r"(?P<names>\w+(?:, \w+)?) = (?P<formula>.+)")


@dataclass(frozen=True)
class Worked:
    """A solved plan. Its sentences are still templates; its equations are final."""

    values: dict[str, Quantity]
    lines: tuple[str, ...]
    results: tuple[Quantity, ...]
    regroupings: tuple[bool, ...]


class Plan(Record):
    situation: str
    givens: dict[str, Quantity]
    unit: str | None = None
    # The unit that a conversion goes to or from.
    smaller: str | None = None
    # What the numbers ask of a scene: each is a role and a value that must lie in the scene's band for it.
    sizes: tuple[tuple[str, Quantity], ...] = ()
    figure_formulas: dict[str, Any] | None = None

    def solve(self) -> Worked:
        return solve(situations()[self.situation], self.givens)

    def effort(self) -> int:
        """Digits to handle, regroupings and size: enough to order plans from easy to hard."""
        worked = self.solve()
        written = "".join(map(str, (*self.givens.values(), *worked.results)))
        digits = [int(character) for character in written if character in "123456789"]
        return 10 * len(digits) + 15 * sum(worked.regroupings) + sum(digits)

    def figure(self) -> dict[str, Any] | None:
        if self.figure_formulas is None:
            return None
        kind = self.figure_formulas["kind"]
        sizes = {key: self._size(formula) for key, formula in self.figure_formulas.items() if key != "kind"}
        if kind == "money":
            return {"kind": kind, "cents": [500] if sizes["paid"] == 5 else [100] * sizes["paid"]}
        return {"kind": kind, **sizes, **({"unit": self.unit} if kind == "grid" else {})}

    def _size(self, formula: Any) -> Any:
        if isinstance(formula, list):
            return [self._size(each) for each in formula]
        return int(work_out(parse(str(formula)), self.givens).value)


def solve(situation: Situation, givens: Values) -> Worked:
    """Work from the given numbers alone, so that the key cannot lean on anything the child is not told."""
    values = dict(givens)
    lines: list[str] = []
    results: list[Quantity] = []
    regroupings = []
    for step in situation.steps:
        calculation = _CALCULATION.fullmatch(step)
        if not calculation:
            lines.append(step)
            continue
        names = calculation["names"].split(", ")
        working = show_working(parse(calculation["formula"]), values, with_remainder=len(names) == 2)
        values.update(zip(names, working.results, strict=True))
        lines.extend(working.lines)
        results.extend(working.results)
        if working.regroups is not None:
            regroupings.append(working.regroups)
    return Worked(values, tuple(lines), tuple(results), tuple(regroupings))
