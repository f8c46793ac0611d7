"""A spinner with equal sections."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from pydantic import Field
from reportlab.graphics.shapes import Line, Polygon, Shape
from reportlab.lib.colors import black

from worksheets.figures.base import Figure, disc, label
from worksheets.figures.captions import SIZE, Name, width_of

_RADIUS = 52
_WIDEST_INSIDE = 16
_WIDEST_OUTSIDE = 150


class Spinner(Figure):
    """`sections` has each section's label, clockwise from the top."""

    kind: ClassVar[str] = "spinner"

    sections: list[Name] = Field(min_length=2, max_length=12)

    def shapes(self) -> Iterator[Shape]:
        yield disc(0, 0, _RADIUS, line=1.6)
        widest = max(map(width_of, self.sections))
        size = SIZE * min(1, _WIDEST_OUTSIDE / widest)
        for place, name in enumerate(self.sections):
            yield Line(0, 0, *self._at(place, _RADIUS))
            middle = place + 0.5
            if widest <= _WIDEST_INSIDE:
                yield label(*self._at(middle, 0.75 * _RADIUS), name, SIZE)
                continue
            # Words stay level and full size outside the rim, each tied to its section.
            yield disc(*self._at(middle, _RADIUS - 9), 1.2, black)
            yield Line(*self._at(middle, _RADIUS - 9), *self._at(middle, _RADIUS + 6), strokeWidth=0.5)
            x, y = self._at(middle, _RADIUS + 10)
            side = 0 if 2 * middle == len(self.sections) else math.copysign(1, x)
            yield label(x + side * width_of(name, size=size) / 2, y - 5 * (not side), name, size)
        # The arrow rests on a line, so that it suggests no outcome.
        yield Line(0, -7, 0, 22, strokeWidth=2.6)
        yield Polygon([-4.5, 20, 4.5, 20, 0, 32], fillColor=black)
        yield disc(0, 0, 3, black)

    def _at(self, sections: float, radius: float) -> tuple[float, float]:
        angle = math.tau * sections / len(self.sections)
        return radius * math.sin(angle), radius * math.cos(angle)

    def describe(self) -> str:
        return f"A spinner with equal sections. Going around, they say: {'; '.join(self.sections)}."

    def given_numbers(self) -> list[int]:
        return [len(self.sections), *Counter(self.sections).values()]
