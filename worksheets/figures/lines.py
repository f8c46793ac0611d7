"""Lettered line segments that may be parallel or cross."""

import cmath
import math
from collections.abc import Iterator
from itertools import combinations
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Shape

from worksheets.figures import plane
from worksheets.figures.base import Figure
from worksheets.figures.plane import SAME_DIRECTION, Point, between


class Lines(Figure):
    """Each segment's letter is written at its first end. A small square marks a crossing at right angles."""

    kind: ClassVar[str] = "lines"
    segments: dict[Annotated[str, Field(pattern=r"^[A-Z]$")], tuple[Point, Point]] = Field(
        min_length=2, max_length=5
    )

    @model_validator(mode="after")
    def _have_length(self) -> Self:
        if any(abs(along) < 1e-3 for _, along in self._runs.values()):
            raise ValueError("a segment needs two different ends")
        return self

    @property
    def _runs(self) -> dict[str, tuple[complex, complex]]:
        """Where each starts, and the way from there to its end."""
        return {
            name: (complex(*a), complex(*b) - complex(*a)) for name, (a, b) in sorted(self.segments.items())
        }

    def _crossings(self) -> Iterator[tuple[str, str, complex, bool]]:
        for (first, (p, r)), (second, (q, s)) in combinations(self._runs.items(), 2):
            if slant := (r.conjugate() * s).imag:
                t, u = (((q - p).conjugate() * way).imag / slant for way in (s, r))
                if 0 <= t <= 1 and 0 <= u <= 1:
                    yield first, second, p + t * r, abs(between(r, s) - 90) < SAME_DIRECTION

    def shapes(self) -> Iterator[Shape]:
        runs = self._runs
        ends = [point for start, along in runs.values() for point in (start, start + along)]
        scale = plane.scale_to_fit(ends, 200, 125 if len(runs) > 2 else 90)
        for name, (start, along) in runs.items():
            yield plane.stroke(start * scale, (start + along) * scale, line=1.8)
            yield plane.beside(start * scale, -along, name, gap=4, size=13)
        for first, second, point, is_square in self._crossings():
            if is_square:
                yield plane.square_corner(point * scale, runs[first][1], runs[second][1])

    def describe(self) -> str:
        said = [f"{len(self.segments)} straight lines"]
        for name, (_, along) in self._runs.items():
            slope = round(math.degrees(cmath.phase(along))) % 180
            tilt = f"up to the {'right' if slope < 90 else 'left'} at {min(slope, 180 - slope)} degrees"
            said.append(f"{name} runs { {0: 'straight across', 90: 'straight up'}.get(slope, tilt) }")
        said += [
            f"{first} crosses {second}{', with a small square in the corner' * is_square}"
            for first, second, _, is_square in self._crossings()
        ]
        return ". ".join(said) + "."
