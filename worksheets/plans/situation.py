"""A situation is a shape of problem, such as sharing equally. It is written once and serves every grade."""

import re
from functools import cache, cached_property
from typing import Any, Literal

from pydantic import Field, field_validator

from worksheets.records import Record, read_assets

SceneKind = Literal["tally", "stock", "pack", "make", "shop", "event", "flat", "box"]
# A role such as `each`, a formula after `=`, or a range of whole numbers.
NumberSource = str | tuple[int, int]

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
    figure: dict[str, Any] | None = None
    tell: tuple[str, ...]
    steps: tuple[str, ...]
    answer: str

    @field_validator("tell", "steps", mode="before")
    @classmethod
    def _one_a_line(cls, text: str) -> list[str]:
        return text.splitlines()

    @cached_property
    def fields(self) -> frozenset[str]:
        """Every name that the questions mention."""
        return frozenset(field.lower() for field in _FIELD.findall(" ".join(self.tell)))

    @cached_property
    def givens(self) -> tuple[str, ...]:
        """The numbers that the child is told, or reads off a grid."""
        pictured = (self.figure or {}).get("rows", ())
        return tuple(name for name in self.numbers if name in self.fields or name in pictured)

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
