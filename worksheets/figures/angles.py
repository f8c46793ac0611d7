"""One angle, or several side by side at one vertex."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Shape
from reportlab.lib.colors import black

from worksheets.figures import plane
from worksheets.figures.base import Figure, disc, label, listed
from worksheets.figures.plane import Measure, toward

NARROWEST = 20
_RAY = 100


class Angles(Figure):
    """`parts` are in degrees, counterclockwise from a first ray that is `turn` degrees above level."""

    kind: ClassVar[str] = "angles"
    parts: list[Annotated[int, Field(ge=NARROWEST, le=180)]] = Field(min_length=1, max_length=4)
    labels: list[Measure] = Field(default_factory=list)
    # The label of an arc over all the parts.
    whole: Measure = ""
    turn: int = Field(default=0, ge=0, lt=360)

    @model_validator(mode="after")
    def _labels_are_true(self) -> Self:
        if sum(self.parts) > 180 or len(self.labels) not in (0, len(self.parts)):
            raise ValueError("the parts make 180 degrees at most, and each needs a label or an empty one")
        labelled = [*zip(self.labels, self.parts, strict=False), (self.whole, sum(self.parts))]
        if any(text not in ("", "?", str(size)) for text, size in labelled):
            raise ValueError("a label differs from the size of its angle")
        return self

    def shapes(self) -> Iterator[Shape]:
        starts, total = list(accumulate(self.parts, initial=self.turn)), sum(self.parts)
        ray = _RAY if self.parts[1:] else 0.8 * _RAY
        for heading in map(toward, starts):
            yield plane.stroke(0, (ray - 4) * heading, line=1.6)
            yield plane.arrowhead(ray * heading, heading)
        yield disc(0, 0, 1.8, black)
        if total == 90:
            yield plane.square_corner(0, toward(starts[0]), toward(starts[-1]), 11)
        for i, size in enumerate(self.parts):
            text = plane.degrees_printed(self.labels[i]) if self.labels else ""
            radius = 20.0 + 4 * (i % 2)
            if size != 90:
                yield plane.stroke(*plane.arc(0, radius, starts[i], size), line=0.8)
            elif total != 90:
                yield plane.square_corner(0, toward(starts[i]), toward(starts[i + 1]), 11)
            if text:
                heading = toward(starts[i] + size / 2)
                clearance = max(plane.reach(text, 1j * toward(side)) for side in starts[i : i + 2]) + 2
                deep = max(
                    radius + 4 + plane.reach(text, heading), clearance / math.sin(math.radians(size / 2))
                )
                yield label(deep * heading.real, deep * heading.imag, text, plane.LABEL_SIZE)
        if self.whole:
            radius = ray + 6
            yield plane.stroke(*plane.arc(0, radius, self.turn, total), line=0.8, dashed=True)
            heading = toward(self.turn + total / 2)
            yield plane.beside(radius * heading, heading, plane.degrees_printed(self.whole), gap=4)

    def describe(self) -> str:
        total = sum(self.parts)
        whole = {
            90: "A small square marks the corner between the outer rays.",
            180: "The outer rays make one line.",
        }
        said = [f"{len(self.parts) + 1} rays start at one point.", whole.get(total, "")]
        if self.parts[1:]:
            names = [
                plane.degrees_spoken(text) or ("a small square" if size == 90 else "nothing")
                for text, size in zip(self.labels or [""] * len(self.parts), self.parts, strict=True)
            ]
            said.append(f"In order, the angles between them are labeled {listed(names)}.")
        elif any(self.labels):
            said.append(f"The angle is labeled {plane.degrees_spoken(self.labels[0])}.")
        elif total not in whole:
            said.append(f"They are about {round(total / 6)} minutes apart, as if they were on a clock face.")
        if self.whole:
            said.append(f"An arc over the whole angle is labeled {plane.degrees_spoken(self.whole)}.")
        return " ".join(filter(None, said))

    def given_numbers(self) -> list[int | Fraction]:
        plain_to_see = {90} & set(self.parts) | {90, 180} & {sum(self.parts)}
        return [*plane.values_of([*self.labels, self.whole]), *plain_to_see]
