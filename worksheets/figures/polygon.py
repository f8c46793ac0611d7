"""A flat shape with straight sides. Its marks are worked out from its corners, so they cannot be untrue."""

import cmath
import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Shape

from worksheets.figures import plane
from worksheets.figures.base import Figure, label, listed
from worksheets.figures.plane import LETTERS, SAME_DIRECTION, Measure, Point, UnitName, between, direction

_WIDTH, _HEIGHT = 190, 115
_MARKS = ("one", "two", "three", "four", "five", "six")


class LabelledPolygon(Figure):
    """`sides[i]` labels the side from corner i to the next, and `angles[i]` the angle at corner i."""

    kind: ClassVar[str] = "polygon"
    corners: list[Point] = Field(min_length=3, max_length=len(LETTERS))
    sides: list[Measure] = Field(default_factory=list)
    unit: UnitName = ""
    angles: list[Measure] = Field(default_factory=list)
    marks: list[Literal["right", "equal", "parallel"]] = Field(default_factory=list)
    # Dashed lines across the shape, where it is cut or its pieces are joined.
    cuts: list[tuple[Point, Point]] = Field(default_factory=list, max_length=2)

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        if {len(self.sides), len(self.angles)} - {0, len(self.corners)}:
            raise ValueError("give a label, or an empty one, for every side or angle")
        if min(map(abs, self._edges)) < 1e-3 or abs(self._signed_area) < 1e-6:
            raise ValueError("the corners do not enclose a shape")
        if not all(self._place(complex(*end)) for cut in self.cuts for end in cut):
            raise ValueError("a cut must start and end on the edge of the shape")
        return self

    @property
    def _points(self) -> list[complex]:
        return [complex(*corner) for corner in self.corners]

    @property
    def _edges(self) -> list[complex]:
        points = self._points
        return [end - start for start, end in zip(points, [*points[1:], points[0]], strict=True)]

    @property
    def _signed_area(self) -> float:
        return sum((p.conjugate() * edge).imag for p, edge in zip(self._points, self._edges, strict=True)) / 2

    def _right_corners(self) -> list[int]:
        edges = self._edges
        found = [i for i, edge in enumerate(edges) if abs(between(edges[i - 1], edge) - 90) < SAME_DIRECTION]
        return found if "right" in self.marks else []

    def _marked_sides(self, mark: str) -> list[list[int]]:
        """The groups of sides that are equal, or parallel."""
        tests: dict[str, Callable[[complex, complex], bool]] = {
            "equal": lambda a, b: math.isclose(abs(a), abs(b), rel_tol=2e-3),
            "parallel": lambda a, b: min(between(a, b), between(a, -b)) < SAME_DIRECTION,
        }
        edges = self._edges
        groups = [[i for i, other in enumerate(edges) if tests[mark](edge, other)] for edge in edges]
        return [group for i, group in enumerate(groups) if group[0] == i and group[1:] and mark in self.marks]

    def shapes(self) -> Iterator[Shape]:
        scale = plane.scale_to_fit(self._points, _WIDTH, _HEIGHT)
        points, edges = [p * scale for p in self._points], [edge * scale for edge in self._edges]
        yield plane.face(points)
        for start, end in self.cuts:
            yield plane.stroke(complex(*start) * scale, complex(*end) * scale, line=1.2, dashed=True)
        for i in self._right_corners():
            size = min(9, abs(edges[i]) / 3, abs(edges[i - 1]) / 3)
            yield plane.square_corner(points[i], edges[i], -edges[i - 1], size)
        yield from self._side_marks(points, edges)
        outward = -1j if self._signed_area > 0 else 1j
        for i, side in enumerate(self.sides):
            if side:
                text, gap = plane.with_unit(side, self.unit), 8 if "equal" in self.marks else 5
                yield plane.beside(points[i] + edges[i] / 2, edges[i] * outward, text, gap)
        for i, angle in enumerate(self.angles):
            if angle:
                yield from _angle_label(points[i], edges[i], -edges[i - 1], plane.degrees_printed(angle))

    def _side_marks(self, points: list[complex], edges: list[complex]) -> Iterator[Shape]:
        equal, parallel = self._marked_sides("equal"), self._marked_sides("parallel")
        # A side with both kinds of mark has one to each side of its middle.
        apart = 9 if equal and parallel else 0
        ways = {i: direction(edges[group[0]]) for group in parallel for i in group}
        for count, group in enumerate(equal, 1):
            for i in group:
                along = ways.get(i, direction(edges[i]))
                for tick in range(count):
                    middle = points[i] + edges[i] / 2 + along * (3.5 * (tick - (count - 1) / 2) - apart)
                    yield plane.stroke(middle - 4.5j * along, middle + 4.5j * along)
        for count, group in enumerate(parallel, 1):
            along = direction(edges[group[0]])
            for i in group:
                middle = points[i] + edges[i] / 2 + along * apart
                for arrow in range(count):
                    tip = middle + along * 4.5 * (arrow - (count - 2) / 2)
                    yield plane.stroke(tip - along * (5 + 4j), tip, tip - along * (5 - 4j), line=1.2)

    def _side_name(self, i: int) -> str:
        return LETTERS[i] + LETTERS[(i + 1) % len(self.corners)]

    def _place(self, point: complex) -> str:
        """Where a point lies on the outline; empty if it does not."""
        for i, corner in enumerate(self._points):
            if abs(point - corner) < 5e-3:
                return f"corner {LETTERS[i]}"
        for i, (corner, edge) in enumerate(zip(self._points, self._edges, strict=True)):
            if between(point - corner, corner + edge - point) < 1:
                return f"a point on side {self._side_name(i)}"
        return ""

    def describe(self) -> str:
        # The shape's name and its number of sides are often what is asked.
        names = listed(list(LETTERS[: len(self.corners)]))
        said = [f"A closed shape with straight sides. Going around it, call its corners {names}"]
        said += [
            f"Side {self._side_name(i)} is labeled {plane.spoken(side, self.unit)}"
            for i, side in enumerate(self.sides)
            if side
        ]
        said += [
            f"The angle at {LETTERS[i]} is labeled {plane.degrees_spoken(angle)}"
            for i, angle in enumerate(self.angles)
            if angle
        ]
        if right := self._right_corners():
            said.append(f"There is a small square at {listed([LETTERS[i] for i in right])}")
        for mark, sign in (("equal", "tick mark"), ("parallel", "arrow")):
            said += [
                f"Sides {listed([self._side_name(i) for i in group])} each have "
                f"{_MARKS[n]} {sign}{'s' * (n > 0)}"
                for n, group in enumerate(self._marked_sides(mark))
            ]
        said += [
            f"A dashed line runs from {self._place(complex(*start))} to {self._place(complex(*end))}"
            for start, end in self.cuts
        ]
        return ". ".join(said) + "."

    def given_numbers(self) -> list[int | Fraction]:
        marked = [90] if self.angles and self._right_corners() else []
        return [*plane.values_of([*self.sides, *self.angles]), *marked]


def _angle_label(corner: complex, first: complex, second: complex, text: str) -> Iterator[Shape]:
    inward, size = direction(first) + direction(second), between(first, second)
    start = math.degrees(cmath.phase(inward)) - size / 2
    yield plane.stroke(*plane.arc(corner, 11, start, size), line=0.8)
    inward = inward / (abs(inward) or 1)
    clearance = max(plane.reach(text, 1j * direction(side)) for side in (first, second)) + 2.5
    distance = max(14 + plane.reach(text, inward), clearance / math.sin(math.radians(max(size, 1) / 2)))
    # Any deeper, and it would be as near to another corner's label or to the far side.
    if distance < 0.42 * min(abs(first), abs(second)):
        middle = corner + inward * distance
        yield label(middle.real, middle.imag, text, plane.LABEL_SIZE)
    else:
        yield plane.beside(corner, -inward or 1j, text, gap=4)
