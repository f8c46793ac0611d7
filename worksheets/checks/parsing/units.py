"""Units of measure, time and money, with their exact sizes."""

import re
from dataclasses import dataclass
from fractions import Fraction

from worksheets.records import read_asset


@dataclass(frozen=True)
class Unit:
    name: str
    plural: str
    dimension: str
    # In the smallest unit of its dimension.
    size: int


def _load() -> dict[str, Unit]:
    table = read_asset("checks/units.yaml")
    return {
        spelling: Unit(name, plural, dimension, size)
        for dimension, units in table.items()
        for name, (size, plural, *others) in units.items()
        for spelling in (name, plural, *others)
    }


UNITS = _load()
CENT, DOLLAR, MINUTE, HOUR = (UNITS[name] for name in ("cent", "dollar", "minute", "hour"))
UNIT_WORD = "|".join(
    sorted((word for word in UNITS if len(word) > 1 and word != "in"), key=len, reverse=True)
)
_NAMED = re.compile(rf"(?<!square )(?<!cubic )\b(?:{UNIT_WORD})\b")


def units_named(text: str) -> set[Unit]:
    """Units spelled out anywhere in the text, with or without a number. Square feet are not feet."""
    return {UNITS[word] for word in _NAMED.findall(text.lower())}


def relatives(unit: Unit) -> set[Unit]:
    """Every unit that this one converts to, itself included."""
    return {other for other in UNITS.values() if other.dimension == unit.dimension}


def factors_between(units: set[Unit]) -> set[Fraction]:
    """How many of each smaller unit make each larger one."""
    return {
        Fraction(large.size, small.size)
        for large in units
        for small in units
        if large.dimension == small.dimension and large.size > small.size
    }
