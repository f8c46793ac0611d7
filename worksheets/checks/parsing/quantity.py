"""A number as it was written, and how to write one back for a teacher."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from worksheets.checks.parsing.units import DOLLAR, HOUR, MINUTE, Unit

HALF_DAY = 12 * HOUR.size
Form = Literal["whole", "decimal", "fraction", "percent", "clock", "ordinal"]


class TooBigError(Exception):
    """A number or a nest of brackets far beyond any school problem. The message says which."""


class WrittenFraction(NamedTuple):
    """Before any simplifying."""

    whole: int
    top: int
    bottom: int


@dataclass(frozen=True, eq=False, slots=True)
class Quantity:
    """A clock time's value is in seconds after midnight. That of "3 hours 25 minutes" is in its last unit."""

    text: str
    value: Fraction
    form: Form = "whole"
    unit: Unit | None = None
    # The pieces of "3 hours 25 minutes".
    parts: tuple["Quantity", ...] = ()
    written: WrittenFraction | None = None
    places: int = 0
    # False for a clock time with no a.m. or p.m.
    knows_half_day: bool = False
    spelled: bool = False
    # The next few words, in lower case.
    after: str = ""

    @property
    def base(self) -> Fraction:
        """The value in the smallest unit of its dimension."""
        return self.value * self.unit.size if self.unit else self.value

    @property
    def bottom(self) -> int:
        """The denominator as it was written, or 1 for what is no fraction."""
        return self.written.bottom if self.written else 1

    @property
    def is_duration(self) -> bool:
        return self.unit is not None and self.unit.dimension == "time"

    @property
    def is_money(self) -> bool:
        return self.unit is not None and self.unit.dimension == "money"


def bare_number(value: Fraction | int) -> Quantity:
    """A value that no text wrote, so that it has no form or unit of its own."""
    return Quantity(write_number(Fraction(value)), Fraction(value))


def written_fraction(text: str, whole: int, top: int, bottom: int) -> Quantity:
    written = WrittenFraction(whole, top, bottom)
    return Quantity(text, whole + Fraction(top, bottom), "fraction", written=written)


def simple_fraction(top: int, bottom: int) -> Quantity:
    return written_fraction(f"{top}/{bottom}", 0, top, bottom)


def clock_period(*clocks: Quantity) -> int:
    """The seconds after which these times come round again: a day only if each says a.m. or p.m."""
    return 2 * HALF_DAY if all(clock.knows_half_day for clock in clocks) else HALF_DAY


def round_to(value: Fraction, step: Fraction) -> Fraction:
    """A half goes up, as children are taught. Python's `round` sends it to the even side."""
    return math.floor(value / step + Fraction(1, 2)) * step


def decimal_places(value: Fraction) -> int | None:
    """How many places the decimal has, or None if it runs past nine."""
    return next((places for places in range(10) if 10**places % value.denominator == 0), None)


def write_number(value: Fraction, *, as_fraction: bool = False, places: int = 0) -> str:
    """With thousands commas; as a mixed number if asked, or if the decimal would never end."""
    if value < 0:
        return "−" + write_number(-value, as_fraction=as_fraction, places=places)
    whole, rest = divmod(value, 1)
    needed = decimal_places(value)
    if rest and (as_fraction or needed is None):
        return f"{whole:,} {rest}" if whole else str(rest)
    places = max(places, needed or 0)
    return f"{whole:,}.{int(rest * 10**places):0{places}}" if places else f"{whole:,}"


def write_clock(seconds: Fraction, *, knows_half_day: bool) -> str:
    hours, minutes = divmod(int(seconds // MINUTE.size) % (24 * 60), 60)
    suffix = (" a.m." if hours < 12 else " p.m.") if knows_half_day else ""
    return f"{hours % 12 or 12}:{minutes:02}{suffix}"


def write_measure(base: Fraction, unit: Unit, *, as_fraction: bool = False) -> str:
    """An amount given in the smallest unit of its dimension, written in `unit`."""
    if unit == DOLLAR:
        return "$" + write_number(base / unit.size, places=2)
    if unit in (HOUR, MINUTE) and base > HOUR.size and base % HOUR.size:
        hours = base - base % HOUR.size
        return f"{write_measure(hours, HOUR)} {write_measure(base - hours, MINUTE)}"
    if unit == HOUR and 0 < base < HOUR.size:
        unit = MINUTE
    value = base / unit.size
    return f"{write_number(value, as_fraction=as_fraction)} {unit.name if value == 1 else unit.plural}"
