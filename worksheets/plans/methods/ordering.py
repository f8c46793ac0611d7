"""Comparing and ordering whole numbers, fractions and decimals, by the way that suits the numbers."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import Any

from worksheets.phrases import counted
from worksheets.plans.methods.written_numbers import (
    PLACES,
    digits_of,
    fraction,
    places_needed,
    plain,
    terms,
    worth,
)
from worksheets.plans.quantity import MOST_PLACES, Quantity, mixed_number
from worksheets.plans.toolbox import Slip, Working, method, need

RELATIONS = {"<": "less than", ">": "greater than", "=": "equal to"}
_LARGEST_COMMON_DENOMINATOR = 24


def zone(number: Quantity) -> Fraction:
    """The same for all numbers that lie between the same two halves."""
    halves = number.value * 2
    return Fraction(math.floor(halves) + math.ceil(halves), 4)


def numerator(number: Quantity) -> str:
    """With the whole number in front of it, if any."""
    return str(number).partition("/")[0]


def _chain(numbers: Sequence[Quantity]) -> str:
    return str(numbers[0]) + "".join(f" {sign_between(a, b)} {b}" for a, b in pairwise(numbers))


def sign_between(left: Quantity, right: Quantity) -> str:
    return "=" if left.value == right.value else "<" if left.value < right.value else ">"


def _reasons(numbers: Sequence[Quantity]) -> list[str]:
    """Why the numbers, in this order, stand as they do."""
    fractions = [number for number in numbers if "/" in str(number)]
    if len(fractions) < len(numbers):
        decimals = [plain(round(number.value, MOST_PLACES)) for number in numbers]
        need(len({number.value for number in decimals}) == len({number.value for number in numbers}))
        renamed = [
            _as_decimal(old, new) if old.value == new.value else f"{old} is about {new}."
            for old, new in zip(numbers, decimals, strict=True)
            if old in fractions
        ]
        return ["Write each fraction as a decimal."] * bool(renamed) + renamed + [*_by_place_value(decimals)]
    bottoms = [terms(number)[1] for number in numbers]
    if all(" " in str(number) for number in numbers) and len({int(number.value) for number in numbers}) == 1:
        parts = [fraction(top % bottom, bottom) for top, bottom in map(terms, numbers)]
        return ["The whole numbers are the same, so look at the fractions.", *_reasons(parts)]
    if len(set(bottoms)) > 1 and len(set(map(numerator, numbers))) == 1:
        sizes = _chain([fraction(1, bottom) for bottom in bottoms])
        return [
            "The numerators are the same, so each fraction has the same number of parts.",
            "The more parts a whole is cut into, the smaller each part is.",
            f"Compare the sizes of the parts: {sizes}.",
        ]
    if len(numbers) == 2 and len({int(number.value) for number in numbers}) == 2 and _has_mixed(numbers):
        return _either_side_of_a_whole(numbers)
    if len(set(bottoms)) == 1 and _has_mixed(numbers):
        if len({number.value for number in numbers}) == 1:
            return _same_amount(numbers[0])
        return [*_by_wholes_then_parts(numbers)]
    if len(set(bottoms)) > 1 and len(set(map(zone, numbers))) == len(numbers):
        return ["Compare each amount with a benchmark.", *map(_against_benchmark, numbers)]
    common = math.lcm(*bottoms)
    need(common <= _LARGEST_COMMON_DENOMINATOR)
    alike = [fraction(int(number.value * common), common) for number in numbers]
    renamed = [f"{old} = {new}" for old, new in zip(numbers, alike, strict=True) if str(old) != str(new)]
    return [
        *[f"Rename to get like denominators. Use {common}, a multiple of each denominator."] * bool(renamed),
        *renamed,
        "The denominators are the same, so the parts are the same size.",
        f"Compare the numbers of parts: {_chain([plain(terms(number)[0]) for number in alike])}.",
    ]


def _as_decimal(number: Quantity, decimal: Quantity) -> str:
    """By way of tenths, hundredths or thousandths, as in 8/5 = 16/10 = 1.6."""
    size = 10 ** places_needed(number.value)
    if size in (1, terms(number)[1]):
        return f"{number} = {decimal}"
    return f"{number} = {fraction(int(number.value * size), size, mixed=' ' in str(number))} = {decimal}"


def _has_mixed(numbers: Sequence[Quantity]) -> bool:
    return any(" " in str(number) for number in numbers)


def _as_mixed(numbers: Sequence[Quantity]) -> tuple[list[Quantity], list[str]]:
    """With no improper fraction, and the lines that rename those."""
    mixed = [fraction(*terms(number), mixed=True) for number in numbers]
    return mixed, [f"{old} = {new}" for old, new in zip(numbers, mixed, strict=True) if str(old) != str(new)]


def _either_side_of_a_whole(numbers: Sequence[Quantity]) -> list[str]:
    mixed, renamed = _as_mixed(numbers)
    small, large = sorted(mixed, key=lambda number: number.value)
    benchmark = int(large.value)
    return [
        *renamed,
        f"Use the whole number {benchmark} as a benchmark.",
        f"{small} is less than {benchmark}, and {large} is more than {benchmark}.",
    ]


def _same_amount(number: Quantity) -> list[str]:
    """Why an improper fraction and a mixed number are equal."""
    top, bottom = terms(number)
    wholes, rest = divmod(top, bottom)
    return [
        f"Each {bottom}/{bottom} makes a whole.",
        f"{top}/{bottom} is {counted(wholes, 'whole')} with {rest}/{bottom} left over.",
        f"{top}/{bottom} = {fraction(top, bottom, mixed=True)}",
    ]


def _by_wholes_then_parts(numbers: Sequence[Quantity]) -> Iterator[str]:
    mixed, renamed = _as_mixed(numbers)
    yield from renamed
    yield "The denominators are the same, so the parts are the same size."
    for left, right in pairwise(mixed):
        wholes = [plain(int(number.value)) for number in (left, right)]
        parts = [plain(top % bottom) for top, bottom in map(terms, (left, right))]
        if wholes[0] == wholes[1]:
            yield f"{left} and {right} have the same wholes. Compare the numerators: {_chain(parts)}."
        else:
            yield f"For {left} and {right}, compare the wholes: {_chain(wholes)}."


def _against_benchmark(number: Quantity) -> str:
    top, bottom = terms(number)
    wholes, rest = divmod(top, bottom)
    low, half, high = wholes, mixed_number(wholes, 1, 2), wholes + 1
    name = (
        f"{number}, or {fraction(top, bottom, mixed=True)}," if wholes and " " not in str(number) else number
    )
    if str(number) == half:
        return f"{number} is a benchmark itself."
    if 2 * rest == bottom:
        return f"{number} is exactly {half}."
    between, side = (f"{low} and {half}", "less") if 2 * rest < bottom else (f"{half} and {high}", "more")
    return f"{name} is between {between}, because {rest} is {side} than half of {bottom}."


def _by_place_value(numbers: Sequence[Quantity]) -> Iterator[str]:
    places = max(places_needed(number.value) for number in numbers)
    padded = [plain(number.value, places) for number in numbers]
    if any(places_needed(number.value) < places for number in numbers):
        yield f"Zeros on the end do not change a decimal, so use {_listed(padded)}."
    yield "Line up the places and compare the digits from the left."
    for left, right in pairwise(padded):
        powers = sorted({*digits_of(left), *digits_of(right)}, reverse=True)
        pairs = {power: [plain(n.value // worth(power) % 10) for n in (left, right)] for power in powers}
        power = next((power for power, (a, b) in pairs.items() if a != b), None)
        if power is None:
            yield "Every place has the same digit."
        elif power > 0 and min(left.value, right.value) < worth(power):
            larger = max(left, right, key=lambda number: number.value)
            yield f"Only {larger} reaches the {PLACES[power]} place, so {_chain((left, right))}."
        else:
            yield f"{left} and {right} first differ in the {PLACES[power]} place: {_chain(pairs[power])}."


def _listed(numbers: Sequence[Quantity]) -> str:
    return ("; " if any("," in str(number) for number in numbers) else ", ").join(map(str, numbers))


def _misconceptions(numbers: Sequence[Quantity]) -> dict[str, Callable[[Quantity], Any]]:
    """Wrong ways to tell how large these numbers are."""
    kinds = {"fraction" if "/" in str(n) else "decimal" if "." in str(n) else "whole" for n in numbers}
    if kinds == {"whole"}:
        return {
            "compared the first digits without lining up the places": lambda n: str(n.value),
            "compared only the last digits": lambda n: n.value % 10,
        }
    if kinds == {"fraction"}:
        return {
            "took a larger denominator to mean a larger fraction": lambda n: terms(n)[1],
            "compared only the numerators": lambda n: int(numerator(n).split()[-1]),
        }
    if "fraction" in kinds:
        return {"read the fraction bar as a decimal point": _digits_as_decimal}
    return {"took the decimal with more digits to be larger": lambda n: int(re.sub(r"[.,]", "", str(n)))}


def _digits_as_decimal(number: Quantity) -> Fraction:
    return Fraction(str(number).split()[-1].replace("/", ".")) if "/" in str(number) else number.value


@method
def compare_amounts(left: Quantity, right: Quantity) -> Working:
    """The sign, the same in words, and the sign for the other way round."""
    right_sign = sign_between(left, right)
    causes = {"=": "took the amounts to be equal because they look alike"}
    for cause, size in _misconceptions((left, right)).items():
        if size(left) != size(right):
            causes.setdefault("<" if min(left, right, key=size) is left else ">", cause)
    fallback = (
        "took amounts that look different to be unequal" if right_sign == "=" else "turned the sign around"
    )
    results = {sign: (sign, words, {"<": ">", ">": "<"}.get(sign, sign)) for sign, words in RELATIONS.items()}
    slips = (Slip(results[sign], causes.get(sign, fallback)) for sign in results if sign != right_sign)
    return Working(results[right_sign], tuple(_reasons((left, right))), slips=tuple(slips))


@method
def put_in_order(direction: str, *numbers: Quantity) -> Working:
    need(len({number.value for number in numbers}) == len(numbers))
    is_down = direction == "greatest to least"
    ordered = sorted(numbers, key=lambda number: number.value, reverse=is_down)
    need(ordered != list(numbers))
    mistakes = [
        (sorted(numbers, key=size, reverse=is_down), cause)
        for cause, size in _misconceptions(numbers).items()
        if len(set(map(size, numbers))) == len(numbers)
    ]
    mistakes += [
        (ordered[::-1], "ordered them in the opposite direction"),
        (list(numbers), "kept the order of the story"),
        ([ordered[1], ordered[0], *ordered[2:]], "compared the first two the wrong way round"),
        ([*ordered[:-2], ordered[-1], ordered[-2]], "compared the last two the wrong way round"),
    ]
    slips = tuple(Slip((_listed(order),), cause) for order, cause in mistakes if order != ordered)
    return Working((_listed(ordered),), (*_reasons(ordered), f"List them from {direction}."), slips=slips)


@method
def against_one_half(number: Quantity) -> Working:
    (top, bottom), sign = terms(number), sign_between(number, fraction(1, 2))
    need(bottom > 2 and top <= bottom)
    side = {"<": "less than", ">": "more than", "=": "exactly"}[sign]
    if bottom % 2:
        lines = (
            f"{number} takes {top} of the {bottom} equal parts and leaves {bottom - top}.",
            f"It takes {'fewer' if sign == '<' else 'more'} parts than it leaves, so it is {side} half.",
        )
    else:
        lines = (
            f"The whole has {bottom} equal parts, so half of it is {bottom // 2} parts.",
            f"{number} has {top} of the parts. That is {side} half of them.",
        )
    causes = {
        ">": "took larger digits to mean a larger fraction",
        "<": "took smaller parts to mean a smaller fraction",
        "=": "took a fraction near one half to be exactly one half",
    }
    slips = tuple(Slip((RELATIONS[other], other), cause) for other, cause in causes.items() if other != sign)
    return Working((RELATIONS[sign], sign), lines, slips=slips)


@method
def nearest_benchmark(number: Quantity) -> Working:
    top, bottom = terms(number)
    # Half of an odd number of parts is no count that a third grader can measure from.
    need(top < bottom and bottom % 2 == 0 and number.value * 4 not in (1, 2, 3))
    nearest, half, names = round(number.value * 2), bottom // 2, ("0", "1/2", "1")
    below = top // half
    past, short = top - below * half, (below + 1) * half - top
    lines = (
        f"The whole has {bottom} equal parts, so 1/2 is {half} parts and 1 is all {bottom} parts.",
        f"{number} has {top} of the parts, so it is between {names[below]} and {names[below + 1]}.",
        f"It is {counted(past, 'part')} away from {names[below]}, "
        f"and {counted(short, 'part')} away from {names[below + 1]}.",
    )
    causes = (
        "took small parts to mean almost nothing",
        "took any part of a whole to be about half",
        "looked at the digits and not at how much of the whole they make",
    )
    slips = tuple(Slip((names[index],), causes[index]) for index in range(3) if index != nearest)
    return Working((names[nearest],), lines, slips=slips)
