"""How often two sets of yes-or-no marks agree, and by how much more than chance."""

import math
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from worksheets.criteria import QUESTIONS

ALL_FOUR = "all four"
Marks = Mapping[str, bool]


class Agreement(BaseModel):
    n: int
    agreed: int
    # None when both always give one and the same mark, which chance explains.
    kappa: float | None
    # Half of the 95% interval, by Cohen's large-sample formula.
    margin: float | None

    @classmethod
    def of(cls, pairs: Sequence[tuple[bool, bool]], *, pooled: bool) -> "Agreement":
        """Cohen's kappa. `pooled` gives Fleiss's, for raters who differ from problem to problem."""
        n, agreed = len(pairs), sum(one == other for one, other in pairs)
        first, second = (sum(marks) / n for marks in zip(*pairs, strict=True))
        if pooled:
            first = second = (first + second) / 2
        chance, share = first * second + (1 - first) * (1 - second), agreed / n
        if chance == 1:
            return cls(n=n, agreed=agreed, kappa=None, margin=None)
        margin = 1.96 * math.sqrt(share * (1 - share) / n) / (1 - chance)
        return cls(n=n, agreed=agreed, kappa=(share - chance) / (1 - chance), margin=margin)

    def __str__(self) -> str:
        kappa = "undefined"
        if self.kappa is not None and self.margin is not None:
            low, high = max(self.kappa - self.margin, -1), min(self.kappa + self.margin, 1)
            kappa = f"{self.kappa:.2f} ({low:.2f} to {high:.2f})"
        return f"{self.agreed:>5,} of {self.n:<6,}{self.agreed / self.n:>6.1%}  kappa {kappa}"


def by_criterion(pairs: Sequence[tuple[Marks, Marks]], *, pooled: bool = False) -> dict[str, Agreement]:
    if not pairs:
        return {}
    marks = {ALL_FOUR: [(passes(one), passes(other)) for one, other in pairs]}
    marks |= {name: [(one[name], other[name]) for one, other in pairs] for name in QUESTIONS}
    return {name: Agreement.of(each, pooled=pooled) for name, each in marks.items()}


def passes(marks: Marks) -> bool:
    return all(marks[name] for name in QUESTIONS)


def table(agreement: Mapping[str, Agreement]) -> str:
    return "\n".join(f"  {name:<13}{figures}" for name, figures in agreement.items())
