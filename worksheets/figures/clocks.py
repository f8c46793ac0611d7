"""Clocks with hands, and digital ones."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from pydantic import Field
from reportlab.graphics.shapes import Shape
from reportlab.lib.colors import black

from worksheets.figures import plane
from worksheets.figures.base import MAX_WIDTH, SHADE, Figure, box, disc, label
from worksheets.figures.plane import CHOICES, toward
from worksheets.fonts import BOLD
from worksheets.phrases import counted

_GAP = 8


class Clocks(Figure):
    """One clock for each of the `times`, such as 4:38. Several are lettered, ending with Z."""

    kind: ClassVar[str] = "clocks"
    times: list[Annotated[str, Field(pattern=r"^(?:[1-9]|1[0-2]):[0-5][0-9]$")]] = Field(
        min_length=1, max_length=4
    )
    digital: bool = False

    @property
    def _readings(self) -> list[tuple[int, int]]:
        return [(int(time[:-3]), int(time[-2:])) for time in self.times]

    def shapes(self) -> Iterator[Shape]:
        count = len(self.times)
        radius = 44 if self.digital else min(64, ((MAX_WIDTH - 4) / count - _GAP) / 2)
        for i, (hour, minute) in enumerate(self._readings):
            x = i * (2 * radius + _GAP * (1 + self.digital))
            if self.digital:
                yield box(x - radius, -22, 2 * radius, 44, SHADE, line=1.6, corner=7)
                yield box(x - radius + 6, -16, 2 * radius - 12, 32, line=0.8, corner=3)
                yield label(x, 0, self.times[i], 22, font=BOLD)
            else:
                yield from _dial(complex(x), radius, hour, minute)
            if count > 1:
                yield label(x, -12 - (22 if self.digital else radius), CHOICES[i - count], 13, font=BOLD)

    def describe(self) -> str:
        said = []
        for letter, (hour, minute) in zip(CHOICES[-len(self.times) :], self._readings, strict=True):
            name = f"Clock {letter}" if self.times[1:] else "The clock"
            if self.digital:
                said.append(f"{name} has {hour} before the two dots and {minute:02} after them.")
                continue
            number, marks = divmod(minute, 5)
            short = f"between the {hour} and the {hour % 12 + 1}" if minute else f"on the {hour}"
            long = f"{counted(marks, 'small mark')} past" if marks else "on"
            said.append(f"{name} has its short hand {short}, and its long hand {long} the {number or 12}.")
        return " ".join(said)

    def given_numbers(self) -> list[int]:
        return [number for hour, minute in self._readings for number in (hour, minute, *divmod(minute, 5))]


def _dial(center: complex, radius: float, hour: int, minute: int) -> Iterator[Shape]:
    def at(minutes: float, share: float) -> complex:
        return center + share * radius * toward(90 - 6 * minutes)

    yield disc(center.real, 0, radius, line=1.6)
    for mark in range(60):
        is_long = mark % 5 == 0
        yield plane.stroke(at(mark, 0.87 if is_long else 0.92), at(mark, 1), line=1.3 if is_long else 0.7)
    for number in range(1, 13):
        place = at(5 * number, 0.74)
        yield label(place.real, place.imag, str(number), radius / 5.4)
    # The long hand is thin and reaches the marks, so that a single minute can be read.
    yield plane.stroke(center, at(minute, 0.91), line=1.2)
    hours = 5 * hour + minute / 12
    yield plane.stroke(center, at(hours, 0.46), line=3.2)
    heading = toward(90 - 6 * hours)
    yield plane.arrowhead(at(hours, 0.46) + 6 * heading, 1.2 * heading)
    yield disc(center.real, 0, 2.6, black)
