"""Solids, seen from the front and a little to the right. Hidden edges are dashed."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator
from reportlab.graphics.shapes import Shape

from worksheets.figures import plane
from worksheets.figures.base import SHADE, Figure, disc, listed
from worksheets.figures.plane import LETTERS, Measure, UnitName, face, stroke
from worksheets.phrases import counted

MOST_CUBES = 10
_AWAY = 0.55 * plane.toward(38)
Edge = Annotated[float, Field(gt=0, le=10_000)]


class Prism(Figure):
    """A rectangular prism. `size` and `labels` are its length, width and height."""

    kind: ClassVar[str] = "prism"
    size: tuple[Edge, Edge, Edge]
    labels: tuple[Measure, Measure, Measure] = ("", "", "")
    unit: UnitName = ""
    # Built of unit cubes.
    cubes: bool = False
    # The front corners are A to D, counterclockwise from the bottom left; E to H are behind them.
    lettered: bool = False

    @model_validator(mode="after")
    def _cubes_can_be_counted(self) -> Self:
        if self.cubes and not all(edge.is_integer() and edge <= MOST_CUBES for edge in self.size):
            raise ValueError(f"an edge is a whole number of cubes, {MOST_CUBES} at most")
        return self

    def shapes(self) -> Iterator[Shape]:
        # A very thin prism is drawn thicker, so that its faces can be told apart.
        length, width, height = (max(edge, max(self.size) / 6 * (not self.cubes)) for edge in self.size)
        scale = plane.scale_to_fit([0, length + width * _AWAY + height * 1j], 190, 125 if self.cubes else 105)
        scale = min(scale, 22) if self.cubes else scale
        across, back, up = complex(length * scale), width * scale * _AWAY, height * scale * 1j
        a, b, c, d = front = [0j, across, across + up, up]
        e, f, g, h = rear = [corner + back for corner in front]
        yield from (face(front), face([d, c, g, h]), face([b, f, g, c], SHADE if self.cubes else None))
        if self.cubes:
            paths = ((across, a, d, h), (back, b, c, d), (up, a, b, f))
            for count, (along, *path) in zip(self.size, paths, strict=True):
                for step in range(1, int(count)):
                    yield stroke(*(point + along * step / count for point in path), line=0.7)
        else:
            yield from (stroke(e, corner, line=0.8, dashed=True) for corner in (a, f, h))
        places = ((across / 2, -1j), (b + back / 2 + 4 - 4j, 1), (up / 2, -1))
        for text, (point, heading) in zip(self.labels, places, strict=True):
            if text:
                yield plane.beside(point, heading, plane.with_unit(text, self.unit))
        if self.lettered:
            headings = (-1 - 1j, 1 - 2j, 2 - 1j, -1, 1 + 1j, 1, 1 + 1j, -1 + 2j)
            for letter, corner, heading in zip(LETTERS, [*front, *rear], headings, strict=False):
                yield plane.beside(corner, heading, letter, gap=3)

    def describe(self) -> str:
        said = ["A solid shaped like a box."]
        if self.cubes:
            length, width, height = map(int, self.size)
            said.append(
                f"It is built of cubes in {counted(height, 'layer')}. "
                f"A layer has {counted(width, 'row')} of {counted(length, 'cube')}."
            )
        named = zip(("length", "width", "height"), self.labels, strict=True)
        if edges := [
            f"its {name} is labeled {plane.spoken(text, self.unit)}" for name, text in named if text
        ]:
            said.append(f"{listed(edges).capitalize()}.")
        if self.lettered:
            said.append(
                "On the front, corner A is at the bottom left, B at the bottom right, C at the top right "
                "and D at the top left. E is behind A, F behind B, G behind C and H behind D."
            )
        return " ".join(said)

    def given_numbers(self) -> list[int | Fraction]:
        return [*plane.values_of(self.labels), *(map(int, self.size) if self.cubes else ())]


SolidName = Literal["cube", "rectangular prism", "square pyramid", "sphere"]
# The name and the counts are what is asked, so these say only what a hand would feel.
_LOOKS = {
    "cube": "A solid with a square top and bottom, and a matching square at the front, back, left and right.",
    "rectangular prism": "A solid shaped like a brick, with a top, a bottom, a front, a back and two ends.",
    "square pyramid": "A solid with a square bottom. From each side of it, a triangle rises to one tip.",
    "sphere": "A solid that is round all over, like a ball.",
}


class Solid(Figure):
    kind: ClassVar[str] = "solid"
    name: SolidName

    def shapes(self) -> Iterator[Shape]:
        if self.name == "sphere":
            yield disc(0, 0, 48, None, line=1.6)
            for start in (0, 180):
                half = [complex(p.real, 0.3 * p.imag) for p in plane.arc(0, 48, start, 180)]
                yield stroke(*half, line=0.8, dashed=not start)
        elif self.name == "square pyramid":
            a, b, c, d = 0j, 84 + 0j, 84 + 70 * _AWAY, 70 * _AWAY
            tip = c / 2 + 88j
            yield from (face([a, b, tip]), face([b, c, tip]))
            yield from (stroke(d, corner, line=0.8, dashed=True) for corner in (a, c, tip))
        else:
            yield from Prism(size=(1, 1, 1) if self.name == "cube" else (7, 4, 3)).shapes()

    def describe(self) -> str:
        return _LOOKS[self.name]
