"""Going between decimals and fractions."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from worksheets.figures.decimal_grid import MOST_GRIDS
from worksheets.phrases import counted
from worksheets.plans.methods.decimal_models import decimal_grid_of
from worksheets.plans.methods.fraction_names import fraction_line, shaded_fraction
from worksheets.plans.methods.written_numbers import (
    PLACES,
    fraction,
    in_place,
    places_needed,
    plain,
    terms,
    unlike,
)
from worksheets.plans.quantity import MOST_PLACES, Quantity
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture


def _decimal(value: Fraction) -> Quantity:
    if places_needed(value) <= MOST_PLACES:
        return plain(value)
    need(value.denominator == 3)
    return Quantity(value, "decimal", f"{plain(Fraction(int(value * 1000), 1000))}…")


def _shading(wholes: int, parts: str, shape: str) -> str:
    if not wholes:
        return f"The shading covers {parts} of the {shape}."
    return f"The shading covers {counted(wholes, f'whole {shape}')}, and {parts} of the next {shape}."


def _in_tenths_or_smaller(top: int, bottom: int, size: int) -> list[str]:
    """How a proper fraction gets `size` for its denominator."""
    factor, name = size // bottom, PLACES[-places_needed(Fraction(1, size))]
    if bottom == 8:
        reason = [
            "1/4 is 25 hundredths, which is 250 thousandths.",
            "1/8 is half as much, so it is 125 thousandths.",
            *[f"{top} × 125 = {top * 125}"] * (top > 1),
        ]
    else:
        reason = [
            f"{bottom} × {factor} = {size}, so multiply the numerator and the denominator "
            f"by {factor} to get {name}."
        ]
    return [*reason, f"{top}/{bottom} = {top * factor}/{size}"] * (factor > 1)


def _to_decimal(number: Quantity, model: str) -> Iterator[str]:
    """With a `model`, from the picture that `grid_or_bars` draws."""
    top, bottom = terms(number)
    (wholes, rest), key = divmod(top, bottom), _decimal(number.value)
    if model and bottom < 10:
        yield _shading(wholes, f"{rest} of the {bottom} equal parts", "bar")
    elif model:
        pieces = f"{rest} of the 10 columns" if bottom == 10 else f"{rest * 100 // bottom} of the 100 squares"
        yield _shading(wholes, pieces, "grid")
    elif wholes:
        yield f"{number} is {counted(wholes, 'whole')} and {rest}/{bottom} more."
    if number.value.denominator == 3:
        yield "Share 10 tenths among 3 equal parts. Each gets 3 tenths, and 1 tenth is left."
        yield "The same happens with hundredths and thousandths, so 1/3 is 0.333…, with no end."
        yield from ["2/3 is twice as much, so its digits are all 6s."] * (number.value % 1 > Fraction(1, 2))
    else:
        places = places_needed(Fraction(1, bottom))
        need(places <= MOST_PLACES)
        yield from _in_tenths_or_smaller(rest, bottom, 10**places)
        count = in_place(rest * 10**places // bottom, -places)
        yield f"As a decimal, {count} is written {plain(number.value % 1, places)}."
    if wholes:
        yield f"Put the whole number in front: {key}" + "." * (number.value.denominator != 3)


def _in_fewer_parts(top: int, bottom: int, goal: int) -> Iterator[str]:
    """By fives and twos, which a child can see from the last digits."""
    for factor, reason in ((5, "end in 0 or 5"), (2, "are even")):
        while bottom // goal % factor == 0:
            yield f"Both {top} and {bottom} {reason}, so divide each by {factor}."
            yield f"{top}/{bottom} = {top // factor}/{bottom // factor}"
            top, bottom = top // factor, bottom // factor


def _wrong_decimals(number: Quantity) -> list[tuple[Quantity, str]]:
    top, bottom = terms(number)
    wholes, rest = divmod(top, bottom)
    mistakes = [
        (Fraction(f"{wholes}.{rest}{bottom}"), "wrote the numerator and the denominator after the point"),
        (Fraction(f"{wholes}.{rest}"), "wrote the numerator after the point"),
        (Fraction(f"{top}.{bottom}"), "read the fraction bar as a decimal point"),
        (Fraction(f"{wholes}.{bottom}"), "wrote the denominator after the point"),
        (Fraction(f"{wholes}.0{rest}"), "took the numerator to be hundredths"),
    ]
    # 0.3 is a fair rounding of 1/3, and 0.38 of 3/8.
    slack = Fraction(1, 20) if number.value.denominator == 3 else Fraction(1, 200)
    return [(plain(value), cause) for value, cause in mistakes if abs(value - number.value) > slack]


def _wrong_fractions(number: Quantity) -> list[tuple[Quantity, str]]:
    wholes, rest = divmod(number.value, 1)
    digits = str(number).rstrip("…").partition(".")[2]
    count, size, down = int(digits), 10 ** len(digits), rest.denominator
    mistakes = [
        (1, count, "used the digits after the point as the denominator"),
        (count, size * 10, "used too small a place for the denominator"),
        (down - rest.numerator, down, "named the part that is missing from the whole"),
        (int(digits[0]), int(digits[1:] or 0), "split the digits into a numerator and a denominator"),
        (rest.numerator, down * 2, "changed the denominator and not the numerator"),
        (rest.numerator + 1, down, "counted one part too many"),
    ]
    return [(fraction(wholes * b + t, b, mixed=True), cause) for t, b, cause in mistakes if 0 < t < b]


@method
def fraction_as_decimal(number: Quantity, model: str = "") -> Working:
    """The decimal, and a sentence on what else is right."""
    key = _decimal(number.value)
    if number.value.denominator == 3:
        rounded = " or ".join(str(plain(round(number.value, places))) for places in (2, 3))
        also = f"A bar over the repeating digit is also right, and so is a rounded {rounded}."
    else:
        also = f"Zeros on the end, as in {key}0, are also right."
    slips = tuple(Slip((*slip.results, also), slip.cause) for slip in unlike(key, _wrong_decimals(number)))
    return Working((key, also), tuple(_to_decimal(number, model)), slips=slips)


@method
def decimal_as_fraction(number: Quantity, denominator: Quantity) -> Working:
    (wholes, rest), bottom = divmod(number.value, 1), int(denominator.value)
    need("." in str(number) and rest and bottom and (rest * bottom).denominator == 1)
    key, part = fraction(int(number.value * bottom), bottom, mixed=True), fraction(int(rest * bottom), bottom)
    if rest.denominator == 3:
        lines = [
            "The number line has 3 equal spaces in each whole, so each space is 1/3, or 0.333…",
            f"The point is {rest.numerator} of those spaces past {wholes}. That is {part}.",
        ]
    else:
        places = places_needed(rest)
        count, size = int(rest * 10**places), 10**places
        need(places <= MOST_PLACES and size % bottom == 0)
        lines = [
            _shading(wholes, in_place(count, -places), "grid"),
            f"As a fraction, {in_place(count, -places)} is {count}/{size}.",
            *_in_fewer_parts(count, size, bottom),
        ]
    lines += [f"Put the whole number in front: {key}."] * bool(wholes)
    return Working((key,), tuple(lines), slips=unlike(key, _wrong_fractions(number)))


@drawer
def decimal_for(draw: Draw, number: Quantity) -> Quantity:
    return _decimal(number.value)


@drawer
def decimal_or_lookalike(draw: Draw, number: Quantity) -> Quantity:
    need(number.value.denominator != 3)
    near = [wrong for wrong, _ in _wrong_decimals(number) if int(wrong.value) == int(number.value)]
    near = [wrong for wrong in near if places_needed(wrong.value) <= 2]
    return draw.rng.choice(near) if near and draw.rng.random() < 0.5 else plain(number.value)


@drawer
def decimal_choices(draw: Draw, number: Quantity) -> tuple[Quantity, ...]:
    wrong = {wrong.value: wrong for wrong, _ in _wrong_decimals(number) if places_needed(wrong.value) <= 2}
    need(len(wrong) > 2)
    return tuple(draw.rng.sample([_decimal(number.value), *list(wrong.values())[:3]], 4))


@method
def pick_the_decimal(number: Quantity, choices: tuple[Quantity, ...], model: str = "") -> Working:
    offered = [choice.value for choice in choices]
    need(offered.count(number.value) == 1)
    key = _decimal(number.value)
    mistakes = (pair for pair in _wrong_decimals(number) if pair[0].value in offered)
    return Working((key,), tuple(_to_decimal(number, model)), slips=unlike(key, mistakes))


@method
def same_or_not(number: Quantity, decimal: Quantity, model: str = "") -> Working:
    need(number.value.denominator != 3)
    if number.value == decimal.value:
        verdict, sign, slip = "the same", "=", Slip(("≠",), "took amounts that look different to be unequal")
    else:
        verdict, sign, slip = "not the same", "≠", Slip(("=",), "matched the digits and not the values")
    lines = (*_to_decimal(number, model), f"That is {verdict} as the other amount, {decimal}.")
    return Working((sign,), lines, slips=(slip,))


@picture
def grid_or_bars(number: Quantity) -> dict[str, Any]:
    """A fraction in its own parts where they are few, and otherwise in hundredths."""
    bottom = terms(number)[1]
    if bottom < 10:
        return shaded_fraction("bar", number)
    need(100 % bottom == 0 and number.value <= MOST_GRIDS)
    parts = 10 if bottom == 10 else 100
    return {"kind": "decimal_grid", "parts": parts, "shaded": int(number.value * parts)}


@picture
def grid_or_line(number: Quantity) -> dict[str, Any]:
    """Thirds fit no grid."""
    if number.value.denominator == 3:
        return fraction_line(fraction(number.value.numerator, 3))
    return decimal_grid_of(number)
