"""Drawing amounts to compare. A style's `strategy` says how they are alike, and so how a child tells."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from worksheets.plans.methods.ordering import numerator, zone
from worksheets.plans.methods.written_numbers import (
    fraction,
    fractions_on_offer,
    likely_fraction,
    measured_in,
    places_needed,
    plain,
    some_decimal,
    some_fraction,
    terms,
)
from worksheets.plans.quantity import Quantity
from worksheets.plans.recipe import Style
from worksheets.plans.toolbox import Draw, drawer, need

_SHARED_NUMERATORS = (2, 3, 4, 5, 6, 8, 10)
_LARGEST_NUMERATOR = 12
_SHARE_EQUAL = 0.12


def _style(draw: Draw) -> Style:
    return draw.style("each" if measured_in(draw) or draw.style("each").form == "whole" else "part")


@drawer
def amount_to_compare(draw: Draw, *earlier: Quantity) -> Quantity:
    """Close enough to the `earlier` ones to take some thought. Only the second of a pair may be equal."""
    style = _style(draw)
    if style.form == "whole":
        number = _whole_near(draw, earlier[-1]) if earlier else draw.number("each")
    elif style.form == "decimal":
        number = _decimal_near(draw, earlier[-1]) if earlier else some_decimal(draw)
    elif not earlier:
        return some_fraction(draw, "lowest" if style.strategy == "decimals" else "any")
    elif style.strategy == "decimals" and len(earlier) % 2:
        number = _decimal_near(draw, earlier[-1])
    else:
        number = _fraction_beside(draw, style.strategy, earlier)
    is_new = all(number.value != other.value for other in earlier)
    need(is_new or (len(earlier) == 1 and str(number) != str(earlier[0])))
    return number


def _whole_near(draw: Draw, other: Quantity) -> Quantity:
    """The same first digits, and the rest shuffled."""
    digits = str(other.value)
    need(len(digits) > 1)
    kept = draw.rng.randrange(len(digits) - 1)
    if draw.rng.random() < 0.2:
        return draw.number("each")
    return Quantity(Fraction(digits[:kept] + "".join(draw.rng.sample(digits[kept:], len(digits) - kept))))


def _decimal_near(draw: Draw, other: Quantity) -> Quantity:
    unit = measured_in(draw)
    most_places = unit.places if unit else 2
    need(most_places)
    if draw.rng.random() < _SHARE_EQUAL and places_needed(other.value) <= most_places:
        return plain(other.value, most_places if other.form == "decimal" else 0)
    places = draw.rng.randint(1, most_places)
    reach = max(3, 10**places // draw.rng.choice((5, 20)))
    count = round(other.value * 10**places) + draw.rng.randint(-reach, reach)
    need(count > 0 and count % 10 and (unit or count < 10**places))
    return Quantity(Fraction(count, 10**places), "decimal")


def _fraction_beside(draw: Draw, strategy: str, earlier: Sequence[Quantity]) -> Quantity:
    first, (top, bottom) = earlier[0], terms(earlier[0])
    mixed = top < bottom or " " in str(first) or (strategy == "denominators" and draw.rng.random() < 0.5)
    if strategy == "numerators":
        need(int(numerator(first).split()[-1]) in _SHARED_NUMERATORS)
        mixed = " " in str(first)
    suits: Callable[[Quantity], bool] = {
        # Unless the first two share their wholes, a child need not count any parts.
        "denominators": lambda new: (
            terms(new)[1] == bottom and (len(earlier) > 1 or not mixed or int(new.value) == int(first.value))
        ),
        "numerators": lambda new: numerator(new) == numerator(first),
        "benchmarks": lambda new: zone(new) not in map(zone, earlier) and terms(new)[1] != bottom,
        "decimals": lambda new: terms(new)[1] == new.value.denominator,
        "any": lambda new: terms(new)[1] != bottom and abs(new.value - first.value) < Fraction(1, 2),
    }[strategy]
    offers = (offer for offer in fractions_on_offer(draw) if mixed or offer[0] <= _LARGEST_NUMERATOR)
    written = (fraction(*offer, mixed=mixed) for offer in offers)
    near = (new for new in written if abs(new.value - first.value) <= 1 and new not in earlier)
    return fraction(*likely_fraction(draw, [terms(new) for new in near if suits(new)]), mixed=mixed)


@drawer
def call_to_justify(draw: Draw) -> str:
    """A last sentence for the question, with the space before it, where the item wants reasons."""
    style = _style(draw)
    if style.strategy == "benchmarks":
        return " Use benchmarks to show how you know."
    return "" if style.form == "whole" else " Show how you know."
