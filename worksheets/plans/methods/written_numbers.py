"""Fractions and decimals as a child sees them written, which their values alone do not tell."""

import math
import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from worksheets.plans.quantity import MOST_PLACES, Quantity, mixed_number
from worksheets.plans.toolbox import Draw, ImpossibleNumbersError, Slip, drawer, need
from worksheets.plans.units import Unit

PLACES = {
    -3: "thousandths",
    -2: "hundredths",
    -1: "tenths",
    0: "ones",
    1: "tens",
    2: "hundreds",
    3: "thousands",
    4: "ten thousands",
    5: "hundred thousands",
    6: "millions",
    7: "ten millions",
    8: "hundred millions",
}
_FRACTION = re.compile(r"(?:(\d+) )?(\d+)/(\d+)")


def fraction(top: int, bottom: int, *, mixed: bool = False) -> Quantity:
    """Never simplified."""
    text = mixed_number(*divmod(top, bottom), bottom) if mixed else f"{top}/{bottom}"
    return Quantity(Fraction(top, bottom), "fraction", text)


def terms(number: Quantity) -> tuple[int, int]:
    """The numerator and denominator as written: 1 2/8 has ten eighths."""
    if not (match := _FRACTION.fullmatch(str(number))):
        raise ImpossibleNumbersError
    wholes, top, bottom = (int(part or 0) for part in match.groups())
    need(top and bottom > 1)
    return wholes * bottom + top, bottom


def plain(value: Fraction | int, places: int = 0) -> Quantity:
    """A whole number or a decimal, with zeros on the end if it has fewer than `places`."""
    exact = Decimal(value.numerator) / value.denominator
    text = f"{exact:,.{places}f}" if places > places_needed(value) else f"{exact:,f}"
    return Quantity(Fraction(value), "decimal" if "." in text else "whole", text)


def places_needed(value: Fraction | int) -> int:
    """One more than a child meets, for a decimal that is longer or never ends."""
    ends = (places for places in range(MOST_PLACES + 1) if 10**places % value.denominator == 0)
    return next(ends, MOST_PLACES + 1)


def worth(power: int) -> Fraction:
    return Fraction(10) ** power


def digits_of(number: Quantity) -> dict[int, int]:
    """The digit at each power of ten, from the left."""
    need(0 < number.value < 10**9 and places_needed(number.value) <= MOST_PLACES)
    powers = range(len(str(int(number.value))) - 1, -places_needed(number.value) - 1, -1)
    return {power: number.value // worth(power) % 10 for power in powers}


def in_place(count: int, power: int) -> str:
    return f"{count} {PLACES[power].removesuffix('s' * (count == 1))}"


def unlike(key: Quantity, mistakes: Iterable[tuple[Quantity, str]]) -> tuple[Slip, ...]:
    """Slips for those mistakes that are above zero, and differ in value from the key and each other."""
    found: dict[Fraction, Slip] = {}
    for wrong, cause in mistakes:
        if wrong.value > 0 and wrong.value != key.value:
            found.setdefault(wrong.value, Slip((wrong,), cause))
    return tuple(found.values())


def measured_in(draw: Draw) -> Unit | None:
    """The unit of the scene's amounts. A flat has none: its unit is for its sides."""
    try:
        draw.band("each")
    except KeyError:
        return None
    return draw.unit


def fractions_on_offer(draw: Draw) -> list[tuple[int, int]]:
    """Numerators and denominators that suit the scene: an amount in its unit, or else part of one whole."""
    unit = measured_in(draw)
    least, most = draw.band("each") if unit else (Fraction(0), Fraction(1))
    return [
        (top, bottom)
        for bottom in draw.style("each" if unit else "part").denominators
        if not unit or bottom in unit.fractions or (bottom == 100 and unit.places > 1)
        for top in range(1, int(most * bottom) + 1)
        if top % bottom and top >= least * bottom
    ]


def likely_fraction(draw: Draw, offers: list[tuple[int, int]]) -> tuple[int, int]:
    """People seldom measure 2/4 of a cup, so most are in lowest terms."""
    need(offers)
    lowest = [offer for offer in offers if math.gcd(*offer) == 1]
    offers = lowest if lowest and draw.rng.random() < 0.75 else offers
    # The denominator comes first, or the largest would crowd out the rest.
    bottom = draw.rng.choice(sorted({bottom for _, bottom in offers}))
    return draw.rng.choice([offer for offer in offers if offer[1] == bottom])


@drawer
def some_fraction(draw: Draw, form: str = "any") -> Quantity:
    """`form` is proper, improper, lowest (in lowest terms), parts (never a mixed number) or any."""
    offers = [
        (top, bottom)
        for top, bottom in fractions_on_offer(draw)
        if {
            "proper": top < bottom,
            "improper": top > bottom,
            "lowest": Fraction(top, bottom).denominator == bottom,
            "parts": top <= 12,
            "any": True,
        }[form]
    ]
    top, bottom = likely_fraction(draw, offers)
    stays_improper = form in ("improper", "parts") or (top <= 12 and draw.rng.random() < 0.25)
    return fraction(top, bottom, mixed=not stays_improper)


@drawer
def some_decimal(draw: Draw) -> Quantity:
    """Mostly with as many places as the style and the unit allow."""
    most_places = min(draw.style("each").places, draw.unit.places if draw.unit else 0)
    places = most_places - (most_places > 1 and draw.rng.random() < 0.25)
    least, most = (int(end * 10**places) for end in draw.band("each"))
    need(places and least < most)
    count = draw.rng.randint(least + 1, most)
    need(count % 10)
    return Quantity(Fraction(count, 10**places), "decimal")
