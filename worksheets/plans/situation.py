"""A situation is a shape of problem, such as sharing equally. It is written once and serves every grade."""

import re
from functools import cache, cached_property
from typing import Literal

from pydantic import Field, field_validator

from worksheets.plans.formula import names_in
from worksheets.records import Record, read_assets

SceneKind = Literal[
    "tally",
    "stock",
    "pack",
    "make",
    "shop",
    "event",
    "flat",
    "box",
    "pick",
    "item",
    "outline",
    "solid",
    "lines",
]
# A role such as `each`, a formula after `=`, a drawer after `draw`, or a range of whole numbers.
NumberSource = str | tuple[int, int]

CALCULATION = re.compile(r"(?P<names>\w+(?:, \w+)*) = (?P<formula>[^{}]+|\w+\(.*\))")
_BAND = re.compile(r"each|length|width|height|count|clock|minutes|\w*price\d?")
_FIELD = re.compile(r"\{(\w+)")


class Situation(Record):
    name: str
    scenes: tuple[SceneKind, ...]
    level: Literal[1, 2, 3]
    numbers: dict[str, NumberSource]
    within: dict[str, str] = Field(default_factory=dict)
    require: tuple[str, ...] = ()
    needs: frozenset[str] = frozenset()
    occasions: int = 0
    repeats: bool = False
    ones: bool = False
    units: tuple[str, ...] = ()
    measures: tuple[Literal["length", "weight", "liquid", "time", "none"], ...] = ()
    spare: bool = True
    figure: str | None = None
    bar_model: Literal["parts", "compare", "none"] = "parts"
    tell: tuple[str, ...]
    steps: tuple[str, ...]
    answer: str
    accept: str = ""
    # Wrong answers that no single step leads to, with their causes: a template, or a formula after `=`.
    wrong: dict[str, str] = Field(default_factory=dict)

    @field_validator("tell", "steps", mode="before")
    @classmethod
    def _one_a_line(cls, text: str) -> list[str]:
        return text.splitlines()

    @cached_property
    def fields(self) -> frozenset[str]:
        """Every name that the questions mention."""
        return frozenset(field.lower() for field in _FIELD.findall(" ".join(self.tell)))

    @cached_property
    def calculations(self) -> tuple[str, ...]:
        return tuple(filter(CALCULATION.fullmatch, self.steps))

    @cached_property
    def answer_fields(self) -> tuple[str, ...]:
        return tuple(field.lower() for field in _FIELD.findall(self.answer))

    @cached_property
    def roles(self) -> dict[str, str]:
        """The numbers that must lie in a band of the scene."""
        return {name: role for name, role in self._sources("").items() if _BAND.fullmatch(role)} | self.within

    @cached_property
    def drawers(self) -> dict[str, str]:
        """The call that draws each number that has a drawer."""
        return self._sources("draw ")

    @cached_property
    def formulas(self) -> dict[str, str]:
        """The formula of each number that follows from earlier ones."""
        return self._sources("=")

    def _sources(self, prefix: str) -> dict[str, str]:
        sources = {name: str(source) for name, source in self.numbers.items()}
        return {name: text.removeprefix(prefix) for name, text in sources.items() if text.startswith(prefix)}

    def givens(self, figure: str | None) -> list[str]:
        """The numbers that the child is told, or reads off the figure."""
        shown = self.fields | (names_in(figure) if figure else set())
        return [name for name in self.numbers if name in shown]

    @cached_property
    def features(self) -> frozenset[str]:
        """What a scene must offer beyond its kind."""
        return self.needs | (self.fields & {"other", "edge", "cover"})


@cache
def situations() -> dict[str, Situation]:
    return {
        name: Situation(name=name, **fields)
        for file in read_assets("plans/situations").values()
        for name, fields in file.items()
    }
