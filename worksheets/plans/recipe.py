"""Which situations, with which numbers, meet a standard or several at once."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, field_validator

from worksheets.errors import EdumathError
from worksheets.plans.quantity import Form
from worksheets.plans.situation import Situation, situations
from worksheets.records import Record, read_assets
from worksheets.standards import Standard, resolve

# YAML reads 0.1 as a float; its text is the exact value that was meant.
Exact = Annotated[Fraction, BeforeValidator(lambda number: Fraction(str(number)))]
Band = tuple[Exact, Exact]


class Style(Record):
    """How the numbers of one role look."""

    form: Form = "whole"
    range: Band = (Fraction(0), Fraction(10**9))
    places: int = 0
    denominators: tuple[int, ...] = ()
    like: bool = False
    every: int = 1
    # A price is a multiple of one of these.
    cents: tuple[int, ...] = (5, 5, 25)
    # A word for a drawer, such as which way of comparing the numbers should invite.
    strategy: str = ""


class Way(Record):
    """Situations that share their number styles and limits."""

    situations: tuple[str, ...]
    each: Style = Style()
    step: Style | None = None
    count: Style = Style()
    part: Style = Style()
    price: Style = Style()
    side: Style = Style()
    clock: Style = Style()
    minutes: Style = Style()
    system: Literal["customary", "metric"] | None = None
    most: int | None = None
    require: tuple[str, ...] = ()
    units: tuple[str, ...] = ()
    figure: str | None = None

    @field_validator("situations", mode="before")
    @classmethod
    def _flatten(cls, names: list[str | list[str]]) -> list[str]:
        return [name for entry in names for name in ([entry] if isinstance(entry, str) else entry)]

    def style(self, role: str) -> Style:
        if "price" in role:
            return self.price
        if role in ("length", "width", "height"):
            return self.side
        if role == "step":
            return self.step or self.each
        style: Style = getattr(self, role)
        return style


class Recipe(Record):
    standards: frozenset[str]
    # Items that these problems meet as a matter of course, so naming them too changes nothing.
    includes: frozenset[str] = frozenset()
    ways: tuple[Way, ...]

    @cached_property
    def by_scene_kind(self) -> dict[str, list[tuple[Way, Situation]]]:
        found: dict[str, list[tuple[Way, Situation]]] = {}
        for way in self.ways:
            for situation in (situations()[name] for name in way.situations):
                for kind in situation.scenes:
                    found.setdefault(kind, []).append((way, situation))
        return found


@cache
def recipes() -> tuple[Recipe, ...]:
    return tuple(
        Recipe(**entry) for file in read_assets("plans/recipes").values() for entry in file["recipes"]
    )


def find_recipe(standards: Sequence[Standard]) -> Recipe | None:
    codes = {item.story_item or item.code for item in standards}
    return next((r for r in recipes() if r.standards <= codes <= r.standards | r.includes), None)


def partners(code: str) -> tuple[str, ...]:
    """The standards that the planned writer can combine with this one."""
    codes = {item.story_item or item.code for item in resolve(code)}
    pairs = [recipe.standards for recipe in recipes() if len(recipe.standards) == 2]
    return tuple(sorted({other for pair in pairs if pair & codes for other in pair - codes}))


def no_recipe_error(codes: Sequence[str]) -> EdumathError:
    offers = [f"{code} goes with {', '.join(found)}." for code in codes if (found := partners(code))]
    return EdumathError(
        f"No story with a computed key needs {' and '.join(codes)} together. "
        + " ".join([*offers, "You can also ask for them one at a time."])
    )
