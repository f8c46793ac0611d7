"""Drawing one number of a given style from a band."""

import math
from fractions import Fraction
from random import Random

from worksheets.plans.quantity import Quantity
from worksheets.plans.recipe import Band, Style
from worksheets.plans.toolbox import need
from worksheets.plans.units import Unit


def overlap(first: Band, second: Band) -> Band:
    return max(first[0], second[0]), min(first[1], second[1])


def choose_grain(style: Style, unit: Unit | None, rng: Random) -> Fraction:
    """The smallest difference between two numbers of this style, such as a hundredth or an eighth."""
    match style.form:
        case "decimal":
            return Fraction(1, 10 ** rng.randint(1, min(style.places, unit.places if unit else 0)))
        case "fraction":
            natural = [bottom for bottom in style.denominators if not unit or bottom in unit.fractions]
            return Fraction(1, rng.choice(natural))
        case "money":
            return Fraction(rng.choice(style.cents), 100)
    return Fraction(style.every)


def draw_number(style: Style, band: Band, grain: Fraction, rng: Random) -> Quantity:
    # A count of one would need singular wording, and makes a poor problem.
    fewest = 2 if style.form in ("whole", "dollars") else 1
    least, most = max(fewest, math.ceil(band[0] / grain)), math.floor(band[1] / grain)
    need(least <= most)
    # Over a wide band an even draw would nearly always give the most digits.
    wide = most > 12 * least and style.form in ("whole", "decimal")
    grains = round(least * (most / least) ** math.sqrt(rng.random())) if wide else rng.randint(least, most)
    return Quantity(grains * grain, style.form)
